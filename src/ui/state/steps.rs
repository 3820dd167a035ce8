use leptos::prelude::*;
use suckerbet::input::read_count;

use super::{Param, Visit};
use crate::lesson::answers::{answer_at, with_answer};
use crate::text::messages::problems as msg;
use crate::text::t;

/// A scene's steps by name and place, as the frame sees them. A scene has a typed
/// [`Script`](super::Script) in front of this.
#[derive(Clone, Copy)]
pub struct Steps {
    visit: Visit,
    said: Param,
    names: Memo<Vec<String>>,
    place: Memo<usize>,
}

impl Steps {
    /// `numbered` gives the place that a number in a link stands for.
    pub(super) fn new(names: Memo<Vec<String>>, numbered: Callback<usize, usize>) -> Self {
        let visit = Visit::current();
        let key = Param::new("step", "");
        let found = Memo::new(move |_| {
            let asked = key.text().trim().to_ascii_lowercase();
            match (asked.as_str(), read_count(&asked, 0..=u64::MAX)) {
                ("", _) if visit.is_exploring() => Some(usize::MAX),
                ("", _) | (_, Ok(0)) => Some(0),
                ("last", _) => Some(usize::MAX),
                (_, Ok(number)) => Some(numbered.run(number.try_into().unwrap_or(usize::MAX))),
                _ => names.read().iter().position(|name| *name == asked),
            }
        });
        // A slider can take the present step out of the list. The reader then stays near it.
        let place = Memo::new(move |before: Option<&usize>| {
            let place = found.get().or(before.copied()).unwrap_or(0);
            place.min(names.read().len().saturating_sub(1))
        });
        let is_unknown = move || found.get().is_none() && !visit.is_touched();
        key.report(Signal::derive(move || is_unknown().then(|| t!(msg::bad_step))));
        Self { visit, said: Param::progress("said", ""), names, place }
    }

    /// Counted from 0.
    pub fn place(self) -> usize {
        self.visit.track_step();
        self.place.get()
    }

    pub fn count(self) -> usize {
        self.names.read().len()
    }

    pub fn is_at_end(self) -> bool {
        self.place() + 1 >= self.count()
    }

    pub fn name_at(self, place: usize) -> String {
        self.names.read().get(place).cloned().unwrap_or_default()
    }

    pub fn place_of(self, name: &str) -> Option<usize> {
        self.names.read().iter().position(|known| known == name)
    }

    /// The end is written as `last`, so that it stays the end when a slider changes the list.
    pub fn go_to(self, place: usize) {
        let name = untrack(|| match place {
            0 => None,
            _ if place + 1 >= self.count() => Some("last".into()),
            _ => Some(self.name_at(place)),
        });
        self.visit.set_step(name);
    }

    pub fn forward(self) {
        self.go_to(self.place.get_untracked() + 1);
    }

    pub fn back(self) {
        self.go_to(self.place.get_untracked().saturating_sub(1));
    }

    pub fn answer_at(self, name: &str) -> Option<String> {
        answer_at(&self.said.text(), name).map(str::to_owned)
    }

    /// Keeps an answer to the present step, and moves on.
    pub fn answer(self, answer: &str) {
        let said = untrack(|| with_answer(&self.said.text(), &self.name_at(self.place()), answer));
        self.said.set(said);
        self.forward();
    }
}
