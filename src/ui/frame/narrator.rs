//! Runs a story: what the card says now, and what its buttons and a clicker do.

use leptos::prelude::*;

use super::Route;
use crate::lesson::ask::{Ask, Verdict};
use crate::lesson::card::StepCard;
use crate::lesson::record::Guess;
use crate::text::messages::{card as msg, common};
use crate::text::{Text, t};
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Steps, Story, Visit};

#[derive(Clone, Copy)]
pub struct Narrator {
    story: Story,
    pub route: Route,
    /// `None` while the input is bad or a job is running.
    pub telling: Memo<Option<StepCard>>,
    settled: Memo<Option<Settled>>,
}

/// The question that the present step answers.
#[derive(Clone, PartialEq)]
struct Settled {
    step: String,
    ask: Ask,
    /// `None` if it was skipped.
    verdict: Option<Verdict>,
}

impl Settled {
    /// `None` unless the chapter's ending recalls this question.
    fn into_guess(self, scene: &str) -> Option<Guess> {
        Some(Guess {
            scene: scene.into(),
            step: self.step,
            is_right: self.verdict.as_ref().is_some_and(|verdict| verdict.is_right),
            truth: self.ask.truth(),
            question: self.ask.recap?,
            guess: self.verdict.map(|verdict| verdict.guess).unwrap_or_default(),
        })
    }
}

impl Narrator {
    pub fn new(entry: &'static Entry, story: Story, route: Route) -> Self {
        let telling = Memo::new(move |_| story.tell.run(story.steps.place()));
        let settled = Memo::new(move |_| settled(story, telling.read().as_ref()?));
        let narrator = Self { story, route, telling, settled };
        narrator.keep_record(entry);
        narrator
    }

    /// Only what the reader reached by themselves counts, not what a link opened.
    fn keep_record(self, entry: &'static Entry) {
        let address = Address::of_page();
        let visit = Visit::current();
        let is_following = Memo::new(move |_| visit.is_touched() && !visit.is_exploring());
        let is_finished = Memo::new(move |_| {
            let is_met = is_following.get() || self.steps().count() == 1;
            is_met && self.steps().is_at_end() && self.telling.read().is_some()
        });
        Effect::new(move || {
            if is_finished.get() {
                address.memory().change(|record| record.finish(entry.path));
            }
        });
        Effect::new(move || {
            let settled = self.settled.get().filter(|_| is_following.get());
            if let Some(guess) = settled.and_then(|settled| settled.into_guess(entry.path)) {
                address.memory().change(|record| record.note_guess(guess));
            }
        });
    }

    pub fn steps(self) -> Steps {
        self.story.steps
    }

    /// The question that the present step answers, with the name of the step that asked it.
    pub fn settled_question(self) -> Option<(String, Ask)> {
        self.settled.get().map(|settled| (settled.step, settled.ask))
    }

    pub fn verdict(self) -> Option<Verdict> {
        self.settled.read().as_ref()?.verdict.clone()
    }

    /// What the reader answered here before stepping back to it.
    pub fn earlier_answer(self) -> Option<String> {
        self.steps().answer_at(&self.steps().name_at(self.steps().place()))
    }

    /// The step as it would be told now. Buttons use this, since acts are not compared.
    pub fn current_card(self) -> Option<StepCard> {
        untrack(|| self.story.tell.run(self.steps().place()))
    }

    pub fn is_leaving(self) -> bool {
        self.steps().is_at_end() && self.telling.read().as_ref().is_none_or(|it| it.act.is_none())
    }

    pub fn onward_label(self) -> Text {
        let StepCard { onward, ask, .. } = self.telling.get().unwrap_or_default();
        let default = || match (self.is_leaving(), self.route.next()) {
            (true, Some(next)) => self.route.name_of(next),
            (true, None) => t!(msg::to_contents),
            _ if ask.is_some() && self.earlier_answer().is_none() => t!(msg::skip),
            _ => t!(common::next),
        };
        // A last step's own label speaks of the next scene on the main path, not in a lesson.
        onward.filter(|_| !(self.is_leaving() && self.route.is_planned())).unwrap_or_else(default)
    }

    /// One press of the big button, or of a clicker. Returns false at the end of the route.
    pub fn onward(self) -> bool {
        match self.current_card().and_then(|telling| telling.act) {
            Some(act) => act.run(),
            None if !untrack(|| self.steps().is_at_end()) => self.steps().forward(),
            None => match untrack(|| self.route.next()) {
                Some(next) => self.route.go_on_to(next),
                None => return false,
            },
        }
        true
    }

    pub fn back(self) {
        match untrack(|| (self.steps().place(), self.route.previous())) {
            (0, Some(previous)) => self.route.go_back_to(previous),
            (0, None) => {}
            _ => self.steps().back(),
        }
    }
}

fn settled(story: Story, telling: &StepCard) -> Option<Settled> {
    let Story { steps, tell } = story;
    let ask = match &telling.settles {
        Some(step) => steps.place_of(step).map(|place| (place, true)),
        None => steps.place().checked_sub(1).map(|place| (place, false)),
    };
    let (place, may_be_held) = ask?;
    let ask = tell.run(place)?.ask.filter(|ask| may_be_held || !ask.is_held)?;
    let step = steps.name_at(place);
    let verdict = steps.answer_at(&step).and_then(|given| ask.mark(&given));
    Some(Settled { step, ask, verdict })
}
