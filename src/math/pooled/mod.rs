//! The games that a class played at its desks, pooled.
//!
//! A result is two counts of wins: the two words' in Penney's game, and staying's and switching's
//! in Monty Hall.
//!
//! ```
//! use suckerbet::math::{fraction, pooled::Pool};
//!
//! let mut pool = Pool::default();
//! pool.add([3, 7])?;
//! pool.add([4, 6])?;
//! assert_eq!(pool.total(), [7, 13]);
//! assert_eq!(pool.running_shares(1), [fraction(7, 10), fraction(13, 20)]);
//! # Ok::<(), suckerbet::math::pooled::RowError>(())
//! ```

mod row;
#[allow(deprecated)]
mod sheet;

use std::fmt;

#[allow(deprecated)]
pub use sheet::{Pasted, RowError, Skipped};

use super::{Fraction, fraction};

/// The desks' results, in the order in which they came. It prints as `3:7,4:6`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pool(Vec<[u64; 2]>);

impl Pool {
    /// The most wins that one result may give a side.
    pub const MAX_WINS: u64 = 1_000_000_000;

    /// Adds one desk's wins, if it played at all and they are within the limit.
    pub fn add(&mut self, wins: [u64; 2]) -> Result<(), RowError> {
        if wins == [0, 0] {
            return Err(RowError::NoGames);
        }
        if wins.iter().any(|&wins| wins > Self::MAX_WINS) {
            return Err(RowError::NotACount);
        }
        self.0.push(wins);
        Ok(())
    }

    /// Adds another pool's results after these.
    pub fn append(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    /// Each desk's wins.
    pub fn results(&self) -> &[[u64; 2]] {
        &self.0
    }

    /// The same results with the sides exchanged, for a sheet that has them the other way round.
    pub fn swapped(&self) -> Self {
        Self(self.0.iter().map(|&[first, second]| [second, first]).collect())
    }

    /// The whole class's wins.
    pub fn total(&self) -> [u64; 2] {
        [0, 1].map(|side| self.0.iter().map(|wins| wins[side]).sum())
    }

    /// The share of its games that side 0 or 1 won at each desk.
    pub fn shares(&self, side: usize) -> Vec<Fraction> {
        self.0.iter().map(|&wins| share(wins, side)).collect()
    }

    /// That side's share of all the games so far, after each desk.
    pub fn running_shares(&self, side: usize) -> Vec<Fraction> {
        let totals = self.0.iter().scan([0, 0], |total, wins| {
            *total = [total[0] + wins[0], total[1] + wins[1]];
            Some(*total)
        });
        totals.map(|total| share(total, side)).collect()
    }
}

fn share(wins: [u64; 2], side: usize) -> Fraction {
    fraction(wins[side], wins[0] + wins[1])
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let results = self.0.iter().map(|[first, second]| format!("{first}:{second}"));
        f.write_str(&results.collect::<Vec<_>>().join(","))
    }
}
