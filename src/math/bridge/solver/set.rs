use std::ops::{BitAnd, BitOr, Shl, Shr, Sub};

use serde::{Deserialize, Serialize};

/// A set of layouts, by their numbers in a [`Space`](super::space::Space).
///
/// No suit has more than 162: four of declarer's cards cut the other nine into groups of 2, 2, 2,
/// 2 and 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LayoutSet([u64; 3]);

impl LayoutSet {
    pub const EMPTY: Self = Self([0; 3]);

    pub fn only(layout: usize) -> Self {
        let mut words = [0; 3];
        words[layout / 64] = 1 << (layout % 64);
        Self(words)
    }

    pub fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }

    pub fn weight(self, weights: &[u64]) -> u64 {
        self.iter().map(|layout| weights[layout]).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn contains(self, layout: usize) -> bool {
        self.0[layout / 64] >> (layout % 64) & 1 == 1
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (place, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(64 * place + bit)
        })
    }

    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let (Self([a, b, c]), Self([x, y, z])) = (self, other);
        Self([join(a, x), join(b, y), join(c, z)])
    }
}

impl FromIterator<usize> for LayoutSet {
    fn from_iter<I: IntoIterator<Item = usize>>(layouts: I) -> Self {
        Self::union(layouts.into_iter().map(Self::only))
    }
}

impl BitAnd for LayoutSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for LayoutSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for LayoutSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

/// Adds to every layout's number.
impl Shl<u8> for LayoutSet {
    type Output = Self;

    fn shl(self, by: u8) -> Self {
        let Self([a, b, c]) = self;
        match by {
            0 => self,
            1..64 => Self([a << by, b << by | a >> (64 - by), c << by | b >> (64 - by)]),
            _ => Self([0, a, b]) << (by - 64),
        }
    }
}

/// Subtracts from every layout's number.
impl Shr<u8> for LayoutSet {
    type Output = Self;

    fn shr(self, by: u8) -> Self {
        let Self([a, b, c]) = self;
        match by {
            0 => self,
            1..64 => Self([a >> by | b << (64 - by), b >> by | c << (64 - by), c >> by]),
            _ => Self([b, c, 0]) >> (by - 64),
        }
    }
}
