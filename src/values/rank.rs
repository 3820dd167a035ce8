use std::fmt;

use serde::{Deserialize, Serialize};

/// The rank of a card, from the two up to the ace. It prints as one of `AKQJT98765432`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Rank(u8);

const LETTERS: &[u8; 13] = b"23456789TJQKA";

impl Rank {
    /// The ten.
    pub const TEN: Self = Self(8);
    /// The jack.
    pub const JACK: Self = Self(9);
    /// The queen.
    pub const QUEEN: Self = Self(10);
    /// The king.
    pub const KING: Self = Self(11);
    /// The ace.
    pub const ACE: Self = Self(12);

    /// The thirteen ranks, from the ace down.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..13).rev().map(Self)
    }

    pub(crate) fn bit(self) -> u16 {
        1 << self.0
    }
}

impl TryFrom<char> for Rank {
    type Error = char;

    /// Reads one of `AKQJT98765432`. What people type is read by [`Holding`](crate::math::bridge::Holding).
    fn try_from(letter: char) -> Result<Self, char> {
        Self::all().find(|&rank| char::from(rank) == letter).ok_or(letter)
    }
}

impl From<Rank> for char {
    fn from(rank: Rank) -> Self {
        LETTERS[usize::from(rank.0)].into()
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
