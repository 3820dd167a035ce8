//! Tosses the app's own coin. The link holds a goal, and the session on screen chases it.

use suckerbet::math::penney::{Position, Race, Session, Solution};

use super::plan::{BATCH, after, is_playable};
use super::tally::Tally;
use super::{Board, msg};
use crate::ui::prelude::*;

const MAX_GAMES: u64 = 100_000;
/// A few milliseconds of work.
const TOSSES_PER_FRAME: u64 = 100_000;
pub const SECONDS_PER_TOSS: [f64; 5] = [1.0, 0.6, 0.35, 0.18, 0.07];

#[derive(Clone, Copy)]
pub struct Dealer {
    race: Memo<Option<Race>>,
    solution: Memo<Option<Solution>>,
    script: Script,
    plan: Memo<Vec<Position>>,
    /// Runs before a button moves the script.
    before_move: Callback<()>,
    /// The keys `games` and `tossed`: where the buttons have led, beyond the script's step.
    played: [Param; 2],
    pub speed_param: Param,
    pub speed: Memo<u64>,
    goal: Memo<Position>,
    session: RwSignal<Option<Session>>,
    /// Set while a link's position is being restored, which is not animated.
    restoring: RwSignal<bool>,
    /// Whether the newest coin was tossed slowly enough to be seen in flight.
    watched: RwSignal<bool>,
    /// The goal that Pause set aside.
    paused: RwSignal<Option<Position>>,
}

impl Dealer {
    pub fn new(
        race: Memo<Option<Race>>,
        solution: Memo<Option<Solution>>,
        seed: Seed,
        script: Script,
        plan: Memo<Vec<Position>>,
        before_move: Callback<()>,
    ) -> Self {
        let played = ["games", "tossed"].map(|key| Param::progress(key, "0"));
        let (games, tosses) =
            (played[0].tally(MAX_GAMES), played[1].tally(100 * Session::MAX_EXPECTED_TOSSES));
        let goal = Memo::new(move |_| {
            let by_script =
                plan.read().iter().take(script.step() + 1).next_back().copied().unwrap_or_default();
            let can_finish = solution.read().as_ref().is_some_and(is_playable);
            by_script.max(Position {
                games: if can_finish { games.get() } else { 0 },
                tosses: tosses.get(),
            })
        });
        let speed_param = Param::new("speed", "2");
        let speed = speed_param.or_else(speed_param.count(1..=SECONDS_PER_TOSS.len() as u64), 2);
        let (session, paused) = (RwSignal::new(None), RwSignal::new(None));
        let (restoring, watched) = (RwSignal::new(true), RwSignal::new(false));
        let dealer = Self {
            race,
            solution,
            script,
            plan,
            before_move,
            played,
            speed_param,
            speed,
            goal,
            session,
            restoring,
            watched,
            paused,
        };
        dealer.follow_link(seed);
        dealer.chase_goal();
        dealer
    }

    /// A session cannot be wound back, so a new race, a new seed or an earlier goal replays it.
    fn follow_link(self, seed: Seed) {
        Effect::new(move |before: Option<(Option<Race>, u64, Position)>| {
            let (race, seed, goal) = (self.race.get(), seed.get(), self.goal.get());
            let goes_on = before.is_some_and(|(old_race, old_seed, old_goal)| {
                old_race == race
                    && old_seed == seed
                    && goal >= old_goal.min(untrack(|| self.position()))
            });
            if !goes_on {
                let mut session = race.as_ref().map(|race| Session::new(race, seed));
                self.restoring.set(
                    session
                        .as_mut()
                        .is_some_and(|session| !session.advance(goal, TOSSES_PER_FRAME)),
                );
                self.session.set(session);
                self.watched.set(false);
                self.paused.set(None);
            }
            (race, seed, goal)
        });
    }

    fn chase_goal(self) {
        // The seconds since this run began, how much is due, and whether that is games or tosses.
        let clock = StoredValue::new((0.0, 1.0, false));
        Effect::new(move || {
            clock.set_value((
                0.0,
                1.0,
                self.goal.get().games > untrack(|| self.position()).games + 1,
            ))
        });
        let running = Memo::new(move |_| self.is_running());
        use_frames(running.into(), move |seconds| {
            let (goal, here, pace) = (self.goal.get(), self.position(), self.seconds_per_toss());
            let (elapsed, due, is_batch) = clock.get_value();
            // A game that drags on speeds up, doubling its pace every second.
            let rate =
                if is_batch { 20.0 } else { (elapsed - 12.0 * pace).clamp(0.0, 30.0).exp2() }
                    / pace;
            let due = due + seconds * rate;
            clock.set_value((elapsed + seconds, due.fract(), is_batch));
            match due as u64 {
                _ if self.restoring.get() => self.advance(goal, TOSSES_PER_FRAME),
                0 => return,
                games if is_batch => {
                    self.advance(goal.min(after(here.games + games)), TOSSES_PER_FRAME)
                }
                tosses => self.advance(goal, tosses.min(TOSSES_PER_FRAME)),
            }
            self.watched.set(rate * pace == 1.0 && !self.restoring.get());
        });
    }

    fn advance(self, goal: Position, budget: u64) {
        let arrived =
            self.session.write().as_mut().is_none_or(|session| session.advance(goal, budget));
        if arrived && self.restoring.get() {
            self.restoring.set(false);
        }
    }

    fn position(self) -> Position {
        self.session.read().as_ref().map(Session::position).unwrap_or_default()
    }

    fn is_running(self) -> bool {
        self.session.read().is_some() && self.position() < self.goal.get()
    }

    pub fn is_catching_up(self) -> bool {
        self.restoring.get()
    }

    fn seconds_per_toss(self) -> f64 {
        SECONDS_PER_TOSS[self.speed.get() as usize - 1]
    }

    pub fn flight_seconds(self) -> f64 {
        if self.watched.get() && !prefers_stillness() { 0.8 * self.seconds_per_toss() } else { 0.0 }
    }

    pub fn board(self) -> Option<Board> {
        let session = self.session.read();
        let (race, session) = (self.race.get()?, session.as_ref()?);
        let tally = Tally::of(session.results().iter().map(|&(winner, _)| Tally::win_for(winner)));
        Some(Board { race, game: session.game().clone(), tally })
    }

    /// Why no more games can be finished, if so.
    pub fn refusal(self) -> Option<Text> {
        let solution = self.solution.get().filter(|_| self.race.read().is_some())?;
        if !is_playable(&solution) {
            return Some(t!(
                msg::too_long,
                length = decimal(&solution.length, 3),
                limit = Session::MAX_EXPECTED_TOSSES
            ));
        }
        (self.goal.get().games >= MAX_GAMES).then(|| t!(msg::too_many_games, limit = MAX_GAMES))
    }

    /// Whether a run of more than one toss is under way, which is worth pausing.
    pub fn can_pause(self) -> bool {
        self.is_running() && self.goal.get().games > self.position().games
    }

    pub fn is_paused(self) -> bool {
        self.paused.get().is_some_and(|goal| goal > self.position())
    }

    pub fn has_race(self) -> bool {
        self.race.read().is_some()
    }

    pub fn toss(self) {
        let here = self.position();
        self.aim(Position { tosses: here.tosses + 1, ..here });
    }

    pub fn finish_game(self) {
        self.aim(after(self.position().games + 1));
    }

    pub fn play_batch(self) {
        self.aim(after(self.goal.get().games + BATCH));
    }

    pub fn pause(self) {
        let goal = self.goal.get();
        self.aim(self.position());
        self.paused.set(Some(goal));
    }

    pub fn resume(self) {
        self.paused.get().into_iter().for_each(|goal| self.aim(goal));
    }

    /// Sets the goal, and brings the script along so that a clicker goes on from there.
    fn aim(self, goal: Position) {
        let goal = goal.min(after(MAX_GAMES));
        self.before_move.run(());
        self.paused.set(None);
        self.script.go_to(self.plan.read().partition_point(|&stop| stop <= goal).saturating_sub(1));
        self.played[0].set(goal.games);
        self.played[1].set(goal.tosses);
    }
}
