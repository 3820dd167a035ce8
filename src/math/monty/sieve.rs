use super::{Door, Doors, Outcome, Update};

/// Games dealt in full and then sorted by whether they match what was seen. Among those that do,
/// the share with the car behind a door tends to that door's posterior.
///
/// ```
/// use suckerbet::math::monty::{Door, Game, Host, Sieve};
///
/// let update = Game::three_doors(Host::Devil).update(Door::FIRST, "3".parse()?)?;
/// let sieve = Sieve::new(&update, 7, 600);
/// assert_eq!(sieve.kept_behind(Door::FIRST.into()), sieve.kept());
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sieve {
    games: Vec<(Door, Outcome)>,
}

impl Sieve {
    /// Deals this many games with the same host and pick. A longer run begins with a shorter one.
    pub fn new(update: &Update, seed: u64, games: u32) -> Self {
        let dealer = update.game().dealer(update.pick()).expect("an update's pick is in its game");
        let rounds = (0..games).map(|index| dealer.deal(seed, index.into()));
        Self { games: rounds.map(|round| (round.car, update.outcome_of(&round))).collect() }
    }

    /// For each game, where the car was and what the host did.
    pub fn games(&self) -> &[(Door, Outcome)] {
        &self.games
    }

    /// How many games match what was seen.
    pub fn kept(&self) -> usize {
        self.kept_behind(Doors::first(Door::MAX))
    }

    /// How many of those had the car behind one of these doors.
    pub fn kept_behind(&self, doors: Doors) -> usize {
        let kept = self.games.iter().filter(|(_, outcome)| *outcome == Outcome::Seen);
        kept.filter(|(car, _)| doors.contains(*car)).count()
    }
}
