use std::str::FromStr;

use num_traits::{Signed, Zero};

use crate::input::{NumberError, read_number};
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
        let [wins, losses] = sides(text).map(read_number);
        let (wins, losses) = (wins?, losses?);
        if wins.is_negative() || losses.is_negative() {
            return Err(NumberError::Unreadable);
        }
        if losses.is_zero() {
            return Err(NumberError::ZeroDenominator);
        }
        Ok(Self(wins / losses))
    }
}

/// The text on each side of the colon, or of the word that stands for it.
pub(super) fn sides(text: &str) -> [&str; 2] {
    const JOINTS: [&str; 10] = [":", "∶", "：", "to", "To", "TO", "к", "К", "k", "K"];
    let split = JOINTS.iter().find_map(|joint| text.split_once(joint));
    split.unwrap_or((text, "1")).into()
}
