//! Plays a race with the app's own coin. The link holds a goal, and the table on screen chases it.
//!
//! A goal up to nine games ahead is watched toss by toss, and a farther one runs as a batch. A new
//! race, a new seed or an earlier goal is restored at once, as is the link that a scene opens on.

use suckerbet::math::penney::{Game, Position, Race, Session};

pub use crate::lesson::penney::playback::SeededRace;
use crate::lesson::penney::playback::{Playback, Standing, most_games};
use crate::ui::prelude::*;

/// Slow enough to follow every coin.
pub const SECONDS_PER_TOSS: f64 = 0.6;

#[derive(Clone, Copy)]
pub struct Animation {
    setup: Memo<Option<SeededRace>>,
    wanted: Memo<Position>,
    most_games: Memo<u64>,
    playback: RwSignal<Option<Playback>>,
    wins: Memo<Vec<u64>>,
}

impl Animation {
    pub fn new(
        setup: impl Fn() -> Option<SeededRace> + Send + Sync + 'static,
        goal: impl Fn() -> Position + Send + Sync + 'static,
        seconds_per_toss: impl Fn() -> f64 + 'static,
    ) -> Self {
        let setup = Memo::new(move |_| setup());
        let playback = RwSignal::new(None::<Playback>);
        let animation = Self {
            setup,
            wanted: Memo::new(move |_| goal()),
            most_games: Memo::new(move |_| {
                setup.read().as_ref().map_or(0, |setup| most_games(&setup.mean_length))
            }),
            playback,
            wins: Memo::new(move |_| {
                playback.read().as_ref().map(Playback::wins).unwrap_or_default()
            }),
        };
        untrack(|| animation.follow_link());
        Effect::new(move || animation.follow_link());
        use_frames(Signal::derive(move || animation.is_running()), move |seconds| {
            let pace = seconds_per_toss();
            playback.maybe_update(|playback| {
                playback.as_mut().is_some_and(|it| it.frame(seconds, pace))
            });
        });
        Visit::current().on(Errand::Hurry, move || animation.skip());
        animation
    }

    fn follow_link(self) {
        let setup = self.setup.get();
        let goal = self.goal();
        self.playback.update(|playback| match (playback.as_mut(), setup) {
            (Some(playback), Some(setup)) if playback.is_of(&setup.race, setup.seed) => {
                playback.aim(goal);
                if prefers_stillness() {
                    playback.skip();
                }
            }
            (_, setup) => {
                *playback = setup.map(|setup| Playback::new(setup.race, setup.seed, goal))
            }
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
        self.setup.read().as_ref()?.refusal(self.wanted.get())
    }

    /// Reads the session, for its results or its game. It changes with every toss.
    pub fn with_session<T>(self, read: impl FnOnce(&Session) -> T) -> Option<T> {
        self.playback.read().as_ref().map(|playback| read(playback.session()))
    }

    /// How far the play has truly come.
    pub fn position(self) -> Position {
        self.with_session(Session::position).unwrap_or_default()
    }

    /// Each word's wins, leaving out a game whose last coin is in the air. Empty with no setup.
    pub fn wins(self) -> Vec<u64> {
        self.wins.get()
    }

    pub fn standing(self) -> Standing {
        let (wins, position) = (self.wins(), self.position());
        Standing { wins, position, goal: self.goal(), is_running: self.is_running() }
    }

    /// Whether the goal is still ahead: a scene's `busy`.
    pub fn is_running(self) -> bool {
        self.playback.read().as_ref().is_some_and(|playback| !playback.has_arrived())
    }

    /// Goes to the goal without the rest of the animation.
    pub fn skip(self) {
        self.playback.update(|playback| playback.iter_mut().for_each(Playback::skip));
    }

    /// For [`Tape`](super::tape::Tape).
    pub fn table(self) -> Signal<Option<(Race, Game)>> {
        let table =
            |playback: &Playback| (playback.race().clone(), playback.session().game().clone());
        Memo::new(move |_| self.playback.read().as_ref().map(table)).into()
    }

    /// For [`Tape`](super::tape::Tape).
    pub fn flight_seconds(self) -> Signal<f64> {
        Signal::derive(move || self.playback.read().as_ref().map_or(0.0, Playback::flight_seconds))
    }
}
