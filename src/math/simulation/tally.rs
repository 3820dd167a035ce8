use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::math::{Fraction, to_float};

/// What came of some games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many games each word won.
    pub wins: Vec<u64>,
    /// How many tosses the games took in all.
    pub tosses: u64,
    /// How many games fell in each of the [`Bins`], among those whose length was noted.
    pub lengths: [u64; Bins::COUNT],
}

impl Tally {
    pub(super) fn new(words: usize) -> Self {
        Self { wins: vec![0; words], tosses: 0, lengths: [0; Bins::COUNT] }
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.wins.iter().sum()
    }

    /// The part of the games that a word won; 0 if there were none.
    pub fn share(&self, word: usize) -> f64 {
        self.wins[word] as f64 / self.games().max(1) as f64
    }

    /// The mean number of tosses in a game; 0 if there were none.
    pub fn mean_length(&self) -> f64 {
        self.tosses as f64 / self.games().max(1) as f64
    }

    pub(super) fn count_game(&mut self, winner: usize, length: u64, bins: Bins) {
        self.wins[winner] += 1;
        self.tosses += length;
        self.lengths[bins.index(length)] += 1;
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.tosses += other.tosses;
        let counts = self.wins.iter_mut().zip(&other.wins);
        for (count, more) in counts.chain(self.lengths.iter_mut().zip(&other.lengths)) {
            *count += more;
        }
    }
}

/// The bins of a histogram of game lengths: equal runs of lengths from 1, and a last one for the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bins {
    width: u64,
}

impl Bins {
    /// How many bins there are.
    pub const COUNT: usize = 31;

    /// Bins of a round width that reach past three times the mean length of a game.
    pub fn around(mean_length: &Fraction) -> Self {
        let least = 3.0 * to_float(mean_length) / (Self::COUNT - 1) as f64;
        let round_widths =
            (0..17).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let width = round_widths.into_iter().find(|&width| width as f64 >= least);
        Self { width: width.unwrap_or(10u64.pow(17)) }
    }

    /// How many lengths a bin spans.
    pub fn width(self) -> u64 {
        self.width
    }

    /// The lengths in a bin. The last one ends at `u64::MAX`.
    pub fn lengths(self, bin: usize) -> RangeInclusive<u64> {
        let before = bin as u64 * self.width;
        before + 1..=if bin + 1 < Self::COUNT { before + self.width } else { u64::MAX }
    }

    pub(super) fn index(self, length: u64) -> usize {
        ((length - 1) / self.width).min(Self::COUNT as u64 - 1) as usize
    }
}
