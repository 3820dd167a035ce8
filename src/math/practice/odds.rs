use std::str::FromStr;

use num_traits::{Signed, Zero};

use crate::input::{NumberError, odds_sides, read_number};
use crate::math::Fraction;

/// Odds as people write them. A lone number stands for that number to 1.
///
/// ```
/// use suckerbet::math::{fraction, practice::Odds};
///
/// for typed in ["2:1", "2 to 1", "2 к 1", "4 : 2", "2/3 : 1/3", "2"] {
///     assert_eq!(typed.parse::<Odds>()?.ratio(), &fraction(2, 1));
/// }
/// # Ok::<(), suckerbet::input::NumberError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds(Fraction);

impl Odds {
    /// The first side divided by the second.
    pub fn ratio(&self) -> &Fraction {
        &self.0
    }
}

impl FromStr for Odds {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let [wins, losses] = odds_sides(text).map(read_number);
        let wins = wins?;
        let losses = losses?;
        if wins.is_negative() || losses.is_negative() {
            return Err(NumberError::Unreadable);
        }
        if losses.is_zero() {
            return Err(NumberError::ZeroDenominator);
        }
        Ok(Self(wins / losses))
    }
}
