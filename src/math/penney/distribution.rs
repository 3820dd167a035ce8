use std::ops::{RangeBounds, RangeInclusive};

use num_bigint::BigInt;
use num_traits::Zero;
use serde::{Deserialize, Serialize};

use super::Split;
use crate::math::Fraction;
use crate::math::arithmetic::{approximate, reduced};

/// The exact chance of each value of a whole number, such as a lead or the length of a streak.
///
/// The chances share one denominator, and only those that are asked for are reduced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Distribution {
    least: i32,
    weights: Vec<BigInt>,
    total: BigInt,
}

impl Distribution {
    /// From the weights of `first`, `first + 1` and so on, which are not all zero.
    pub(super) fn new(first: i32, mut weights: Vec<BigInt>) -> Self {
        while weights.pop_if(|weight| weight.is_zero()).is_some() {}
        let impossible = weights.iter().take_while(|weight| weight.is_zero()).count();
        weights.drain(..impossible);
        Self { least: first + impossible as i32, total: weights.iter().sum(), weights }
    }

    /// From the least value that can occur to the greatest.
    pub fn values(&self) -> RangeInclusive<i32> {
        self.least..=self.least + self.weights.len() as i32 - 1
    }

    /// Each value with the float nearest to its chance, for a chart.
    pub fn bars(&self) -> impl Iterator<Item = (i32, f64)> {
        self.among(..).map(|(value, weight)| (value, approximate(weight, &self.total)))
    }

    /// The chance of a value in a range, such as `5..` or `0..=0`.
    pub fn chance(&self, range: impl RangeBounds<i32>) -> Fraction {
        reduced(&self.weight(range), &self.total)
    }

    /// The mean value.
    pub fn mean(&self) -> Fraction {
        reduced(&self.moment(..), &self.total)
    }

    /// The mean of the values in a range; `None` if none of them can occur.
    pub fn mean_among(&self, range: impl RangeBounds<i32> + Clone) -> Option<Fraction> {
        let weight = self.weight(range.clone());
        (!weight.is_zero()).then(|| reduced(&self.moment(range), &weight))
    }

    /// Who wins, if the value is the first word's lead over the second.
    pub(super) fn split(&self) -> Split {
        Split::new([&self.weight(1..), &self.weight(..0)], &self.total)
    }

    fn weight(&self, range: impl RangeBounds<i32>) -> BigInt {
        self.among(range).map(|(_, weight)| weight).sum()
    }

    fn moment(&self, range: impl RangeBounds<i32>) -> BigInt {
        self.among(range).map(|(value, weight)| weight * value).sum()
    }

    fn among(&self, range: impl RangeBounds<i32>) -> impl Iterator<Item = (i32, &BigInt)> {
        (self.least..).zip(&self.weights).filter(move |(value, _)| range.contains(value))
    }
}
