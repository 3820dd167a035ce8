//! A show of hands on the projector: the teacher enters the counts, and the reveal sets them beside
//! the truth.

use leptos::prelude::*;
use suckerbet::input::read_count;

use super::narrator::Narrator;
use crate::lesson::answers::{answer_at, with_answer};
use crate::lesson::ask::Answer;
use crate::lesson::key::{HANDS, SHOW_HANDS};
use crate::lesson::pool::count_or_none;
use crate::text::messages::{card as msg, common};
use crate::text::{Text, Tone, t};
use crate::ui::part::{Download, Loader};
use crate::ui::reactive::{Show, remount};
use crate::ui::state::{Mode, Param, Visit, reading};
use crate::ui::widgets::{Alert, Button, Meter, Toggle};

const MAX_HANDS: u64 = 9999;

/// What the card keeps for [`count`] and [`button`].
#[derive(Clone, Copy)]
pub struct Hands {
    narrator: Narrator,
    visit: Visit,
    is_used: Memo<bool>,
    retried: Trigger,
    /// The step whose counts are being entered.
    entering: RwSignal<Option<String>>,
}

impl Hands {
    pub fn provide(narrator: Narrator) -> Self {
        let visit = Visit::current();
        let is_used = Memo::new(move |_| {
            visit.mode() == Mode::Present || visit.link().read().get(HANDS.name).is_some()
        });
        let hands = Self {
            narrator,
            visit,
            is_used,
            retried: Trigger::new(),
            entering: RwSignal::new(None),
        };
        provide_context(hands);
        hands
    }

    /// [`count`] or [`button`], fetched only for a class. The card works without them meanwhile.
    /// Should they fail to come, the one that `tells` says so, and offers to fetch both again.
    pub fn when_used(self, load: Loader, tells: bool) -> AnyView {
        let show = move || {
            let download = Download::start(load);
            download.show(move |_| {
                let is_missed = move || tells && download.has_failed() && self.is_asking_class();
                view! {
                    <Show when=is_missed>
                        <Button label=t!(msg::hands_not_loaded) press=move || self.retried.notify() />
                    </Show>
                }
                .into_any()
            })
        };
        let is_used = move || {
            self.retried.track();
            self.is_used.get()
        };
        remount(is_used, move |is_used| is_used.then(show).into_any())
    }

    /// Whether a class is being asked to choose.
    fn is_asking_class(self) -> bool {
        let card = self.narrator.card.read();
        let ask = card.as_ref().and_then(|card| card.ask.as_ref());
        self.visit.mode() == Mode::Present && ask.is_some_and(|ask| !ask.ballot().is_empty())
    }
}

#[derive(Clone, Copy)]
struct Counts {
    narrator: Narrator,
    /// The key `hands`: for each step, a count for each choice.
    key: Param,
    shown: Param,
    is_shown: Memo<bool>,
    entering: RwSignal<Option<String>>,
    /// The open question's step and choices, while presenting.
    open: Memo<Option<(String, Vec<Answer>)>>,
}

impl Counts {
    fn of_card() -> Self {
        let hands @ Hands { narrator, entering, .. } = expect_context();
        let open = Memo::new(move |_| {
            let ballot = narrator.card.read().as_ref()?.ask.as_ref()?.ballot();
            let step = narrator.steps().name_at(narrator.steps().place());
            hands.is_asking_class().then_some((step, ballot))
        });
        let is_shown = reading(|link| link.switch(SHOW_HANDS));
        let [key, shown] = [HANDS, SHOW_HANDS].map(Param::of);
        Self { narrator, key, shown, is_shown, entering, open }
    }

    fn is_entering(self) -> bool {
        self.open
            .read()
            .as_ref()
            .is_some_and(|(step, _)| self.entering.read().as_ref() == Some(step))
    }

    fn counts_at(self, step: &str, choices: usize) -> Vec<u64> {
        let text = self.key.text();
        let counts = answer_at(&text, step).unwrap_or_default().split(',');
        let counts = counts.map(|count| read_count(count, 0..=MAX_HANDS).unwrap_or(0));
        counts.chain(std::iter::repeat(0)).take(choices).collect()
    }

    fn set(self, choice: usize, count: u64) {
        let Some((step, ballot)) = self.open.get() else { return };
        let mut counts = self.counts_at(&step, ballot.len());
        counts[choice] = count;
        let counts = Vec::from_iter(counts.iter().map(u64::to_string)).join(",");
        self.key.set(with_answer(&self.key.text(), &step, &counts));
    }
}

/// The counts for the open question, if they are shown, or else for the one just answered;
/// and the fields that take them.
pub fn count() -> AnyView {
    let hands = Counts::of_card();
    let tally = move |(step, ballot): (String, Vec<Answer>), is_revealed: bool| {
        let counts = hands.counts_at(&step, ballot.len());
        let most = counts.iter().copied().max().filter(|&most| most > 0)?;
        let is_crowded = ballot.len() > 4;
        let choice =
            |(answer, count): (Answer, u64)| {
                let is_right = is_revealed && answer.is_right == Some(true);
                let tone = if is_right { Tone::Match } else { Tone::Muted };
                (count > 0 || is_right || !is_crowded).then(|| view! {
                <li>
                    <span>{is_right.then(|| Text::from("✓ ").toned(tone))} {answer.label}</span>
                    <strong>{Text::from(count)}</strong>
                    <Meter share={count as f64 / most as f64} tone />
                </li>
            })
            };
        let choices = ballot.into_iter().zip(counts).map(choice).collect_view();
        Some(view! { <ul class="hands" aria-label=t!(msg::hands_title)>{choices}</ul> })
    };
    let shown = move || {
        let open = hands.open.get().filter(|_| hands.is_shown.get());
        open.and_then(|open| tally(open, false)).or_else(|| {
            let (step, ask) = hands.narrator.settled_question()?;
            tally((step, ask.ballot()), true)
        })
    };
    view! { {shown} {move || entry(hands)} }.into_any()
}

/// A field for each choice. They take the place of the choices' buttons, and so cover nothing.
fn entry(hands: Counts) -> Option<AnyView> {
    let (step, ballot) = hands.open.get().filter(|_| hands.is_entering())?;
    let counts = untrack(|| hands.counts_at(&step, ballot.len()));
    let problems = RwSignal::new(vec![None; ballot.len()]);
    let field = |(choice, (answer, count)): (usize, (Answer, u64))| {
        let edit = move |event| {
            let count = count_or_none(&event_target_value(&event), MAX_HANDS);
            problems.write()[choice] = count.map(|count| hands.set(choice, count)).err();
        };
        let is_bad = move || problems.read()[choice].is_some().to_string();
        view! {
            <label>
                {answer.label}
                <input type="text" inputmode="numeric" autocomplete="off" aria-invalid=is_bad
                    value=(count > 0).then(|| count.to_string()) on:input=edit />
            </label>
        }
    };
    let fields = ballot.into_iter().zip(counts).enumerate().map(field).collect_view();
    Some(view! {
        <div class="hands-entry" role="group" aria-label=t!(msg::hands_title)>
            {fields}
            <Alert problem=move || problems.read().iter().flatten().next().cloned() />
        </div>
        <Toggle label=t!(msg::show_hands) on=hands.is_shown set=move |on: bool| hands.shown.set_switch(on) />
    }.into_any())
}

/// Shows the fields for the counts, or puts them away.
pub fn button() -> AnyView {
    let hands = Counts::of_card();
    let label = move || if hands.is_entering() { t!(common::done) } else { t!(msg::hands) };
    let press = move || {
        let step = hands.open.get().filter(|_| !hands.is_entering()).map(|(step, _)| step);
        hands.entering.set(step);
    };
    view! { <Show when=move || hands.open.read().is_some()><Button label press /></Show> }
        .into_any()
}
