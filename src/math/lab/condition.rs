//! What can be said of the draws so far.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Face;

/// Something read off the draws so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Measure {
    /// `n`: how many there are.
    Draws,
    /// Their total.
    Sum,
    /// The highest.
    Max,
    /// The lowest.
    Min,
    /// The total of so many of the highest, or of all if there are fewer.
    Top(u32),
    /// How many show any of these faces.
    Count(Vec<Face>),
    /// How many different faces they show.
    Distinct,
    /// The face of one draw, counted from 1. `first` is `At(1)`.
    At(u32),
    /// The face of the latest draw.
    Last,
    /// The present streak of equal faces.
    Run,
    /// The longest streak of equal faces.
    Longest,
    /// Which side of `or` was chosen, from 1.
    Source,
}

/// A sum of whole multiples of measures, and a whole number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Quantity {
    /// Each measure with its multiplier.
    pub terms: Vec<(i64, Measure)>,
    /// The number added.
    pub constant: i64,
}

/// How two things are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Relation {
    /// `=`
    Equal,
    /// `!=`
    Unequal,
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `>`
    More,
    /// `>=`
    AtLeast,
}

/// Something that is true or false of the draws so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Condition {
    /// False whenever a side speaks of a draw that was not made.
    Compare(Quantity, Relation, Quantity),
    /// One draw is, or is not, a face with a name: `last=H`. False if the draw was not made.
    Shows(Measure, Relation, Face),
    /// The quantity is odd.
    Odd(Quantity),
    /// The quantity is even.
    Even(Quantity),
    /// The latest draws are these faces.
    Ends(Vec<Face>),
    /// These faces have come one after another.
    Seen(Vec<Face>),
    /// The opposite.
    Not(Box<Condition>),
    /// `and`
    All(Vec<Condition>),
    /// `or`
    Any(Vec<Condition>),
}

/// What is wanted of the finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ask {
    /// The chance of a condition.
    Chance(Condition),
    /// The mean and the variance of a quantity.
    Mean(Quantity),
}

impl Measure {
    /// Whether it is the face of one draw.
    pub fn is_face(&self) -> bool {
        matches!(self, Self::At(_) | Self::Last)
    }

    /// Whether it has a meaning only where all faces are numbers.
    pub fn needs_numbers(&self) -> bool {
        matches!(self, Self::Sum | Self::Max | Self::Min | Self::Top(_))
    }

    /// What a draw of this face adds to the measure, if that depends on nothing else.
    pub(super) fn step(&self, face: &Face) -> Option<i64> {
        match self {
            Self::Draws => Some(1),
            Self::Sum => face.number(),
            Self::Count(faces) => Some(faces.contains(face).into()),
            _ => None,
        }
    }
}

impl From<Measure> for Quantity {
    fn from(measure: Measure) -> Self {
        Self { terms: vec![(1, measure)], constant: 0 }
    }
}

impl From<i64> for Quantity {
    fn from(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }
}

impl Quantity {
    /// The measure, if the quantity is nothing more.
    pub fn as_measure(&self) -> Option<&Measure> {
        match (&self.terms[..], self.constant) {
            ([(1, measure)], 0) => Some(measure),
            _ => None,
        }
    }

    /// The number, if the quantity is nothing more.
    pub fn as_number(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub(super) fn as_face(&self) -> Option<&Measure> {
        self.as_measure().filter(|measure| measure.is_face())
    }

    /// This quantity plus `times` the other.
    pub(super) fn plus(mut self, times: i64, other: &Self) -> Self {
        let scaled = |(k, measure): &(i64, Measure)| (k.saturating_mul(times), measure.clone());
        self.terms.extend(other.terms.iter().map(scaled));
        self.constant = self.constant.saturating_add(other.constant.saturating_mul(times));
        self
    }
}

impl Relation {
    /// Whether it holds of two things that are in this order.
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::More => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }

    /// Whether it needs no order, and so applies to names.
    pub fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal)
    }
}

impl Condition {
    /// The conditions that `not`, `and` and `or` join to make this one, in the order written.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Not(inner) => inner.parts(),
            Self::All(inner) | Self::Any(inner) => inner.iter().flat_map(Self::parts).collect(),
            _ => vec![self],
        }
    }

    /// Whether it speaks of nothing but the number of draws.
    pub(super) fn is_about_draws(&self) -> bool {
        let counts = |side: &Quantity| side.terms.iter().all(|term| term.1 == Measure::Draws);
        self.parts().into_iter().all(|part| match part {
            Self::Compare(left, _, right) => counts(left) && counts(right),
            Self::Odd(quantity) | Self::Even(quantity) => counts(quantity),
            _ => false,
        })
    }
}
