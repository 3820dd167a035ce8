//! The tuned simulator. Each bit of a 128-bit vector is a lane with tosses of its own.
//!
//! The [`Dealer`] tosses a block at a time, and writes down in which lanes each face came up at
//! each step. Matching a word is then a few ANDs, for all lanes at once. Two kernels read blocks:
//! [`Abreast`] plays a game in each lane, and [`InTurn`] joins the lanes end to end.
//!
//! Without SIMD a vector is a pair of integers, and every count is the same.

mod abreast;
mod dealer;
mod generator;
mod in_turn;
mod lanes;
#[cfg(test)]
mod tests;

pub(super) use abreast::Abreast;
pub(super) use dealer::Dealer;
pub(super) use generator::RawBits;
pub(super) use in_turn::InTurn;
use lanes::Lanes;

/// The tosses that each lane gets in a block. A block stays in the fastest cache, and every short
/// word's length divides it.
const STEPS: usize = 240;

/// For each step of a block, the lanes in which one face came up.
type Row = [Lanes; STEPS];

/// A word, as the row of each of its letters.
type Letters = Vec<usize>;
