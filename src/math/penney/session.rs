use num_traits::ToPrimitive;

use super::{Face, Game, Race};
use crate::math::{Fraction, Lottery, Rng};

/// A point in a [`Session`]. Later points compare as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// How many games have ended.
    pub games: u64,
    /// How many tosses the next game has had.
    pub tosses: u64,
}

/// Game after game of one race, all fixed by a seed, so that a [`Position`] restores the table
/// and the score.
///
/// ```
/// use suckerbet::math::penney::{Die, Position, Race, Session};
///
/// let race = Race::new(Die::fair_coin(), vec!["HTH".parse()?, "HHT".parse()?])?;
/// let mut session = Session::new(&race, 7);
/// session.advance(Position { games: 100, tosses: 0 }, u64::MAX);
/// assert_eq!(session.wins().iter().sum::<u64>(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    seed: u64,
    lottery: Lottery,
    rng: Rng,
    game: Game,
    wins: Vec<u64>,
    results: Vec<(usize, u64)>,
}

impl Session {
    /// The longest game, in expected tosses, worth playing to its end one toss at a time.
    pub const MAX_EXPECTED_TOSSES: u64 = 1_000_000;

    /// A session before its first toss. Game `n` draws from [`Rng::stream`]`(seed, n)`.
    pub fn new(race: &Race, seed: u64) -> Self {
        Self {
            seed,
            lottery: race.die().lottery(),
            rng: Rng::stream(seed, 0),
            game: Game::new(race),
            wins: vec![0; race.words().len()],
            results: Vec::new(),
        }
    }

    /// How many games of this mean length make [`MAX_EXPECTED_TOSSES`](Self::MAX_EXPECTED_TOSSES).
    /// It is 0 if even one is too long to play.
    pub fn playable_games(mean_length: &Fraction) -> u64 {
        let games = mean_length.denom() * Self::MAX_EXPECTED_TOSSES / mean_length.numer();
        games.to_u64().unwrap_or(u64::MAX)
    }

    /// The game on the table. A finished one stays there until the next toss.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many games each word has won.
    pub fn wins(&self) -> &[u64] {
        &self.wins
    }

    /// The winner and the length of each finished game, in order.
    pub fn results(&self) -> &[(usize, u64)] {
        &self.results
    }

    /// How far the session has come.
    pub fn position(&self) -> Position {
        let tosses = if self.game.winner().is_some() { 0 } else { self.game.length() };
        Position { games: self.results.len() as u64, tosses }
    }

    /// Tosses once, first starting a new game if the last one is over.
    pub fn toss(&mut self) -> Face {
        if self.game.winner().is_some() {
            self.game.restart();
            self.rng = Rng::stream(self.seed, self.results.len() as u64);
        }
        let face = self.lottery.draw(&mut self.rng) as Face;
        self.game.toss(face);
        if let Some(winner) = self.game.winner() {
            self.wins[winner] += 1;
            self.results.push((winner, self.game.length()));
        }
        face
    }

    /// Tosses until `goal` is reached or passed, but at most `budget` times. Returns whether it is.
    pub fn advance(&mut self, goal: Position, budget: u64) -> bool {
        for _ in 0..budget {
            if self.position() >= goal {
                break;
            }
            self.toss();
        }
        self.position() >= goal
    }
}
