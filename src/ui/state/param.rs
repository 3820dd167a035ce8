use std::ops::RangeInclusive;

use leptos::prelude::*;
use suckerbet::input::read_count;
use suckerbet::math::Probability;

use super::Visit;
use crate::ui::messages::problems as msg;
use crate::ui::text::{Text, chance_problem, count_problem, t};

/// What a key's text means, or the message that says what is wrong with it.
pub type Reading<T> = Memo<Result<T, Text>>;

/// One key of the link, or one item of a key that holds a list. It keeps text, good or bad, so
/// that a field and a link go through the same reader.
#[derive(Clone, Copy)]
pub struct Param {
    visit: Visit,
    key: &'static str,
    default: &'static str,
    item: Option<usize>,
    whole: Memo<Option<String>>,
}

impl Param {
    /// A key that holds an input of the scene.
    pub fn new(key: &'static str, default: &'static str) -> Self {
        let visit = Visit::current();
        let whole = Memo::new(move |_| visit.link().read().get(key).map(str::to_owned));
        Self { visit, key, default, item: None, whole }
    }

    /// A key that records what has been played or revealed. A link shared "from the start" leaves
    /// it out, and stepping back or restarting clears it.
    pub fn progress(key: &'static str, default: &'static str) -> Self {
        Visit::current().add_progress_key(key);
        Self::new(key, default)
    }

    /// A key that holds the student's own work. A link shared "from the start" leaves it out, but
    /// no step clears it.
    pub fn work(key: &'static str, default: &'static str) -> Self {
        Visit::current().add_work_key(key);
        Self::new(key, default)
    }

    /// One item of the list that this key holds; empty if the list is shorter.
    pub fn item(self, index: usize) -> Self {
        Self { item: Some(index), ..self }
    }

    /// Whether the link has this key.
    pub fn is_set(self) -> bool {
        self.whole.read().is_some()
    }

    pub fn text(self) -> String {
        match self.item {
            Some(index) => self.items().into_iter().nth(index).unwrap_or_default(),
            None => self.whole.get().unwrap_or_else(|| self.default.to_owned()),
        }
    }

    /// The whole key, split at its commas.
    pub fn items(self) -> Vec<String> {
        self.whole.read().as_deref().unwrap_or(self.default).split(',').map(str::to_owned).collect()
    }

    pub fn set(self, value: impl ToString) {
        self.set_text(value.to_string());
    }

    fn set_text(self, text: String) {
        let Some(index) = self.item else {
            return self.visit.set(self.key, Some(text).filter(|text| text != self.default));
        };
        let mut items = untrack(|| self.items());
        items.resize(items.len().max(index + 1), String::new());
        // A comma would split the item in two. Its wide twin still reads as a decimal comma.
        items[index] = text.replace(',', "，");
        self.set_items(items);
    }

    pub fn set_items(self, items: impl IntoIterator<Item = impl ToString>) {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        Self { item: None, ..self }.set_text(items.join(","));
    }

    /// Back to the default.
    pub fn clear(self) {
        self.visit.set(self.key, None);
    }

    /// Reads the text whenever it changes. The scene shows the problem beside a field.
    pub fn read<T: PartialEq + Send + Sync + 'static>(
        self,
        reader: impl Fn(&str) -> Result<T, Text> + Send + Sync + 'static,
    ) -> Reading<T> {
        Memo::new(move |_| reader(&self.text()))
    }

    pub fn chance(self) -> Reading<Probability> {
        self.read(|text| text.parse().map_err(chance_problem))
    }

    pub fn count(self, limits: RangeInclusive<u64>) -> Reading<u64> {
        self.read(move |text| read_count(text, limits.clone()).map_err(count_problem))
    }

    /// Reads one of a few names, in any letter case.
    pub fn one_of<T: Copy + PartialEq + Send + Sync>(
        self,
        options: &'static [(&'static str, T)],
    ) -> Reading<T> {
        self.read(move |text| {
            let found = options.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
            found.map(|&(_, value)| value).ok_or_else(|| {
                t!(
                    msg::not_an_option,
                    options = Text::join(options.iter().map(|&(name, _)| name.into()), ", ")
                )
            })
        })
    }

    /// For a key with no field: if the link has it wrong, the page says so and uses `fallback`.
    pub fn or_else<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        reading: Reading<T>,
        fallback: T,
    ) -> Memo<T> {
        self.report(Signal::derive(move || reading.read().as_ref().err().cloned()));
        Memo::new(move |_| reading.get().unwrap_or_else(|_| fallback.clone()))
    }

    fn report(self, problem: Signal<Option<Text>>) {
        let notice = move || problem.get().map(|problem| t!(msg::bad_key, key = self.key, problem));
        self.visit.add_notice(Signal::derive(notice));
    }

    /// A count with no field, such as the games played so far; 0 if the link has it wrong.
    pub fn tally(self, max: u64) -> Memo<u64> {
        self.or_else(self.count(0..=max), 0)
    }

    /// A key that is `on` or `off`.
    pub fn switch(self) -> Memo<bool> {
        self.or_else(self.one_of(&[("on", true), ("off", false)]), self.default == "on")
    }

    pub fn set_switch(self, on: bool) {
        self.set(if on { "on" } else { "off" });
    }
}
