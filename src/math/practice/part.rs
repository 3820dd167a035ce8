use super::rounding::Rounding;
use super::{Hint, Odds, penney};
use crate::input::{NumberError, is_separator, read_number};
use crate::math::bridge::Holding;
use crate::math::monty::{Door, HostName};
use crate::math::penney::{Face, Word, WordError};
use crate::math::{Fraction, Probability};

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
    /// It is the right answer, correctly rounded.
    Close,
    /// It is wrong, probably for this reason.
    Wrong(Hint),
}

/// One blank of an exercise, which knows its right answers and its typical wrong ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    ask: Ask,
    answers: Vec<Answer>,
    traps: Vec<(Answer, Hint)>,
    otherwise: Hint,
}

impl Part {
    pub(super) fn new(ask: Ask, answers: Vec<Answer>) -> Self {
        Self { ask, answers, traps: Vec::new(), otherwise: Hint::Method }
    }

    pub(super) fn number(ask: Ask, value: &Fraction) -> Self {
        Self::new(ask, vec![Answer::Number(value.clone())])
    }

    /// Adds a typical wrong answer, unless it happens to be right or has a hint already.
    pub(super) fn trap_answer(mut self, wrong: Answer, hint: Hint) -> Self {
        if !self.answers.contains(&wrong) && self.hint_for(&wrong).is_none() {
            self.traps.push((wrong, hint));
        }
        self
    }

    pub(super) fn trap(self, wrong: Fraction, hint: Hint) -> Self {
        let form = if self.ask == Ask::Odds { Answer::Odds } else { Answer::Number };
        self.trap_answer(form(wrong), hint)
    }

    /// Sets the hint for a wrong answer that is not typical.
    pub(super) fn otherwise(self, hint: Hint) -> Self {
        Self { otherwise: hint, ..self }
    }

    /// What it asks for.
    pub fn ask(&self) -> &Ask {
        &self.ask
    }

    /// The right answers. Only a reply can have more than one.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// The typical wrong answers, each with its hint.
    pub fn traps(&self) -> &[(Answer, Hint)] {
        &self.traps
    }

    /// Reads what was typed, without saying whether it is right.
    pub fn read(&self, typed: &str) -> Result<Answer, AnswerError> {
        Ok(match &self.answers[0] {
            Answer::Digits(right) => {
                let is_digit = |c: &char| !is_separator(*c) && *c != ',';
                let digits: String = typed.chars().filter(is_digit).collect();
                if digits.len() != right.len() || digits.contains(|c| c != '0' && c != '1') {
                    return Err(AnswerError::Digits(right.len()));
                }
                Answer::Digits(digits)
            }
            Answer::Number(_) => {
                let value = read_number(typed)?;
                let fits = self.ask == Ask::Value || Probability::try_from(value.clone()).is_ok();
                let answer = Answer::Number(value);
                if !fits && self.hint_for(&answer).is_none() {
                    return Err(NumberError::NotAChance.into());
                }
                answer
            }
            Answer::Odds(_) => {
                Answer::Odds(typed.parse::<Odds>().map_err(|_| AnswerError::Odds)?.ratio().clone())
            }
            Answer::Word(right) => {
                let word: Word = typed.parse()?;
                if word.letters() != right.letters() || self.ask == Ask::Reply(word.clone()) {
                    return Err(AnswerError::NotAReply(right.letters()));
                }
                Answer::Word(word)
            }
        })
    }

    /// Marks what was typed.
    pub fn mark(&self, typed: &str) -> Result<Mark, AnswerError> {
        let answer = self.read(typed)?;
        if self.answers.contains(&answer) {
            return Ok(Mark::Right);
        }
        let rounding = match &self.answers[0] {
            Answer::Number(exact) => Rounding::of(typed, exact),
            Answer::Odds(exact) => Rounding::of_odds(typed, exact),
            _ => None,
        };
        // 0.5 for 6/11 is a misconception sooner than a rounding; 0.55 is a rounding.
        Ok(match (rounding, self.hint_for(&answer)) {
            (Some(near), hint) if near.is_correct() && (near.is_near() || hint.is_none()) => {
                Mark::Close
            }
            (_, Some(hint)) => Mark::Wrong(hint.clone()),
            (Some(near), None) if near.is_near() => Mark::Wrong(Hint::Rounding),
            _ => Mark::Wrong(self.diagnose(&answer)),
        })
    }

    fn hint_for(&self, answer: &Answer) -> Option<&Hint> {
        self.traps.iter().find(|(wrong, _)| wrong == answer).map(|(_, hint)| hint)
    }

    fn diagnose(&self, wrong: &Answer) -> Hint {
        match (wrong, &self.answers[0], &self.ask) {
            (Answer::Digits(wrong), Answer::Digits(right), _) => {
                let agreed = wrong.bytes().zip(right.bytes()).take_while(|(a, b)| a == b);
                Hint::WrongShift(agreed.count())
            }
            (Answer::Word(reply), _, Ask::Reply(word)) => penney::weak_reply(reply, word),
            _ => self.otherwise.clone(),
        }
    }
}
