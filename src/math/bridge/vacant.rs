use std::fmt;
use std::str::FromStr;

use crate::input::{NumberError, is_colon, read_count, unwrapped};
use crate::math::{Fraction, fraction};

/// How many of each defender's 13 cards are still unknown. It parses and prints as `5:9`, West first.
///
/// ```
/// use suckerbet::math::{bridge::Vacant, fraction};
///
/// let vacant: Vacant = "5:9".parse()?;
/// assert_eq!(vacant.chance_with_west(), Some(fraction(5, 14)));
/// # Ok::<(), suckerbet::math::bridge::VacantError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vacant {
    west: u8,
    east: u8,
}

/// Why vacant places could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VacantError {
    /// The text is not two whole numbers with a colon between them.
    #[error("vacant places are written like 5:9")]
    Unreadable,
    /// A number is not from 0 to [`Vacant::MAX`].
    #[error("a defender has from 0 to {} vacant places", Vacant::MAX)]
    OutOfRange,
}

/// More cards are missing than the defenders have places for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{missing} cards do not fit into {places} vacant places")]
pub struct NoRoom {
    /// How many cards are missing.
    pub missing: usize,
    /// The vacant places of both defenders together.
    pub places: usize,
}

impl Vacant {
    /// The cards in a hand.
    pub const MAX: usize = 13;

    /// Nothing is known yet: 13 places each.
    pub const BEFORE_PLAY: Self = Self { west: 13, east: 13 };

    /// West's places and East's.
    pub fn new(west: usize, east: usize) -> Result<Self, VacantError> {
        if west.max(east) > Self::MAX {
            return Err(VacantError::OutOfRange);
        }
        Ok(Self { west: west as u8, east: east as u8 })
    }

    /// Every pair, from 0:0 and 0:1 to 13:13.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=13).flat_map(|west| (0..=13).map(move |east| Self { west, east }))
    }

    /// West's places.
    pub fn west(self) -> usize {
        self.west.into()
    }

    /// East's places.
    pub fn east(self) -> usize {
        self.east.into()
    }

    /// The places of both together.
    pub fn total(self) -> usize {
        self.west() + self.east()
    }

    /// The same places with the defenders changing seats.
    pub fn swapped(self) -> Self {
        Self { west: self.east, east: self.west }
    }

    /// The chance that West holds any one unknown card; `None` if no card is unknown.
    pub fn chance_with_west(self) -> Option<Fraction> {
        (self.total() > 0).then(|| fraction(self.west, self.total()))
    }

    /// Checks that this many missing cards fit.
    pub fn fit(self, missing: usize) -> Result<(), NoRoom> {
        let places = self.total();
        if missing <= places { Ok(()) } else { Err(NoRoom { missing, places }) }
    }

    /// The ways to deal all the unknown cards: C(W+E, W).
    pub(super) fn deals(self) -> u64 {
        choose(self.total(), self.west())
    }

    /// The deals in which West has one particular set of `held` of the `missing` cards, and East
    /// the rest: C(W+E−m, W−w).
    pub(super) fn deals_with(self, missing: usize, held: usize) -> u64 {
        match (self.total().checked_sub(missing), self.west().checked_sub(held)) {
            (Some(others), Some(places)) => choose(others, places),
            _ => 0,
        }
    }
}

/// The binomial coefficient for up to 26 cards, which is 0 when `k > n`.
pub(super) fn choose(n: usize, k: usize) -> u64 {
    static PASCAL: [[u32; 27]; 27] = {
        let mut rows = [[0; 27]; 27];
        let mut cell = 0;
        while cell < 27 * 27 {
            let n = cell / 27;
            let k = cell % 27;
            rows[n][k] = match (n, k) {
                (_, 0) => 1,
                (0, _) => 0,
                _ => rows[n - 1][k - 1] + rows[n - 1][k],
            };
            cell += 1;
        }
        rows
    };
    if k <= n { PASCAL[n][k].into() } else { 0 }
}

impl FromStr for Vacant {
    type Err = VacantError;

    fn from_str(text: &str) -> Result<Self, VacantError> {
        let places = |text| match read_count(text, 0..=Self::MAX as u64) {
            Ok(places) => Ok(places as u8),
            Err(NumberError::OutOfRange { .. }) => Err(VacantError::OutOfRange),
            Err(_) => Err(VacantError::Unreadable),
        };
        let (west, east) = unwrapped(text).split_once(is_colon).ok_or(VacantError::Unreadable)?;
        Ok(Self { west: places(west)?, east: places(east)? })
    }
}

impl fmt::Display for Vacant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.west, self.east)
    }
}
