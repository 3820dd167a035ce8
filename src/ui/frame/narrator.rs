//! Runs a story: what the card says now, and what its buttons and a clicker do.

use leptos::prelude::*;

use super::Route;
use super::asking::Controls;
use crate::lesson::act::{Act, Errand};
use crate::lesson::ask::{Ask, Verdict};
use crate::lesson::card::StepCard;
use crate::lesson::guesses::Settled;
use crate::lesson::key::STEP;
use crate::text::messages::{card as msg, common, problems};
use crate::text::{Text, t};
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Steps, Visit};

#[derive(Clone, Copy)]
pub struct Narrator {
    visit: Visit,
    steps: Steps,
    pub route: Route,
    pub controls: Controls,
    /// Whether the input is bad. Nothing then moves on.
    pub is_stuck: Memo<bool>,
    /// `None` while the input is bad or a job is running.
    pub card: Memo<Option<StepCard>>,
    settled: Memo<Option<Settled>>,
    /// A label and a job that the big button has before its own.
    first: RwSignal<Option<(Text, Callback<()>)>>,
    /// The present step's answer, where the link does not hold it.
    own_answer: Option<Memo<Option<String>>>,
}

impl Narrator {
    pub fn new(
        entry: &'static Entry,
        steps: Steps,
        route: Route,
        is_stuck: Memo<bool>,
        controls: Controls,
    ) -> Self {
        let visit = Visit::current();
        let card = Memo::new(move |_| steps.script()?.card());
        let settled = Memo::new(move |_| steps.script()?.settled(card.read().as_ref()?));
        visit.add_notice(Signal::derive(move || {
            let is_unknown = !visit.is_touched() && !steps.script()?.is_found;
            let problem = t!(problems::bad_step);
            is_unknown.then(|| t!(problems::bad_key, key = STEP.name, problem))
        }));
        let (first, own_answer) = (RwSignal::new(None), None);
        let narrator =
            Self { visit, steps, route, controls, is_stuck, card, settled, first, own_answer };
        narrator.keep_record(entry);
        narrator
    }

    /// Only what the reader reached by themselves counts, not what a link opened.
    fn keep_record(self, entry: &'static Entry) {
        let Self { visit, steps, .. } = self;
        let address = Address::of_page();
        let is_following = Memo::new(move |_| visit.is_touched() && !visit.is_exploring());
        let is_finished = Memo::new(move |_| {
            let is_met = is_following.get() || steps.count() == 1;
            is_met && steps.is_at_end() && self.card.read().is_some()
        });
        Effect::new(move || {
            if is_finished.get() {
                address.memory().change(|record| record.finish(entry.path));
            }
        });
        Effect::new(move || {
            let settled = self.settled.get().filter(|_| is_following.get() && !visit.is_dragging());
            if let Some(guess) = settled.and_then(|settled| settled.into_guess(entry.path)) {
                address.memory().change(|record| record.note_guess(guess));
            }
        });
    }

    pub fn steps(self) -> Steps {
        self.steps
    }

    pub fn run(self, act: Act) {
        self.visit.run(act);
    }

    pub fn answered_by(self, answer: Memo<Option<String>>) -> Self {
        Self { own_answer: Some(answer), ..self }
    }

    /// Whether an answer goes to a class's vote, and gets no verdict yet.
    pub fn is_voting(self) -> bool {
        self.own_answer.is_some()
    }

    /// Gives the big button and the clicker a job before their own, or takes it away.
    pub fn put_first(self, job: Option<(Text, Callback<()>)>) {
        self.first.try_set(job);
    }

    pub fn has_first_job(self) -> bool {
        self.first.read().is_some()
    }

    /// The question that the present step answers, with the name of the step that asked it.
    pub fn settled_question(self) -> Option<(String, Ask)> {
        self.settled.get().map(|settled| (settled.step, settled.ask))
    }

    pub fn verdict(self) -> Option<Verdict> {
        let is_underway = self.card.read().as_ref()?.is_underway;
        self.settled.read().as_ref()?.verdict.clone().filter(|_| !is_underway)
    }

    /// What the reader answered here before stepping back to it.
    pub fn earlier_answer(self) -> Option<String> {
        if let Some(answer) = self.own_answer {
            return answer.get();
        }
        let script = self.steps.script()?;
        script.answer(script.place).map(str::to_owned)
    }

    pub fn is_leaving(self) -> bool {
        self.steps.is_at_end() && self.card.read().as_ref().is_none_or(|it| it.act.is_none())
    }

    pub fn onward_label(self) -> Text {
        if let Some((label, _)) = self.first.get() {
            return label;
        }
        let card = self.card.get().unwrap_or_default();
        let is_skippable = card.is_skippable();
        let default = || match (self.is_leaving(), self.route.next()) {
            (true, Some(next)) => self.route.name_of(next),
            (true, None) => t!(msg::to_contents),
            _ if is_skippable && self.earlier_answer().is_none() => t!(msg::skip),
            _ => t!(common::next),
        };
        // A last step's own label speaks of the next scene on the main path, not in a lesson.
        card.onward
            .filter(|_| !(self.is_leaving() && self.route.is_planned()))
            .unwrap_or_else(default)
    }

    /// One press of the big button, or of a clicker. Returns false at the end of the route.
    pub fn onward(self) -> bool {
        if let Some((_, job)) = self.first.get_untracked() {
            job.run(());
            return true;
        }
        let script = untrack(|| self.steps.script().filter(|_| !self.is_stuck.get()));
        let Some(script) = script.filter(|_| self.keeps_its_job(Self::onward_label)) else {
            return true;
        };
        match (script.onward(self.card.get_untracked().as_ref()), untrack(|| self.route.next())) {
            (Some(act), _) => self.run(act),
            (None, Some(next)) => self.route.go_on_to(next),
            (None, None) => return false,
        }
        true
    }

    pub fn aside(self, index: usize) {
        let aside =
            move |narrator: Self| narrator.card.get_untracked()?.asides.into_iter().nth(index);
        if self.keeps_its_job(|narrator| aside(narrator).map(|(label, _)| label)) {
            aside(self).into_iter().for_each(|(_, act)| self.run(act));
        }
    }

    /// Brings a moving figure to rest. If that gives the button another `label`, as the end of a
    /// match does, the press has done enough.
    fn keeps_its_job<T: PartialEq>(self, label: impl Fn(Self) -> T) -> bool {
        let before = untrack(|| label(self));
        self.visit.run_errand(Errand::Hurry);
        untrack(|| label(self)) == before
    }

    pub fn back(self) {
        match untrack(|| (self.steps.place() > 0 && !self.is_stuck.get(), self.route.previous())) {
            (true, _) => self.run(Act::new().back()),
            (false, Some(previous)) => self.route.go_back_to(previous),
            (false, None) => {}
        }
    }
}
