//! A session of Penney's game on its way to a goal, frame by frame.

mod spelling;
mod table;

use suckerbet::math::penney::{Position, Race, Session};

use crate::motion::clock::{Clock, Pace};
pub use spelling::{Spelling, leaders, need_of, spelling};
pub use table::{SeededRace, Standing, after, most_games};

/// A few milliseconds of work.
const TOSSES_PER_FRAME: u64 = 100_000;
/// A goal so many games ahead is a batch. A nearer one is watched toss by toss.
const LEAST_BATCH: u64 = 10;
const SECONDS_PER_BATCH: f64 = 2.5;
/// A longer game speeds up.
const PATIENT_TOSSES: u64 = 12;
/// The part of a toss's time that the coin spends in the air.
const FLIGHT: f64 = 0.8;
/// A toss that was asked for by itself is thrown higher.
const LONE_FLIGHT: f64 = 1.4;
/// For how many tosses' time a finished game is left on show.
const REST: f64 = 3.0;

pub struct Playback {
    race: Race,
    seed: u64,
    session: Session,
    goal: Position,
    /// Everything up to here is played at once.
    unwatched: Position,
    /// How many games the batch under way has; 0 if they are watched.
    batch: u64,
    clock: Clock,
    flight_seconds: f64,
    seconds_to_landing: f64,
}

impl Playback {
    /// Restores a position, with no animation.
    pub fn new(race: Race, seed: u64, goal: Position) -> Self {
        let mut session = Session::new(&race, seed);
        session.advance(goal, TOSSES_PER_FRAME);
        Self {
            race,
            seed,
            session,
            goal,
            unwatched: goal,
            batch: 0,
            clock: Clock::default(),
            flight_seconds: 0.0,
            seconds_to_landing: 0.0,
        }
    }

    pub fn is_of(&self, race: &Race, seed: u64) -> bool {
        self.race == *race && self.seed == seed
    }

    /// Sets out for a new goal. What was left of the way to the old one is played at once.
    pub fn aim(&mut self, goal: Position) {
        if goal < self.goal.min(self.session.position()) {
            // A session cannot be wound back.
            *self = Self::new(self.race.clone(), self.seed, goal);
        } else if goal != self.goal {
            self.unwatched = self.goal.min(goal);
            let ahead = goal.games - self.unwatched.games;
            self.batch = if ahead >= LEAST_BATCH { ahead } else { 0 };
            self.goal = goal;
            self.clock = Clock::default();
        }
    }

    /// Gives up the animation.
    pub fn skip(&mut self) {
        self.unwatched = self.goal;
        self.play_at_once(self.goal);
    }

    /// Lets time pass, and says whether there is anything new to draw.
    pub fn frame(&mut self, seconds: f64, seconds_per_toss: f64) -> bool {
        let before = (self.session.position(), self.is_in_flight());
        self.seconds_to_landing -= seconds;
        if self.is_catching_up() {
            self.play_at_once(self.unwatched);
        } else if self.batch > 0 {
            let games = self.clock.tick(seconds, Pace::spread(self.batch, SECONDS_PER_BATCH));
            self.play_at_once(self.goal.min(after(before.0.games + games)));
        } else {
            self.watch(seconds, seconds_per_toss);
        }
        before != (self.session.position(), self.is_in_flight())
    }

    fn play_at_once(&mut self, goal: Position) {
        self.session.advance(goal, TOSSES_PER_FRAME);
        self.launch(0.0);
    }

    fn watch(&mut self, seconds: f64, seconds_per_toss: f64) {
        let pace = Pace::steady(seconds_per_toss).hurrying_after(PATIENT_TOSSES);
        let tosses = self.clock.tick(seconds, pace);
        let here = self.session.position();
        if tosses == 0 || here >= self.goal {
            return;
        }
        let end = after(here.games + 1);
        self.session.advance(self.goal.min(end), tosses.min(TOSSES_PER_FRAME));
        let is_lone = self.goal == Position { tosses: here.tosses + 1, ..here };
        let flight = if is_lone { LONE_FLIGHT } else { FLIGHT };
        self.launch(if self.clock.is_hurrying(pace) { 0.0 } else { flight * seconds_per_toss });
        if self.session.position() == end {
            self.clock = Clock::after_rest(REST * seconds_per_toss);
        }
    }

    fn launch(&mut self, flight_seconds: f64) {
        self.flight_seconds = flight_seconds;
        self.seconds_to_landing = flight_seconds;
    }

    fn is_in_flight(&self) -> bool {
        self.seconds_to_landing > 0.0
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// How long the newest coin flies.
    pub fn flight_seconds(&self) -> f64 {
        self.flight_seconds
    }

    /// Each word's wins. A game counts once its last coin has landed, so as not to give it away.
    pub fn wins(&self) -> Vec<u64> {
        let mut wins = self.session.wins().to_vec();
        if let Some(winner) = self.session.game().winner().filter(|_| self.is_in_flight()) {
            wins[winner] -= 1;
        }
        wins
    }

    fn is_catching_up(&self) -> bool {
        self.session.position() < self.unwatched
    }

    pub fn has_arrived(&self) -> bool {
        self.session.position() >= self.goal && !self.is_in_flight()
    }
}

#[cfg(test)]
mod tests;
