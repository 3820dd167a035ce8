//! The values that `input` reads and `math` computes with. `math` makes them public.
//!
//! Imports run one way: `math` uses `input`, and both use this module.

mod fraction;
mod rank;

pub use fraction::{Fraction, fraction, to_float};
pub use rank::Rank;

/// A side of the coin or die, by its index.
pub type Face = u8;
