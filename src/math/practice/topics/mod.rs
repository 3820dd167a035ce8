//! The kinds of exercise. A new kind is a file in this folder, and its place in [`TOPICS`].

mod counterexample;
mod cycle;
mod exam;
mod first_edition;
mod purses;
mod story;
mod wait;

use std::fmt;
use std::str::FromStr;

use super::{AssignmentError, Kind, Level, Problem, SetError};
use crate::input::is_space;

/// Every kind, in the order in which a set presents them.
const TOPICS: &[&dyn Topic] = &[
    &Kind::Correlation,
    &Kind::Odds,
    &Kind::Beat,
    &Kind::States,
    &wait::Wait,
    &Kind::Unbeatable,
    &Kind::Table,
    &cycle::Cycle,
    &purses::Purses,
    &counterexample::Counterexample,
    &Kind::Host,
    &Kind::Unknown,
    &story::Stories,
    &Kind::Split,
    &Kind::Choice,
    &exam::Exam,
];

/// A kind of exercise.
pub trait Topic: fmt::Debug + Sync {
    /// The name as a link writes it.
    fn name(&self) -> &'static str;

    /// The chapter that teaches it, as a link writes it.
    fn chapter(&self) -> &'static str;

    /// The edition that brought it in. It must not join one that has been released, or `all` would
    /// change its meaning in teachers' links.
    fn since(&self) -> Edition;

    /// Every problem at a level. Links name problems by their places here, so the list never changes.
    fn problems(&self, level: Level) -> Vec<Problem>;
}

impl PartialEq for dyn Topic {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for dyn Topic {}

/// Which kinds there are, and how variants are dealt. An edition never changes once released.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Edition {
    /// What a link with no `edition` means.
    #[default]
    First = 1,
    /// Adds waiting times and Bayes stories, and keeps variants further apart.
    Second = 2,
    /// Adds cycles, the gamblers' purses, counterexamples and exam questions.
    Third = 3,
}

impl Edition {
    /// The edition for a new set.
    pub const LATEST: Self = Self::Third;

    /// Its kinds, in the order in which a set presents them.
    pub fn topics(self) -> Vec<&'static dyn Topic> {
        TOPICS.iter().copied().filter(|topic| topic.since() <= self).collect()
    }

    /// Reads kinds joined by commas. A chapter's name stands for its kinds, and `all` for all.
    pub fn read_topics(self, text: &str) -> Result<Vec<&'static dyn Topic>, AssignmentError> {
        read_named(text, &self.topics(), |topic| [topic.name(), topic.chapter()])
    }
}

impl FromStr for Edition {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let is_named = |edition: &Self| edition.to_string() == text.trim_matches(is_space);
        [Self::First, Self::Second, Self::Third]
            .into_iter()
            .find(is_named)
            .ok_or(SetError::UnknownEdition)
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// Those of `all` that the text names, in their own order.
pub(super) fn read_named<T: Copy>(
    text: &str,
    all: &[T],
    names_of: fn(T) -> [&'static str; 2],
) -> Result<Vec<T>, AssignmentError> {
    let names = text.split(',').map(|name| name.trim_matches(is_space));
    let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    let fits = |kind: T, name: &str| {
        names_of(kind).iter().chain(&["all"]).any(|own| own.eq_ignore_ascii_case(name))
    };
    if let Some(name) = names.iter().find(|name| !all.iter().any(|&kind| fits(kind, name))) {
        return Err(AssignmentError::UnknownKind((*name).to_owned()));
    }
    Ok(all.iter().copied().filter(|&kind| names.iter().any(|name| fits(kind, name))).collect())
}
