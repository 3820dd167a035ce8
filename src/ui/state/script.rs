use leptos::prelude::*;

use super::Steps;
use crate::lesson::card::{Step, StepCard};

/// A scene's run of steps. The figure is drawn from the step, so that a clicker, a button and a
/// link all reach the same state.
#[derive(Clone, Copy)]
pub struct Script<S: Step> {
    steps: Steps,
    list: Memo<Vec<S>>,
}

/// The steps with their words: what a scene gives to its frame.
#[derive(Clone, Copy)]
pub struct Story {
    pub steps: Steps,
    /// Tells the step at a place, unless the input is bad or a job is still running.
    pub tell: Callback<usize, Option<StepCard>>,
}

impl<S: Step> Script<S> {
    /// `list` gives the steps for the present inputs, and at least one even for bad inputs. Its
    /// last step asks nothing and shows every result.
    pub fn new(list: impl Fn() -> Vec<S> + Send + Sync + 'static) -> Self {
        Self::build(Memo::new(move |_| list()), Callback::new(|number| number))
    }

    /// For a scene whose steps were released as numbers. `alias` gives, for each number from 1,
    /// the step that shows the same results; one that is not in the list stands for the last.
    pub fn released(
        list: impl Fn() -> Vec<S> + Send + Sync + 'static,
        alias: impl Fn(usize) -> S + Send + Sync + 'static,
    ) -> Self {
        let list = Memo::new(move |_| list());
        let place = move |number| place_in(list, alias(number)).unwrap_or(usize::MAX);
        Self::build(list, Callback::new(place))
    }

    fn build(list: Memo<Vec<S>>, numbered: Callback<usize, usize>) -> Self {
        let names = Memo::new(move |_| list.get().into_iter().map(Step::name).collect());
        Self { steps: Steps::new(names, numbered), list }
    }

    pub fn step(self) -> S {
        let place = self.steps.place();
        self.list.read()[place]
    }

    /// Whether the reader is at `step` or past it. False for a step that these inputs lack.
    pub fn has_reached(self, step: S) -> bool {
        place_in(self.list, step).is_some_and(|place| self.steps.place() >= place)
    }

    pub fn is_at_end(self) -> bool {
        self.steps.is_at_end()
    }

    pub fn go_to(self, step: S) {
        untrack(|| place_in(self.list, step)).into_iter().for_each(|place| self.steps.go_to(place));
    }

    pub fn forward(self) {
        self.steps.forward();
    }

    /// What the reader answered at a step, as the link keeps it.
    pub fn answer_at(self, step: S) -> Option<String> {
        self.steps.answer_at(&step.name())
    }

    /// Answers the present step from the figure, and moves on.
    pub fn answer(self, value: impl ToString) {
        self.steps.answer(&value.to_string());
    }

    /// `tell` is the scene's one exhaustive function over its steps. It is also asked about earlier
    /// steps, for their verdicts, so it goes by its argument and never by [`Self::step`].
    pub fn told_by(self, tell: impl Fn(S) -> Option<StepCard> + Send + Sync + 'static) -> Story {
        let tell = move |place: usize| {
            let step = self.list.read().get(place).copied();
            tell(step?)
        };
        Story { steps: self.steps, tell: Callback::new(tell) }
    }
}

fn place_in<S: Step>(list: Memo<Vec<S>>, step: S) -> Option<usize> {
    list.read().iter().position(|&known| known == step)
}
