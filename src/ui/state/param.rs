use std::ops::RangeInclusive;

use leptos::prelude::*;
use suckerbet::input::interpret_count;
use suckerbet::math::Probability;

use super::Visit;
use super::visit::Role;
use crate::text::messages::problems as msg;
use crate::text::{Text, chance_problem, count_problem, number_refusal, t};

/// What a key's text means, or the message that says what is wrong with it.
pub type Reading<T> = Memo<Result<T, Text>>;

pub fn problem_of<T: Send + Sync + 'static>(reading: Reading<T>) -> Signal<Option<Text>> {
    Signal::derive(move || reading.read().as_ref().err().cloned())
}

/// One key of the link, or one item of a key that holds a list. It keeps text, good or bad, so
/// that a field and a link go through the same reader.
#[derive(Clone, Copy)]
pub struct Param {
    visit: Visit,
    key: &'static str,
    default: &'static str,
    role: Role,
    item: Option<usize>,
    whole: Memo<Option<String>>,
}

impl Param {
    /// An input that only updates what is shown, as a slider does.
    pub fn new(key: &'static str, default: &'static str) -> Self {
        Self::with_role(key, default, Role::Setting)
    }

    /// What the scene is about: its words, cards or host. A change starts the scene afresh, with
    /// its questions open again, and offers an Undo.
    pub fn subject(key: &'static str, default: &'static str) -> Self {
        Self::with_role(key, default, Role::Subject)
    }

    /// What has been played or entered. A fresh start clears it, and stepping never does.
    pub fn progress(key: &'static str, default: &'static str) -> Self {
        Self::with_role(key, default, Role::Progress)
    }

    /// What was picked or opened within one step. Any other step clears it.
    pub fn per_step(key: &'static str, default: &'static str) -> Self {
        Self::with_role(key, default, Role::PerStep)
    }

    /// Homework. Nothing clears it, though a link shared "from the start" leaves it out.
    pub fn work(key: &'static str, default: &'static str) -> Self {
        Self::with_role(key, default, Role::Work)
    }

    fn with_role(key: &'static str, default: &'static str, role: Role) -> Self {
        let visit = Visit::current();
        visit.declare(key, role);
        let whole = Memo::new(move |_| visit.link().read().get(key).map(str::to_owned));
        Self { visit, key, default, role, item: None, whole }
    }

    /// The same key, for a step that itself asks for a new subject: setting it clears nothing.
    pub fn within_step(self) -> Self {
        Self { role: Role::Setting, ..self }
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
            if text != untrack(|| self.text()) {
                self.visit.set(self.key, self.role, Some(text).filter(|text| text != self.default));
            }
            return;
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
        self.visit.set(self.key, self.role, None);
    }

    /// Reads the text whenever it changes. The scene shows the problem beside a field.
    pub fn read<T: PartialEq + Send + Sync + 'static>(
        self,
        reader: impl Fn(&str) -> Result<T, Text> + Send + Sync + 'static,
    ) -> Reading<T> {
        Memo::new(move |_| reader(&self.text()))
    }

    pub fn chance(self) -> Reading<Probability> {
        self.read(|text| match Probability::interpret(text) {
            Ok(read) => Ok(read.value),
            Err(refusal) => Err(number_refusal(refusal, chance_problem)),
        })
    }

    pub fn count(self, limits: RangeInclusive<u64>) -> Reading<u64> {
        self.read(move |text| match interpret_count(text, limits.clone()) {
            Ok(read) => Ok(read.value),
            Err(refusal) => Err(number_refusal(refusal, count_problem)),
        })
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
        self.report(problem_of(reading));
        Memo::new(move |_| reading.get().unwrap_or_else(|_| fallback.clone()))
    }

    /// Tells the reader that the link has this key wrong, while there is a `problem`.
    pub fn report(self, problem: Signal<Option<Text>>) {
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
