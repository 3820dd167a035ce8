use leptos::prelude::*;
use suckerbet::input::read_count;

use super::{Param, Visit};
use crate::ui::messages::problems as msg;
use crate::ui::text::t;

/// A scene's finite run of steps, from 0 to a last one. The figure is drawn from the step, so
/// that a clicker, a button and a link all reach the same state.
#[derive(Clone, Copy)]
pub struct Script {
    visit: Visit,
    param: Param,
    last: Memo<usize>,
    step: Memo<usize>,
}

impl Script {
    /// `last` gives the number of the last step, which may depend on the inputs.
    pub fn new(last: impl Fn() -> usize + Send + Sync + 'static) -> Self {
        Self::ending_at(Memo::new(move |_| last()))
    }

    fn ending_at(last: Memo<usize>) -> Self {
        let param = Param::new("step", "0");
        let asked = param.read(|text| match text.trim().eq_ignore_ascii_case("last") {
            true => Ok(u64::MAX),
            false => read_count(text, 0..=u64::MAX).map_err(|_| t!(msg::bad_step)),
        });
        let asked = param.or_else(asked, 0);
        let step = Memo::new(move |_| asked.get().min(last.get() as u64) as usize);
        Self { visit: Visit::current(), param, last, step }
    }

    pub fn step(self) -> usize {
        self.step.get()
    }

    pub fn last(self) -> usize {
        self.last.get()
    }

    pub fn is_done(self) -> bool {
        self.step() == self.last()
    }

    /// The end is written as `last`, so that it stays the end when the inputs change.
    pub fn go_to(self, step: usize) {
        if step > 0 && step >= self.last.get_untracked() {
            self.param.set("last")
        } else {
            self.param.set(step)
        }
    }

    pub fn forward(self) {
        self.go_to(self.step.get_untracked() + 1);
    }

    /// Also clears the scene's progress keys, which would otherwise hold the figure where it is.
    pub fn back(self) {
        self.go_to(self.step.get_untracked().saturating_sub(1));
        self.visit.clear_progress();
    }

    pub fn restart(self) {
        self.go_to(0);
        self.visit.clear_progress();
    }
}
