//! The marking of one answer, which [`Blank`](super::Blank) and [`Part`](super::Part) share.

use super::rounding::Rounding;
use super::{Answer, AnswerError, Hint, Odds, Phrase, penney};
use crate::input::{NumberError, is_separator, read_number};
use crate::math::Probability;
use crate::math::penney::Word;

/// What an answer earns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict<H = Phrase> {
    /// It equals a right answer, in whatever form.
    Right,
    /// It is the right answer, rounded or cut off.
    Close,
    /// It is wrong, probably for this reason.
    Wrong(H),
}

/// The right answers and the typical wrong ones, with hints of type `H`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Key<H> {
    pub answers: Vec<Answer>,
    pub traps: Vec<(Answer, H)>,
    /// The hint for a wrong answer that is not typical.
    pub otherwise: H,
    /// Whether a number has to lie between 0 and 1.
    pub is_chance: bool,
    /// The word that the answer replies to.
    pub rival: Option<Word>,
}

impl<H: Clone + From<Hint>> Key<H> {
    pub fn new(answers: Vec<Answer>, is_chance: bool) -> Self {
        Self { answers, traps: Vec::new(), otherwise: Hint::Method.into(), is_chance, rival: None }
    }

    /// Adds a typical wrong answer, unless it happens to be right or has a hint already.
    pub fn trap(&mut self, wrong: Answer, hint: H) {
        if !self.answers.contains(&wrong) && self.hint_for(&wrong).is_none() {
            self.traps.push((wrong, hint));
        }
    }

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
                let fits = !self.is_chance || Probability::try_from(value.clone()).is_ok();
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
                if word.letters() != right.letters() || self.rival.as_ref() == Some(&word) {
                    return Err(AnswerError::NotAReply(right.letters()));
                }
                Answer::Word(word)
            }
        })
    }

    pub fn mark(&self, typed: &str) -> Result<Verdict<H>, AnswerError> {
        let answer = self.read(typed)?;
        if self.answers.contains(&answer) {
            return Ok(Verdict::Right);
        }
        let rounding = match &self.answers[0] {
            Answer::Number(exact) => Rounding::of(typed, exact),
            Answer::Odds(exact) => Rounding::of_odds(typed, exact),
            _ => None,
        };
        // 0.5 for 6/11 is a misconception sooner than a rounding; 0.55 is a rounding.
        Ok(match (rounding, self.hint_for(&answer)) {
            (Some(near), _) if near.is_correct() && near.is_near() => Verdict::Close,
            (_, Some(hint)) => Verdict::Wrong(hint.clone()),
            (Some(near), None) if near.is_correct() || near.is_cut_off() => Verdict::Close,
            (Some(near), None) if near.is_near() => Verdict::Wrong(Hint::Rounding.into()),
            _ => Verdict::Wrong(self.diagnose(&answer)),
        })
    }

    fn hint_for(&self, answer: &Answer) -> Option<&H> {
        self.traps.iter().find(|(wrong, _)| wrong == answer).map(|(_, hint)| hint)
    }

    fn diagnose(&self, wrong: &Answer) -> H {
        match (wrong, &self.answers[0], &self.rival) {
            (Answer::Digits(wrong), Answer::Digits(right), _) => {
                let agreed = wrong.bytes().zip(right.bytes()).take_while(|(a, b)| a == b);
                Hint::WrongShift(agreed.count()).into()
            }
            (Answer::Word(reply), _, Some(word)) => penney::weak_reply(reply, word).into(),
            _ => self.otherwise.clone(),
        }
    }
}
