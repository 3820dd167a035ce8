//! Honest games: one to watch, and then many. Each is drawn whole, and then uncovered beat by beat.

use suckerbet::math::penney::Finish;

use super::split::bar;
use super::{FINISHES, Names, msg, tone_of};
use crate::motion::clock::{Clock, Pace};
use crate::ui::prelude::*;

const MAX_PLAYED: u64 = 100_000;
const BATCH_SECONDS: f64 = 2.5;
/// How many of a batch's games are drawn as dots.
const DOTS: usize = 100;

/// What a step plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Nothing,
    One,
    Many(u64),
}

/// One game, played out.
#[derive(Clone, Copy, PartialEq)]
pub struct Round {
    /// Its tosses or cards.
    pub beats: u64,
    pub finish: Finish,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub seed: Seed,
    played: Param,
    /// Which game of the seed is watched.
    pub index: Memo<u64>,
    rounds: Memo<Vec<Round>>,
    /// The beats of the one game, or the games of the batch.
    total: Memo<u64>,
    /// How many of them are uncovered.
    pub shown: Memo<u64>,
}

impl Play {
    /// `round` plays the game with a seed and an index, and `pace` suits a game of so many beats.
    pub fn new(
        showing: impl Fn() -> Showing + Send + Sync + 'static,
        round: impl Fn(u64, u64) -> Option<Round> + Send + Sync + 'static,
        pace: fn(u64) -> Pace,
    ) -> Self {
        let visit = Visit::current();
        let seed = Seed::new();
        let played = Param::progress("played", "0");
        let index = played.tally(MAX_PLAYED);
        let showing = Memo::new(move |_| showing());
        let rounds = Memo::new(move |_| {
            let indices = match showing.get() {
                Showing::Nothing => 0..0,
                Showing::One => index.get()..index.get() + 1,
                Showing::Many(games) => 0..games,
            };
            Vec::from_iter(indices.filter_map(|index| round(seed.get(), index)))
        });
        let total = Memo::new(move |_| match (showing.get(), &rounds.read()[..]) {
            (Showing::One, [round]) => round.beats,
            (_, rounds) => rounds.len() as u64,
        });

        // The clock belongs to one showing, and counts for nothing in any other.
        let current = Memo::new(move |_| (showing.get(), seed.get(), index.get()));
        let timed = RwSignal::new(None::<((Showing, u64, u64), Clock, u64)>);
        let so_far = move || {
            let own = timed.get().filter(|(timed, ..)| *timed == current.get());
            own.map(|(_, clock, beats)| (clock, beats)).unwrap_or_default()
        };
        Effect::watch(move || current.get(), move |_, _, _| timed.set(None), false);
        // A link opens on the outcome.
        let is_watched = move || visit.is_touched() && !prefers_stillness();
        let shown = Memo::new(
            move |_| if is_watched() { so_far().1.min(total.get()) } else { total.get() },
        );
        let play = Self { seed, played, index, rounds, total, shown };
        use_frames(Signal::derive(move || play.is_running()), move |seconds| {
            let pace = match showing.get() {
                Showing::One => pace(total.get()),
                Showing::Nothing | Showing::Many(_) => Pace::spread(total.get(), BATCH_SECONDS),
            };
            let (mut clock, beats) = so_far();
            let beats = beats + clock.tick(seconds, pace);
            timed.set(Some((current.get(), clock, beats)));
        });
        play
    }

    pub fn is_running(self) -> bool {
        self.shown.get() < self.total.get()
    }

    /// The step with one game: `opening`, and then who has won.
    pub fn tell_one(self, opening: Text, names: &Names) -> StepCard {
        let finish = self.rounds.read().first().map(|round| round.finish);
        let outcome = match finish.filter(|_| !self.is_running()) {
            Some(Finish::Win(player)) => t!(msg::this_one_won, word = &names[player]),
            Some(_) => t!(msg::this_one_tied),
            None => Text::default(),
        };
        let another = move || self.played.set((self.index.get_untracked() + 1) % MAX_PLAYED);
        say(Text::join([opening, outcome], " ")).aside(t!(msg::another), another)
    }

    pub fn tell_many(games: u64) -> StepCard {
        say(t!(msg::many, games)).onward(t!(msg::work_it_out))
    }

    /// The score of the batch, with a dot for each of its latest games.
    pub fn batch(self, names: Names) -> AnyView {
        let finishes = Memo::new(move |_| {
            let shown = self.shown.get() as usize;
            Vec::from_iter(self.rounds.read().iter().take(shown).map(|round| round.finish))
        });
        let score = move || {
            let finishes = finishes.read();
            let games = finishes.len() as u64;
            let part = |finish: Finish| {
                let count = finishes.iter().filter(|&&other| other == finish).count() as u64;
                (count as f64 / games.max(1) as f64, Text::from(count), share(count, games))
            };
            bar(&names, FINISHES.map(part))
        };
        let dot = move |place: usize| {
            let tone = move || {
                let latest = finishes.read().iter().skip(place).step_by(DOTS).next_back().copied();
                latest.map_or("", |finish| tone_of(finish).class())
            };
            view! { <i class=tone /> }
        };
        view! {
            <div class="batch">
                <div class="batch-games" aria-hidden="true">{(0..DOTS).map(dot).collect_view()}</div>
                {score}
            </div>
        }
        .into_any()
    }
}
