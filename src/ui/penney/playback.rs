//! Plays a race with the app's own coin. The link holds a goal, and the table on screen chases it.
//!
//! A goal up to nine games ahead is watched toss by toss, and a farther one runs as a batch. A new
//! race, a new seed or an earlier goal is restored at once, as is the link that a scene opens on.

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Game, Position, Race, Session};

pub use crate::lesson::penney::playback::after;
use crate::lesson::penney::playback::{Chase, most_games};
use crate::text::messages::penney::tape as msg;
use crate::ui::prelude::*;

/// Slow enough to follow every coin.
pub const SECONDS_PER_TOSS: f64 = 0.6;

/// What is played. The same setup always gives the same tosses.
#[derive(Clone, PartialEq)]
pub struct Setup {
    pub race: Race,
    /// The expected tosses of a game, which limit how many games are played.
    pub mean_length: Fraction,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub struct Playback {
    setup: Memo<Option<Setup>>,
    wanted: Memo<Position>,
    most_games: Memo<u64>,
    chase: RwSignal<Option<Chase>>,
    wins: Memo<Vec<u64>>,
}

impl Playback {
    pub fn new(
        setup: impl Fn() -> Option<Setup> + Send + Sync + 'static,
        goal: impl Fn() -> Position + Send + Sync + 'static,
        seconds_per_toss: impl Fn() -> f64 + 'static,
    ) -> Self {
        let setup = Memo::new(move |_| setup());
        let chase = RwSignal::new(None::<Chase>);
        let playback = Self {
            setup,
            wanted: Memo::new(move |_| goal()),
            most_games: Memo::new(move |_| {
                setup.read().as_ref().map_or(0, |setup| most_games(&setup.mean_length))
            }),
            chase,
            wins: Memo::new(move |_| chase.read().as_ref().map(Chase::wins).unwrap_or_default()),
        };
        untrack(|| playback.follow_link());
        Effect::new(move || playback.follow_link());
        use_frames(Signal::derive(move || playback.is_running()), move |seconds| {
            let pace = seconds_per_toss();
            chase.maybe_update(|chase| chase.as_mut().is_some_and(|it| it.frame(seconds, pace)));
        });
        playback
    }

    fn follow_link(self) {
        let setup = self.setup.get();
        let goal = self.goal();
        self.chase.update(|chase| match (chase.as_mut(), setup) {
            (Some(chase), Some(setup)) if chase.is_of(&setup.race, setup.seed) => {
                chase.aim(goal);
                if prefers_stillness() {
                    chase.skip();
                }
            }
            (_, setup) => *chase = setup.map(|setup| Chase::new(setup.race, setup.seed, goal)),
        });
    }

    /// The goal, less the games that would take too long.
    pub fn goal(self) -> Position {
        let wanted = self.wanted.get();
        Position { games: wanted.games.min(self.most_games()), ..wanted }
    }

    /// 0 if even one game is too long to finish. Single tosses can still be made.
    pub fn most_games(self) -> u64 {
        self.most_games.get()
    }

    /// Why the goal will not be reached, if so.
    pub fn refusal(self) -> Option<Text> {
        let limit = self.most_games();
        let is_refused = self.wanted.get().games > limit;
        let length = decimal(&self.setup.read().as_ref().filter(|_| is_refused)?.mean_length, 3);
        Some(match limit {
            0 => t!(msg::too_long, length),
            _ => t!(msg::too_many, length, limit),
        })
    }

    /// Reads the session, for its results or its game. It changes with every toss.
    pub fn with_session<T>(self, read: impl FnOnce(&Session) -> T) -> Option<T> {
        self.chase.read().as_ref().map(|chase| read(chase.session()))
    }

    /// How far the play has truly come.
    pub fn position(self) -> Position {
        self.with_session(Session::position).unwrap_or_default()
    }

    /// Each word's wins, leaving out a game whose last coin is in the air. Empty with no setup.
    pub fn wins(self) -> Vec<u64> {
        self.wins.get()
    }

    /// Whether the goal is still ahead: a scene's `busy`.
    pub fn is_running(self) -> bool {
        self.chase.read().as_ref().is_some_and(|chase| !chase.has_arrived())
    }

    /// Goes to the goal without the rest of the animation.
    pub fn skip(self) {
        self.chase.update(|chase| chase.iter_mut().for_each(Chase::skip));
    }

    /// For [`Tape`](super::tape::Tape).
    pub fn table(self) -> Signal<Option<(Race, Game)>> {
        let table = |chase: &Chase| (chase.race().clone(), chase.session().game().clone());
        Memo::new(move |_| self.chase.read().as_ref().map(table)).into()
    }

    /// For [`Tape`](super::tape::Tape).
    pub fn flight_seconds(self) -> Signal<f64> {
        Signal::derive(move || self.chase.read().as_ref().map_or(0.0, Chase::flight_seconds))
    }
}
