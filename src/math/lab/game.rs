//! The plain evaluator: it reads a condition off the draws, and knows nothing of states.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::Signed;
use serde::{Deserialize, Serialize};

use super::{Ask, Condition, Face, Measure, Quantity, Question};
use crate::math::Fraction;
use crate::math::arithmetic::reduced;

/// What a finished game means for the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// The condition asked about holds.
    Yes,
    /// It does not.
    No,
    /// The value of the quantity asked about.
    Value(i64),
    /// The quantity speaks of a draw that was not made.
    Undefined,
    /// The game does not agree with `given`, and so does not count.
    Excluded,
}

/// One game of a question, under way or finished.
///
/// ```
/// use suckerbet::math::lab::{Face, Game, Outcome, Question};
///
/// let question = Question::read("d6", "sum>3", "", "n")?;
/// let mut game = Game::new(&question, 0);
/// game.push(&Face::Number(2));
/// assert_eq!(game.outcome(), None);
/// game.push(&Face::Number(5));
/// assert_eq!(game.outcome(), Some(Outcome::Value(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<'a> {
    question: &'a Question,
    source: usize,
    draws: Vec<&'a Face>,
    // The rest is a summary of `draws`, kept so that a long game is not read again at each draw.
    counts: BTreeMap<&'a Face, i64>,
    sum: i64,
    run: i64,
    longest: i64,
    /// The words of `seen` that have not come yet.
    unseen: Vec<&'a [Face]>,
    /// What is left in the urn, if the source is one.
    left: Option<i64>,
}

impl<'a> Game<'a> {
    /// A game before its first draw, from the source with this index.
    ///
    /// # Panics
    ///
    /// If the question has no such source.
    pub fn new(question: &'a Question, source: usize) -> Self {
        let word = |part: &'a Condition| match part {
            Condition::Seen(word) => Some(&word[..]),
            _ => None,
        };
        let left = match &question.draw().sources[source].turns[..] {
            [super::Device::Urn(faces)] => Some(faces.iter().map(|face| i64::from(face.1)).sum()),
            _ => None,
        };
        let unseen = question.conditions().flat_map(Condition::parts).filter_map(word).collect();
        let (draws, counts) = Default::default();
        Self { question, source, draws, counts, sum: 0, run: 0, longest: 0, unseen, left }
    }

    /// The faces drawn so far.
    pub fn draws(&self) -> &[&'a Face] {
        &self.draws
    }

    /// The faces that the next draw can show, with their chances.
    pub fn options(&self) -> Vec<(&'a Face, Fraction)> {
        let turns = &self.question.weights[self.source];
        let gone = |face| if self.left.is_some() { self.count(face) } else { 0 };
        let weights = turns[self.draws.len() % turns.len()].iter();
        let weights: Vec<_> = weights.map(|(face, weight)| (face, weight - gone(face))).collect();
        let total: BigInt = weights.iter().map(|(_, weight)| weight).sum();
        let possible = weights.into_iter().filter(|(_, weight)| weight.is_positive());
        possible.map(|(face, weight)| (face, reduced(&weight, &total))).collect()
    }

    /// Makes the next draw, which is to be one of the [`options`](Self::options).
    pub fn push(&mut self, face: &'a Face) {
        self.run = if self.draws.last() == Some(&face) { self.run + 1 } else { 1 };
        self.longest = self.longest.max(self.run);
        self.sum += face.number().unwrap_or(0);
        *self.counts.entry(face).or_default() += 1;
        self.left = self.left.map(|left| left - 1);
        self.draws.push(face);
        self.unseen.retain(|word| !ends_with(&self.draws, word));
    }

    /// What the game came to; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.draws.is_empty() || !(self.left == Some(0) || self.holds(self.question.until())) {
            return None;
        }
        if self.question.given().is_some_and(|given| !self.holds(given)) {
            return Some(Outcome::Excluded);
        }
        Some(match self.question.ask() {
            Ask::Chance(condition) if self.holds(condition) => Outcome::Yes,
            Ask::Chance(_) => Outcome::No,
            Ask::Mean(quantity) => self.value(quantity).map_or(Outcome::Undefined, Outcome::Value),
        })
    }

    pub(super) fn left(&self) -> Option<i64> {
        self.left
    }

    pub(super) fn count(&self, face: &Face) -> i64 {
        self.counts.get(face).copied().unwrap_or(0)
    }

    fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Compare(left, relation, right) => {
                let order =
                    match (left.as_face(), right.as_face(), left.as_number(), right.as_number()) {
                        (Some(a), Some(b), ..) => {
                            self.face(a).zip(self.face(b)).map(|(a, b)| a.cmp(b))
                        }
                        (Some(a), _, _, Some(b)) => self.face(a).map(|a| a.cmp(&Face::Number(b))),
                        (_, Some(b), Some(a), _) => self.face(b).map(|b| Face::Number(a).cmp(b)),
                        _ => self.value(left).zip(self.value(right)).map(|(a, b)| a.cmp(&b)),
                    };
                order.is_some_and(|order| relation.holds(order))
            }
            Condition::Shows(draw, relation, face) => {
                self.face(draw).is_some_and(|shown| relation.holds(shown.cmp(face)))
            }
            Condition::Odd(quantity) => self.value(quantity).is_some_and(|value| value % 2 != 0),
            Condition::Even(quantity) => self.value(quantity).is_some_and(|value| value % 2 == 0),
            Condition::Ends(word) => ends_with(&self.draws, word),
            Condition::Seen(word) => !self.unseen.contains(&&word[..]),
            Condition::Not(inner) => !self.holds(inner),
            Condition::All(inner) => inner.iter().all(|part| self.holds(part)),
            Condition::Any(inner) => inner.iter().any(|part| self.holds(part)),
        }
    }

    fn face(&self, draw: &Measure) -> Option<&'a Face> {
        match draw {
            Measure::At(place) => self.draws.get(*place as usize - 1).copied(),
            _ => self.draws.last().copied(),
        }
    }

    fn value(&self, quantity: &Quantity) -> Option<i64> {
        let terms =
            quantity.terms.iter().map(|(times, measure)| Some(times * self.measure(measure)?));
        Some(terms.sum::<Option<i64>>()? + quantity.constant)
    }

    fn measure(&self, measure: &Measure) -> Option<i64> {
        match measure {
            Measure::Draws => Some(self.draws.len() as i64),
            Measure::Sum => Some(self.sum),
            Measure::Max => self.counts.keys().next_back()?.number(),
            Measure::Min => self.counts.keys().next()?.number(),
            Measure::Top(count) => {
                let falling = self.counts.iter().rev();
                let each = falling.flat_map(|(face, times)| (0..*times).map(|_| face.number()));
                each.take(*count as usize).sum()
            }
            Measure::Count(faces) => {
                let once =
                    faces.iter().enumerate().filter(|(at, face)| !faces[..*at].contains(face));
                Some(once.map(|(_, face)| self.count(face)).sum())
            }
            Measure::Distinct => Some(self.counts.len() as i64),
            Measure::At(_) | Measure::Last => self.face(measure)?.number(),
            Measure::Run => Some(self.run),
            Measure::Longest => Some(self.longest),
            Measure::Source => Some(self.source as i64 + 1),
        }
    }
}

fn ends_with(draws: &[&Face], word: &[Face]) -> bool {
    draws.len() >= word.len() && draws.iter().rev().zip(word.iter().rev()).all(|(a, b)| *a == b)
}
