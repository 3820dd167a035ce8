//! Streaks on a fair coin: the reader's invented tosses against real ones, and five heads in a row.

use suckerbet::math::penney::{
    Coin, Die, Face, HEADS, LongestStreak, Race, Streak, TAILS, WaitWithin, Word, read_tosses,
    seeded_tosses,
};
use suckerbet::math::{Fraction, fraction};

use super::story::Step;
use super::{charts, msg};
use crate::text::messages::common;
use crate::ui::jobs::{JobStatus, Latest};
use crate::ui::penney::coins::{coin, letters};
use crate::ui::prelude::*;

const INVENTED: usize = 40;
/// With fewer invented tosses than this, a real coin's stand in for them.
const FEWEST_INVENTED: usize = 10;
const STREAK: usize = 5;
const HUNDRED: usize = 100;
const MAX_RUN: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Streaks {
    visit: Visit,
    step: Memo<Step>,
    seed: Seed,
    invented_key: Param,
    invented: Memo<Vec<Face>>,
    run_key: Param,
    run: Memo<u64>,
    longest: Latest<LongestStreak>,
    five: Latest<WaitWithin>,
}

impl Streaks {
    pub fn new(step: Memo<Step>, seed: Seed) -> Self {
        let invented_key = Param::progress("invented", "");
        let invented = invented_key.or_else(invented_key.read(read_invented), Vec::new());
        let run_key = Param::progress("run", "0");
        let longest = Latest::new(move || {
            let count = Some(invented.read().len()).filter(|&count| count >= FEWEST_INVENTED);
            LongestStreak::new(Coin::fair(), count.unwrap_or(INVENTED))
                .ok()
                .filter(|_| step.get() == Step::Caught)
        });
        let is_about_streaks = Memo::new(move |_| step.get().is_about_streaks());
        let five = Latest::new(move || {
            let word =
                Word::try_from(vec![HEADS; STREAK]).ok().filter(|_| is_about_streaks.get())?;
            WaitWithin::new(Race::new(Die::fair_coin(), vec![word]).ok()?, HUNDRED).ok()
        });
        let run = run_key.tally(MAX_RUN);
        Self {
            visit: Visit::current(),
            step,
            seed,
            invented_key,
            invented,
            run_key,
            run,
            longest,
            five,
        }
    }

    pub fn is_busy(self) -> bool {
        self.longest.is_busy() || self.five.is_busy()
    }

    fn real(self, count: usize) -> Vec<Face> {
        seeded_tosses(&Die::fair_coin(), self.seed.get(), self.run.get()).take(count).collect()
    }

    fn toss_again(self) {
        self.run_key.set((self.run.get_untracked() + 1) % MAX_RUN);
    }

    fn has_invented(self) -> bool {
        self.invented.read().len() >= FEWEST_INVENTED
    }

    /// The tosses whose longest streak is measured.
    fn judged(self) -> Vec<Face> {
        if self.has_invented() { self.invented.get() } else { self.real(INVENTED) }
    }

    fn edit(self, edit: impl FnOnce(&mut Vec<Face>)) {
        let mut tosses = self.invented.get_untracked();
        edit(&mut tosses);
        self.invented_key.set(Die::fair_coin().spell(&tosses));
    }

    pub fn tell_invent(self) -> StepCard {
        let count = self.invented.read().len();
        if count == INVENTED {
            let clear = move || self.visit.undoably(|| self.invented_key.clear());
            return say(t!(msg::invented, count))
                .onward(t!(msg::test_me))
                .aside(t!(msg::start_over), clear);
        }
        let tap = |face: Face, label: Text| {
            Answer::acting(label, move || self.edit(|tosses| tosses.push(face)))
        };
        let ask = Ask::choices([tap(HEADS, t!(msg::heads)), tap(TAILS, t!(msg::tails))]);
        let telling = say(t!(msg::invent, count = INVENTED)).asking(ask);
        let telling = if self.has_invented() { telling.onward(t!(msg::enough)) } else { telling };
        if count > 0 {
            telling.aside(t!(common::undo), move || self.edit(|tosses| _ = tosses.pop()))
        } else {
            telling
        }
    }

    pub fn tell_caught(self) -> Option<StepCard> {
        let real = self.longest.get()?.output;
        let length = Streak::longest(&self.judged())?.length;
        let longer = real.chance(length as i32 + 1..);
        let as_long = real.chance(length as i32..);
        Some(if !self.has_invented() {
            let chance = percent(&real.chance(STREAK as i32..));
            say(t!(msg::real_streak, length, streak = STREAK, chance))
                .aside(t!(msg::again), move || self.toss_again())
        } else if longer > fraction(1, 2) {
            say(t!(msg::too_short, length, chance = percent(&longer)))
        } else if as_long < fraction(1, 20) {
            say(t!(msg::too_long, length, chance = percent(&as_long)))
        } else {
            say(t!(msg::plausible, length, chance = percent(&as_long)))
        })
    }

    fn five_seen(self) -> Option<Fraction> {
        Some(self.five.get()?.output.seen.clone())
    }

    pub fn ask_five(self) -> Option<StepCard> {
        let estimate =
            Estimate { too_low: t!(msg::many_starts), ..Estimate::of_chance(&self.five_seen()?) };
        Some(say(t!(msg::five, streak = STREAK, count = HUNDRED)).asking(Ask::estimate(estimate)))
    }

    pub fn tell_five(self) -> Option<StepCard> {
        let words = t!(msg::likely, chance = percent(&self.five_seen()?));
        Some(say(words).aside(t!(msg::again), move || self.toss_again()))
    }

    pub fn invented_view(self) -> AnyView {
        let is_judged = move || self.step.get() == Step::Caught;
        let grid = move || {
            if !is_judged() {
                return sheet(&self.invented.read(), INVENTED, |_| "");
            }
            let tosses = self.judged();
            let streak = Streak::longest(&tosses).map_or(0..0, |it| it.start..it.start + it.length);
            sheet(&tosses, tosses.len(), |place| {
                if streak.contains(&place) { "in-streak" } else { "faded" }
            })
        };
        let plot = move || {
            Some(charts::streaks(
                &self.longest.get()?.output,
                Streak::longest(&self.judged())?.length,
            ))
        };
        view! {
            <div class="streaks invented" class:judged=is_judged>
                {grid}
                <Show when=is_judged><Chart plot min_height=150.0 /></Show>
            </div>
            <Announce text=move || letters(&self.invented.read()) />
            <JobStatus job=self.longest.handle() />
        }
        .into_any()
    }

    pub fn hundred_view(self) -> AnyView {
        let is_revealed = move || self.step.get() == Step::Likely;
        let grid = move || {
            if !is_revealed() {
                return sheet(&[], HUNDRED, |_| "");
            }
            let tosses = self.real(HUNDRED);
            let is_in_streak = |place: usize| {
                let mut starts = place.saturating_sub(STREAK - 1)..=place;
                starts.any(|start| tosses[start..].starts_with(&[HEADS; STREAK]))
            };
            sheet(&tosses, HUNDRED, |place| if is_in_streak(place) { "in-streak" } else { "faded" })
        };
        let sought = || (0..STREAK).map(|_| coin(HEADS, "")).collect_view();
        let plot = move || Some(charts::seen_by(&self.five.get()?.output));
        view! {
            <div class="streaks hundred">
                {grid}
                <Show when=is_revealed fallback=move || view! { <p class="coins sought">{sought()}</p> }>
                    <Chart plot min_height=150.0 />
                </Show>
            </div>
            <JobStatus job=self.five.handle() />
        }
        .into_any()
    }
}

fn read_invented(text: &str) -> Result<Vec<Face>, Text> {
    let tosses = if text.is_empty() { Vec::new() } else { read_tosses(text)? };
    if tosses.len() > INVENTED {
        Err(t!(msg::too_many_invented, limit = INVENTED))
    } else {
        Ok(tosses)
    }
}

/// Tosses in rows, with empty slots up to `places`.
fn sheet(tosses: &[Face], places: usize, class: impl Fn(usize) -> &'static str) -> AnyView {
    let place = |place: usize| match tosses.get(place) {
        Some(&face) => coin(face, class(place)),
        None => view! { <span class="coin slot" /> }.into_any(),
    };
    let label = Text::join([t!(msg::toss_count, count = tosses.len()), letters(tosses)], " ");
    view! { <div class="toss-sheet" role="img" aria-label=label>{(0..places).map(place).collect_view()}</div> }
        .into_any()
}
