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

/// UNTIL MIGRATED
impl Param {
    pub fn new(key: &'static str, default: &'static str) -> Self {
        Self::declared(if key == "step" || key == "show-hands" {
            Key::view(key, default)
        } else {
            Key::input(key, default)
        })
    }

    pub fn subject(key: &'static str, default: &'static str) -> Self {
        Self::declared(Key::subject(key, default))
    }

    pub fn progress(key: &'static str, default: &'static str) -> Self {
        Self::declared(Key::progress(key, default))
    }

    pub fn per_step(key: &'static str, default: &'static str) -> Self {
        Self::declared(Key::per_step(key, default))
    }

    pub fn work(key: &'static str, default: &'static str) -> Self {
        Self::declared(Key::work(key, default))
    }

    pub fn declared(key: Key) -> Self {
        Visit::current().declare(&[key]);
        Self::of(key)
    }

    pub fn within_step(self) -> Self {
        Self { key: self.key.within_step(), ..self }
    }

    pub fn read<T: PartialEq + Send + Sync + 'static>(
        self,
        reader: impl Fn(&str) -> Result<T, Text> + Send + Sync + 'static,
    ) -> Reading<T> {
        Memo::new(move |_| reader(&self.text()))
    }

    pub fn chance(self) -> Reading<suckerbet::math::Probability> {
        reading(move |link| link.chance(self.key))
    }

    pub fn count(self, limits: std::ops::RangeInclusive<u64>) -> Reading<u64> {
        reading(move |link| link.count(self.key, limits.clone()))
    }

    pub fn one_of<T: Copy + PartialEq + Send + Sync>(
        self,
        options: &'static [(&'static str, T)],
    ) -> Reading<T> {
        reading(move |link| link.one_of(self.key, options))
    }

    pub fn or_else<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        reading: Reading<T>,
        fallback: T,
    ) -> Memo<T> {
        self.report(problem_of(reading));
        Memo::new(move |_| reading.get().unwrap_or_else(|_| fallback.clone()))
    }

    pub fn report(self, problem: Signal<Option<Text>>) {
        use crate::text::{messages::problems as msg, t};
        let notice =
            move || problem.get().map(|problem| t!(msg::bad_key, key = self.key.name, problem));
        self.visit.add_notice(Signal::derive(notice));
    }

    pub fn tally(self, max: u64) -> Memo<u64> {
        self.or_else(self.count(0..=max), 0)
    }

    pub fn switch(self) -> Memo<bool> {
        self.or_else(self.one_of(&[("on", true), ("off", false)]), self.key.default == "on")
    }
}
