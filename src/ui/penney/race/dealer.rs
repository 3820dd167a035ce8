//! Plays the games that the link asks for: a single new one toss by toss, and a batch at once.

use suckerbet::math::penney::{Game, Position, Race, Session};
use suckerbet::math::to_float;

use crate::ui::penney::answer::Answer;
use crate::ui::prelude::*;

pub const SECONDS_PER_TOSS: f64 = 0.3;
/// A longer game is tossed in handfuls, so that it takes about this many beats.
const BEATS_PER_GAME: f64 = 20.0;
const TOSSES_PER_FRAME: u64 = 20_000;
const MAX_GAMES: u64 = 10_000;

#[derive(Clone, Copy)]
pub struct Dealer {
    solution: Answer<Race>,
    session: RwSignal<Option<(Race, Session)>>,
    /// The games that the student added to the script's.
    extra_key: Param,
    extra: Memo<u64>,
}

impl Dealer {
    pub fn new(solution: Answer<Race>, scripted_games: Signal<u64>) -> Self {
        let (seed, extra_key) = (Seed::new(), Param::progress("played", "0"));
        let dealer = Self {
            solution,
            session: RwSignal::new(None),
            extra_key,
            extra: extra_key.tally(MAX_GAMES),
        };
        let goal = Memo::new(move |_| {
            let playable = dealer.playable_games();
            scripted_games.get().min(playable) + if playable > 0 { dealer.extra.get() } else { 0 }
        });

        let is_slow = RwSignal::new(false);
        Effect::new(move |earlier: Option<(Option<Race>, u64, u64)>| {
            let (race, seed, goal) =
                (solution.get().map(|answer| answer.job), seed.get(), goal.get());
            let before = earlier
                .filter(|earlier| earlier.0 == race && earlier.1 == seed)
                .map(|earlier| earlier.2);
            if before.is_none_or(|before| goal < before) {
                dealer
                    .session
                    .set(race.as_ref().map(|race| (race.clone(), Session::new(race, seed))));
            }
            is_slow.set(before.is_some_and(|before| goal == before + 1) && !prefers_stillness());
            (race, seed, goal)
        });
        let toss = move |games: u64, budget: u64| {
            dealer.session.write().iter_mut().for_each(|(_, session)| {
                _ = session.advance(Position { games, tosses: 0 }, budget)
            });
        };
        let quick_goal = move || goal.get().saturating_sub(u64::from(is_slow.get()));
        use_frames(Signal::derive(move || dealer.played() < quick_goal()), move |_| {
            toss(quick_goal(), TOSSES_PER_FRAME)
        });
        use_beat(
            Signal::derive(move || dealer.played() < goal.get()),
            SECONDS_PER_TOSS.into(),
            move || {
                let mean = solution.get().map_or(1.0, |answer| to_float(&answer.output.length));
                toss(goal.get(), (mean / BEATS_PER_GAME).ceil() as u64);
            },
        );
        dealer
    }

    fn playable_games(self) -> u64 {
        self.solution.get().map_or(0, |answer| Session::playable_games(&answer.output.length))
    }

    pub fn can_play(self) -> bool {
        self.playable_games() > 0
    }

    /// How many games each word has won.
    pub fn wins(self) -> Vec<u64> {
        self.session.read().as_ref().map(|(_, session)| session.wins().to_vec()).unwrap_or_default()
    }

    pub fn played(self) -> u64 {
        self.wins().iter().sum()
    }

    pub fn table(self) -> Option<(Race, Game)> {
        self.session.read().as_ref().map(|(race, session)| (race.clone(), session.game().clone()))
    }

    pub fn play_one_more(self) {
        self.extra_key.set((self.extra.get() + 1).min(MAX_GAMES));
    }

    pub fn clear(self) {
        self.extra_key.clear();
    }
}
