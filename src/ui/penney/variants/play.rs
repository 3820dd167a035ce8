//! Honest games: one to watch, and then many. Each is drawn whole, and then uncovered beat by beat.

use suckerbet::math::penney::Finish;

use super::split::bar;
use crate::lesson::penney::variants::{FINISHES, Names, Played, Round, Showing, tone_of};
use crate::motion::clock::{Clock, Pace};
use crate::ui::prelude::*;

const BATCH_SECONDS: f64 = 2.5;
/// How many of a batch's games are drawn as dots.
const DOTS: usize = 100;

#[derive(Clone, Copy)]
pub struct Play {
    pub played: Memo<Played>,
    rounds: Memo<Vec<Round>>,
    /// The beats of the one game, or the games of the batch.
    total: Memo<u64>,
    /// How many of them are uncovered.
    pub shown: Memo<u64>,
}

impl Play {
    /// `round` plays the game with a seed and an index, and `pace` suits a game of so many beats.
    pub fn new(
        showing: Memo<Option<(Showing, Played)>>,
        round: impl Fn(u64, u64) -> Option<Round> + Send + Sync + 'static,
        pace: fn(u64) -> Pace,
    ) -> Self {
        let visit = Visit::current();
        let current =
            Memo::new(move |_| showing.get().unwrap_or((Showing::Nothing, Played::default())));
        let showing = Memo::new(move |_| current.get().0);
        let played = Memo::new(move |_| current.get().1);
        let rounds = Memo::new(move |_| {
            let Played { seed, index } = played.get();
            let indices = match showing.get() {
                Showing::Nothing => 0..0,
                Showing::One => index..index + 1,
                Showing::Many(games) => 0..games,
            };
            Vec::from_iter(indices.filter_map(|index| round(seed, index)))
        });
        let total = Memo::new(move |_| match (showing.get(), &rounds.read()[..]) {
            (Showing::One, [round]) => round.beats,
            (_, rounds) => rounds.len() as u64,
        });

        // The clock belongs to one showing, and counts for nothing in any other.
        let timed = RwSignal::new(None::<((Showing, Played), Clock, u64)>);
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
        visit.on(Errand::Hurry, move || {
            timed.set(Some((current.get_untracked(), Clock::default(), total.get_untracked())));
        });
        let play = Self { played, rounds, total, shown };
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

    /// How the one game has ended; `None` until all of it is uncovered.
    pub fn finish(self) -> Option<Finish> {
        self.rounds.read().first().filter(|_| !self.is_running()).map(|round| round.finish)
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
