use leptos::prelude::*;

use super::Visit;
use crate::lesson::act::Act;
use crate::lesson::key::Key;
use crate::lesson::reader::Reader;
use crate::text::Text;

/// What a key's text means, or the message that says what is wrong with it.
pub type Reading<T> = Memo<Result<T, Text>>;

/// Follows one of a story's readers, for the field that shows its value or its problem.
pub fn reading<T: PartialEq + Send + Sync + 'static>(
    read: impl Fn(&Reader) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let visit = Visit::current();
    Memo::new(move |_| visit.read(&read).0)
}

pub fn problem_of<T: Send + Sync + 'static>(reading: Reading<T>) -> Signal<Option<Text>> {
    Signal::derive(move || reading.read().as_ref().err().cloned())
}

/// A [`Key`] as a field holds it.
#[derive(Clone, Copy)]
pub struct Param {
    visit: Visit,
    pub key: Key,
    whole: Memo<Option<String>>,
}

impl From<Key> for Param {
    fn from(key: Key) -> Self {
        Self::of(key)
    }
}

impl Param {
    pub fn of(key: Key) -> Self {
        let visit = Visit::current();
        let whole = Memo::new(move |_| visit.link().read().get(key.name).map(str::to_owned));
        Self { visit, key, whole }
    }

    pub fn item(self, index: usize) -> Self {
        Self { key: self.key.item(index), ..self }
    }

    /// Whether the link has this key.
    pub fn is_set(self) -> bool {
        self.whole.read().is_some()
    }

    pub fn text(self) -> String {
        self.key.text_in(self.whole.read().as_deref()).to_owned()
    }

    /// The whole key, split at its commas.
    pub fn items(self) -> Vec<String> {
        Self { key: self.key.whole(), ..self }.text().split(',').map(str::to_owned).collect()
    }

    pub fn set(self, value: impl ToString) {
        self.visit.run(Act::new().set(self.key, value));
    }

    pub fn set_items(self, items: impl IntoIterator<Item = impl ToString>) {
        self.visit.run(Act::new().set_items(self.key, items));
    }

    pub fn set_switch(self, on: bool) {
        self.visit.run(Act::new().switch(self.key, on));
    }

    /// Back to the default.
    pub fn clear(self) {
        self.visit.run(Act::new().clear(self.key));
    }
}
