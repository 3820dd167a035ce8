use super::key::Key;
use super::{Hint, Verdict};
use crate::input::NumberError;
use crate::math::Fraction;
use crate::math::bridge::Holding;
use crate::math::monty::{Door, HostName};
use crate::math::penney::{Face, Word, WordError};

/// What one blank asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The digits of the correlation.
    Digits,
    /// The correlation's polynomial at 1/2.
    Value,
    /// The odds of B over A.
    Odds,
    /// The chance that the first of these words comes before the second.
    Wins([Word; 2]),
    /// A reply to this word.
    Reply(Word),
    /// The chance of the best reply.
    ReplyChance,
    /// A's chance from this state.
    From(Vec<Face>),
    /// The chance that the car is behind this door.
    Car(Door),
    /// The chance that the host is this one.
    Host(HostName),
    /// The chance that West has so many of the missing cards.
    Split(usize),
    /// The chance that West has just these of the missing cards.
    Layout(Holding),
    /// The chance that the finesse wins.
    Finesse,
}

/// An answer, right or wrong, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A row of 0s and 1s.
    Digits(String),
    /// A chance, or another exact number.
    Number(Fraction),
    /// Wins divided by losses.
    Odds(Fraction),
    /// A coin word.
    Word(Word),
}

/// Why an answer could not be marked. It costs the student nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    /// It is not a number, or not a chance.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// It is not odds.
    #[error("odds are written like 2:1")]
    Odds,
    /// It is not this many digits, each 0 or 1.
    #[error("the correlation has {0} digits, each 0 or 1")]
    Digits(usize),
    /// It is not a word.
    #[error(transparent)]
    Word(#[from] WordError),
    /// It is the word that it should answer, or does not have this many letters.
    #[error("a reply is a different word of {0} letters")]
    NotAReply(usize),
}

/// What an answer earns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It equals a right answer, in whatever form.
    Right,
    /// It is the right answer, rounded or cut off.
    Close,
    /// It is wrong, probably for this reason.
    Wrong(Hint),
}

/// One blank of an exercise, which knows its right answers and its typical wrong ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    ask: Ask,
    pub(super) key: Key<Hint>,
}

impl Part {
    pub(super) fn new(ask: Ask, answers: Vec<Answer>) -> Self {
        let mut key = Key::new(answers, ask != Ask::Value);
        if let Ask::Reply(word) = &ask {
            key.rival = Some(word.clone());
        }
        Self { ask, key }
    }

    pub(super) fn number(ask: Ask, value: &Fraction) -> Self {
        Self::new(ask, vec![Answer::Number(value.clone())])
    }

    pub(super) fn trap_answer(mut self, wrong: Answer, hint: Hint) -> Self {
        self.key.trap(wrong, hint);
        self
    }

    pub(super) fn trap(self, wrong: Fraction, hint: Hint) -> Self {
        let form = if self.ask == Ask::Odds { Answer::Odds } else { Answer::Number };
        self.trap_answer(form(wrong), hint)
    }

    /// Sets the hint for a wrong answer that is not typical.
    pub(super) fn otherwise(mut self, hint: Hint) -> Self {
        self.key.otherwise = hint;
        self
    }

    /// What it asks for.
    pub fn ask(&self) -> &Ask {
        &self.ask
    }

    /// The right answers. Only a reply can have more than one.
    pub fn answers(&self) -> &[Answer] {
        &self.key.answers
    }

    /// The typical wrong answers, each with its hint.
    pub fn traps(&self) -> &[(Answer, Hint)] {
        &self.key.traps
    }

    /// Reads what was typed, without saying whether it is right.
    pub fn read(&self, typed: &str) -> Result<Answer, AnswerError> {
        self.key.read(typed)
    }

    /// Marks what was typed.
    pub fn mark(&self, typed: &str) -> Result<Mark, AnswerError> {
        Ok(match self.key.mark(typed)? {
            Verdict::Right => Mark::Right,
            Verdict::Close => Mark::Close,
            Verdict::Wrong(hint) => Mark::Wrong(hint),
        })
    }
}
