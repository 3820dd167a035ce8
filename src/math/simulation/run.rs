use super::batch::Method;
use super::{Batch, Bins, Tally};
use crate::math::job::Job;
use crate::math::penney::{Coin, Race, Solution};
use crate::math::{Fraction, to_float};

/// From this mean length on, few tosses end a game, and playing in turn is the quicker way.
const LONG_GAME: f64 = 500.0;

/// Why a simulation is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimulationError {
    /// There are more games than [`Simulation::MAX_GAMES`].
    #[error("a simulation has at most {} games", Simulation::MAX_GAMES)]
    TooManyGames,
    /// The games are expected to take more than [`Simulation::MAX_TOSSES`].
    #[error("the games would take about {} tosses", .tosses.round())]
    TooLong {
        /// How many tosses they are expected to take.
        tosses: Fraction,
    },
}

/// The score after some number of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// How many games had been played.
    pub games: u64,
    /// How many of them each word had won.
    pub wins: Vec<u64>,
}

impl Checkpoint {
    /// The part of the games that a word had won.
    pub fn share(&self, word: usize) -> f64 {
        self.wins[word] as f64 / self.games as f64
    }
}

/// A run of games fixed by a seed, and its score so far. Its size grows only with the logarithm of
/// the number of games.
#[derive(Clone, Debug, PartialEq)]
pub struct Simulation {
    race: Race,
    seed: u64,
    games: u64,
    mean_length: f64,
    bins: Bins,
    total: Tally,
    history: Vec<Checkpoint>,
}

impl Simulation {
    /// The most games allowed.
    pub const MAX_GAMES: u64 = 1_000_000_000_000;

    /// The most tosses that the games may be expected to take.
    pub const MAX_TOSSES: u64 = 10_000_000_000_000;

    /// The lengths of this many games are noted, from the first on.
    pub const MEASURED_GAMES: u64 = 1_000_000;

    /// A simulation before its first game. The race's solution serves only to size the work.
    pub fn new(
        race: &Race,
        solution: &Solution,
        games: u64,
        seed: u64,
    ) -> Result<Self, SimulationError> {
        if games > Self::MAX_GAMES {
            return Err(SimulationError::TooManyGames);
        }
        if games > Self::most_games(solution) {
            let mean = &solution.length;
            let times = games;
            return Err(SimulationError::TooLong {
                tosses: (mean.numer() * times / mean.denom()).into(),
            });
        }
        Ok(Self {
            race: race.clone(),
            seed,
            games,
            mean_length: to_float(&solution.length),
            bins: Bins::around(&solution.length),
            total: Tally::new(race.words().len()),
            history: Vec::new(),
        })
    }

    /// The most games that the limits allow in a race with this solution. It may be 0.
    pub fn most_games(solution: &Solution) -> u64 {
        let games = solution.length.denom() * Self::MAX_TOSSES / solution.length.numer();
        games.try_into().unwrap_or(u64::MAX).min(Self::MAX_GAMES)
    }

    /// The race being played.
    pub fn race(&self) -> &Race {
        &self.race
    }

    /// The seed that fixes every toss.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many games were asked for.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The score so far.
    pub fn total(&self) -> &Tally {
        &self.total
    }

    /// The score at 35 round numbers of games in each power of ten, and as it stands now.
    pub fn history(&self) -> Vec<Checkpoint> {
        let is_past_last = self.total.games() > self.history.last().map_or(0, |last| last.games);
        self.history.iter().cloned().chain(is_past_last.then(|| self.checkpoint())).collect()
    }

    /// The batches that have not been recorded yet, in order. Each power of ten ends one.
    pub fn batches(&self) -> impl Iterator<Item = Batch> + use<> {
        let plan = Self { history: Vec::new(), ..self.clone() };
        let first = plan.batch_from(plan.total.games());
        std::iter::successors(first, move |last| plan.batch_from(last.games.end))
    }

    /// Adds what came of the first of the [`batches`](Self::batches).
    pub fn record(&mut self, tally: &Tally) {
        let next = next_round_number(self.total.games());
        self.total.add(tally);
        if self.total.games() == next {
            self.history.push(self.checkpoint());
        }
    }

    /// Plays all the remaining games on this thread.
    pub fn finish(&mut self) {
        self.batches().for_each(|batch| self.record(&batch.run()));
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint { games: self.total.games(), wins: self.total.wins.clone() }
    }

    fn batch_from(&self, first: u64) -> Option<Batch> {
        let in_turn = first < Self::MEASURED_GAMES || self.mean_length >= LONG_GAME;
        let end = (first + self.batch_size()).min(next_round_number(first)).min(self.games);
        (first < end).then(|| Batch {
            race: self.race.clone(),
            seed: self.seed,
            games: first..end,
            method: if in_turn { Method::InTurn(self.bins) } else { Method::Abreast },
        })
    }

    /// About a tenth of a second of work. Changing it changes what every seed gives.
    fn batch_size(&self) -> u64 {
        let is_fair_coin = self.race.die().coin().is_some_and(Coin::is_fair);
        let tosses = if is_fair_coin { 2e9 } else { 2e8 };
        ((tosses / self.mean_length) as u64).max(1)
    }
}

/// The next in 1, 2, … 20, 22, … 50, 55, … 100, 110, …: near even steps on a log axis.
fn next_round_number(after: u64) -> u64 {
    let unit = 10u64.pow(after.max(10).ilog10() - 1);
    let step = match after / unit {
        ..20 => unit,
        20..50 => 2 * unit,
        _ => 5 * unit,
    };
    (after / step + 1) * step
}
