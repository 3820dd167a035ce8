//! Conway's formula in whole numbers, for searches that compare thousands of pairs.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::Pow;

use super::correlation::overlap_lengths;
use super::{Coin, HEADS, Word};
use crate::math::Fraction;
use crate::math::arithmetic::{approximate, reduced};

/// A few milliseconds of a search, on the longest words and the finest bias.
pub(super) const DUELS_PER_SLICE: usize = 128;

/// Sets coin words of up to a given length against each other.
pub(super) struct Duels {
    /// `weights[h][t]` is 1/P(an overlap of h heads and t tails), times a common factor.
    weights: Vec<Vec<BigInt>>,
}

/// Wins against losses, not reduced.
pub(super) struct Odds {
    wins: BigInt,
    losses: BigInt,
}

impl Duels {
    pub(super) fn new(coin: &Coin, letters: usize) -> Self {
        let heads = coin.heads().numer();
        let total = coin.heads().denom();
        let powers = |face: &BigInt| -> Vec<BigInt> {
            (0..=letters)
                .map(|count| Pow::pow(total, count) * Pow::pow(face, letters - count))
                .collect()
        };
        let of_heads = powers(heads);
        let of_tails = powers(&(total - heads));
        let row =
            |h: usize| of_tails[..=letters - h].iter().map(|tails| &of_heads[h] * tails).collect();
        Self { weights: (0..=letters).map(row).collect() }
    }

    pub(super) fn star(&self, x: &Word, y: &Word) -> BigInt {
        let weight = |length| {
            let heads = y.faces()[..length].iter().filter(|&&face| face == HEADS).count();
            &self.weights[heads][length - heads]
        };
        overlap_lengths(x.faces(), y.faces()).map(weight).sum()
    }

    /// The odds that `reply` comes before `word`. Neither may be inside the other.
    pub(super) fn odds(&self, reply: &Word, word: &Word) -> Odds {
        Odds {
            wins: self.star(word, word) - self.star(word, reply),
            losses: self.star(reply, reply) - self.star(reply, word),
        }
    }
}

impl Odds {
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        (&self.wins * &other.losses).cmp(&(&other.wins * &self.losses))
    }

    pub(super) fn chance(&self) -> Fraction {
        reduced(&self.wins, &(&self.wins + &self.losses))
    }

    pub(super) fn approximate_chance(&self) -> f64 {
        approximate(&self.wins, &(&self.wins + &self.losses))
    }

    pub(super) fn ratio(&self) -> Fraction {
        reduced(&self.wins, &self.losses)
    }
}
