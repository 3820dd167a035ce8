//! An exercise of any kind, as the page sees it.

use super::key::Key;
use super::spelling::spellings;
use super::{Answer, AnswerError, Phrase, Topic, Verdict};
use crate::math::Fraction;

/// What is given, and the blanks to fill in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    topic: &'static dyn Topic,
    givens: Phrase,
    blanks: Vec<Blank>,
}

impl Problem {
    /// A problem with at least one blank.
    pub fn new(topic: &'static dyn Topic, givens: Phrase, blanks: Vec<Blank>) -> Self {
        Self { topic, givens, blanks }
    }

    /// Its kind.
    pub fn topic(&self) -> &'static dyn Topic {
        self.topic
    }

    /// What is given. The keys are those that the scenes read, so [`Phrase::link_to`] opens any
    /// scene that works this problem out.
    pub fn givens(&self) -> &Phrase {
        &self.givens
    }

    /// What is asked.
    pub fn blanks(&self) -> &[Blank] {
        &self.blanks
    }
}

/// One question, which knows its right answers and its typical wrong ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blank {
    pub(super) ask: Phrase,
    pub(super) key: Key<Phrase>,
}

impl Blank {
    /// A blank for a probability.
    pub fn chance(ask: Phrase, right: Fraction) -> Self {
        Self { ask, key: Key::new(vec![Answer::Number(right)], true) }
    }

    /// A blank for a number of any size.
    pub fn number(ask: Phrase, right: Fraction) -> Self {
        Self { ask, key: Key::new(vec![Answer::Number(right)], false) }
    }

    /// Adds a typical wrong number, unless it happens to be right or has a hint already.
    pub fn trap(mut self, wrong: Fraction, hint: impl Into<Phrase>) -> Self {
        self.key.trap(Answer::Number(wrong), hint.into());
        self
    }

    /// What it asks for.
    pub fn ask(&self) -> &Phrase {
        &self.ask
    }

    /// The right answers. Only a reply can have more than one.
    pub fn answers(&self) -> &[Answer] {
        &self.key.answers
    }

    /// The typical wrong answers, each with its hint.
    pub fn traps(&self) -> &[(Answer, Phrase)] {
        &self.key.traps
    }

    /// Reads what was typed, without saying whether it is right.
    pub fn read(&self, typed: &str) -> Result<Answer, AnswerError> {
        self.key.read(typed)
    }

    /// Marks what was typed.
    pub fn mark(&self, typed: &str) -> Result<Verdict, AnswerError> {
        self.key.mark(typed)
    }

    /// The usual ways to type a right answer, the plainest first, for a quiz that matches literal
    /// text and ignores case.
    pub fn right_spellings(&self) -> Vec<String> {
        self.answers().iter().flat_map(|answer| self.spelled(answer, Verdict::Right)).collect()
    }

    /// The same for each typical wrong answer, with its hint.
    pub fn wrong_spellings(&self) -> Vec<(Vec<String>, &Phrase)> {
        let traps = self.traps().iter();
        traps
            .map(|(wrong, hint)| (self.spelled(wrong, Verdict::Wrong(hint.clone())), hint))
            .collect()
    }

    /// Only the spellings that earn this verdict here, so that a quiz never disagrees with the app.
    fn spelled(&self, answer: &Answer, verdict: Verdict) -> Vec<String> {
        let mut spellings = spellings(answer);
        spellings.retain(|spelling| self.mark(spelling).as_ref() == Ok(&verdict));
        spellings
    }
}
