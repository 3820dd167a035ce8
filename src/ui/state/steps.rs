use std::sync::Arc;

use leptos::prelude::*;

use super::Visit;
use crate::lesson::script::Script;

/// The [`Script`] on screen, for views that go by a step's name and place.
#[derive(Clone, Copy)]
pub struct Steps {
    visit: Visit,
    script: Memo<Option<Arc<Script>>>,
    /// While the input is bad, these stay as they were.
    names: Memo<Vec<String>>,
    place: Memo<usize>,
}

impl Steps {
    /// `script` takes the place that the reader was at before.
    pub fn new(script: Box<dyn Fn(usize) -> Option<Script> + Send + Sync>) -> Self {
        let visit = Visit::current();
        let before = StoredValue::new(0);
        let follow = move |_: Option<&_>| {
            let script = script(before.get_value())?;
            before.set_value(script.place);
            Some(Arc::new(script))
        };
        let script = Memo::new_with_compare(follow, |_, _| true);
        let names = Memo::new(move |last: Option<&Vec<String>>| match &*script.read() {
            Some(script) => script.names.clone(),
            None => last.cloned().unwrap_or_default(),
        });
        let place =
            Memo::new(move |_| script.read().as_ref().map_or(before.get_value(), |it| it.place));
        let steps = Self { visit, script, names, place };
        visit.follow(steps);
        steps
    }

    /// `None` while the input is bad, or the first job is running.
    pub fn script(self) -> Option<Arc<Script>> {
        self.visit.track_change();
        self.script.try_get().flatten()
    }

    /// Counted from 0.
    pub fn place(self) -> usize {
        self.visit.track_step();
        self.place.get()
    }

    pub fn count(self) -> usize {
        self.names.read().len().max(1)
    }

    pub fn is_at_end(self) -> bool {
        self.place() + 1 == self.names.read().len()
    }

    pub fn name_at(self, place: usize) -> String {
        self.names.read().get(place).cloned().unwrap_or_default()
    }
}
