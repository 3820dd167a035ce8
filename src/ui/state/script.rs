//! UNTIL MIGRATED

use std::sync::Arc;

use leptos::prelude::*;

use super::{Narration, Param, Steps, Visit};
use crate::lesson::act::Act;
use crate::lesson::answers::answer_at;
use crate::lesson::card::{Step, StepCard};
use crate::lesson::key::SAID;
use crate::lesson::script::{self, locate};
use crate::ui::scenes::Entry;

#[derive(Clone, Copy)]
pub struct Script<S: Step> {
    visit: Visit,
    said: Param,
    steps: Steps,
    list: Memo<Vec<S>>,
    tell: StoredValue<Option<Callback<usize, Option<StepCard>>>>,
}

impl<S: Step> Script<S> {
    pub fn new(list: impl Fn() -> Vec<S> + Send + Sync + 'static) -> Self {
        Self::build(Memo::new(move |_| list()), Callback::new(|_| None))
    }

    pub fn released(
        list: impl Fn() -> Vec<S> + Send + Sync + 'static,
        alias: impl Fn(usize) -> S + Send + Sync + 'static,
    ) -> Self {
        Self::build(Memo::new(move |_| list()), Callback::new(move |it| Some(alias(it).name())))
    }

    fn build(list: Memo<Vec<S>>, numbered: Callback<usize, Option<String>>) -> Self {
        let visit = Visit::current();
        let scene = expect_context::<&'static Entry>().path;
        let tell = StoredValue::new(None::<Callback<usize, Option<StepCard>>>);
        let steps = Steps::new(Box::new(move |before| {
            let link = visit.link().get();
            let names = Vec::from_iter(list.get().into_iter().map(Step::name));
            let opens_at_end = crate::lesson::reader::is_figure_alone(&link);
            let found = locate(scene, &link, &names, opens_at_end, &|it| numbered.run(it));
            Some(script::Script {
                scene,
                link,
                place: found.unwrap_or(before).min(names.len() - 1),
                is_found: found.is_some(),
                opens_at_end,
                names,
                cards: Arc::new(move |place| tell.get_value()?.run(place)),
            })
        }));
        Self { visit, said: Param::of(SAID), steps, list, tell }
    }

    pub fn step(self) -> S {
        let place = self.steps.place();
        self.list.read()[place]
    }

    pub fn has_reached(self, step: S) -> bool {
        let place = self.list.read().iter().position(|&known| known == step);
        place.is_some_and(|place| self.steps.place() >= place)
    }

    pub fn is_at_end(self) -> bool {
        self.steps.is_at_end()
    }

    pub fn go_to(self, step: S) {
        if self.list.read_untracked().contains(&step) {
            self.visit.run(Act::new().go_to(step));
        }
    }

    pub fn forward(self) {
        self.visit.run(Act::new().forward());
    }

    pub fn answer_at(self, step: S) -> Option<String> {
        answer_at(&self.said.text(), &step.name()).map(str::to_owned)
    }

    pub fn answer(self, value: impl ToString) {
        self.visit.run(Act::new().answer(value));
    }

    pub fn told_by(
        self,
        tell: impl Fn(S) -> Option<StepCard> + Send + Sync + 'static,
    ) -> Narration {
        let tell = move |place: usize| {
            let step = self.list.read().get(place).copied();
            tell(step?)
        };
        self.tell.set_value(Some(Callback::new(tell)));
        Narration {
            steps: self.steps,
            problem: Signal::stored(None),
            summary: Signal::default(),
            carried: Callback::new(|()| Vec::new()),
        }
    }
}
