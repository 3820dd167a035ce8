//! An exercise of any kind, as the page sees it.

use super::key::Key;
use super::spelling::spellings;
use super::{Answer, AnswerError, Phrase, Topic, Verdict};
use crate::math::Fraction;
use crate::math::penney::Word;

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

    /// What is given. Where a scene works this problem out, the keys are those that it reads, so
    /// [`Phrase::link_to`] opens it. A question for the lab is in its blank's [`ask`](Blank::ask).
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

    /// A blank for odds, given as the first side divided by the second.
    pub fn odds(ask: Phrase, right: Fraction) -> Self {
        Self { ask, key: Key::new(vec![Answer::Odds(right)], false) }
    }

    /// A blank for a word. `judged` has every word of one length, with what is wrong with it if
    /// anything is. `None` if no word is right.
    pub(super) fn word(
        ask: Phrase,
        judged: impl Iterator<Item = (Word, Option<Phrase>)>,
    ) -> Option<Self> {
        let mut key = Key::new(Vec::new(), false);
        for (word, fault) in judged {
            match fault {
                Some(hint) => key.traps.push((Answer::Word(word), hint)),
                None => key.answers.push(Answer::Word(word)),
            }
        }
        (!key.answers.is_empty()).then_some(Self { ask, key })
    }

    /// Adds a typical wrong number or odds, unless it happens to be right or has a hint already.
    pub fn trap(mut self, wrong: Fraction, hint: impl Into<Phrase>) -> Self {
        let is_odds = matches!(self.key.answers[0], Answer::Odds(_));
        let wrong = if is_odds { Answer::Odds(wrong) } else { Answer::Number(wrong) };
        self.key.trap(wrong, hint.into());
        self
    }

    /// Sets the hint for a wrong answer that is not typical, where the kind's method does not fit.
    pub(super) fn otherwise(mut self, hint: Phrase) -> Self {
        self.key.otherwise = hint;
        self
    }

    /// What it asks for.
    pub fn ask(&self) -> &Phrase {
        &self.ask
    }

    /// The right answers. Only a word can have more than one.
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
