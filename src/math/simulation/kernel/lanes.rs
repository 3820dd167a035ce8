use std::ops::{BitAnd, BitOr, BitXor};

use wide::u64x2;

/// A set of lanes, one bit for each.
#[derive(Clone, Copy)]
pub struct Lanes(pub u64x2);

impl Lanes {
    pub const COUNT: usize = 128;
    pub const NONE: Self = Self(u64x2::new([0; 2]));
    pub const ALL: Self = Self(u64x2::new([u64::MAX; 2]));

    pub fn from_bits(bits: u128) -> Self {
        Self(u64x2::new([bits as u64, (bits >> 64) as u64]))
    }

    pub fn bits(self) -> u128 {
        let [low, high] = self.0.to_array();
        u128::from(high) << 64 | u128::from(low)
    }

    pub fn count(self) -> u64 {
        self.bits().count_ones().into()
    }

    pub fn is_empty(self) -> bool {
        self.bits() == 0
    }

    pub fn without(self, other: Self) -> Self {
        self & (other ^ Self::ALL)
    }

    /// The number of each lane in the set, from the lowest up.
    pub fn members(self) -> impl Iterator<Item = usize> {
        let mut rest = self.bits();
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(lowest as usize)
        })
    }

    /// The lowest `count` lanes of the set.
    pub fn first(self, count: u64) -> Self {
        Self::from_bits(self.members().take(count as usize).map(|lane| 1 << lane).sum())
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Lanes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Lanes {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}
