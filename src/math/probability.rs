use std::fmt;
use std::str::FromStr;

use num_traits::{One, Signed};
use serde::{Deserialize, Serialize};

use super::{Fraction, fraction};
use crate::input::{Interpretation, Note, NumberError, Refusal, interpret_number};

/// A fraction from 0 to 1.
///
/// ```
/// use suckerbet::math::Probability;
///
/// let typed: Probability = "60 %".parse()?;
/// assert_eq!(typed, "0,6".parse()?);
/// assert_eq!(typed.complement().to_string(), "2/5");
/// # Ok::<(), suckerbet::input::NumberError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Fraction", into = "Fraction")]
pub struct Probability(Fraction);

impl Probability {
    /// The largest denominator, in lowest terms, that a typed probability may have.
    pub const MAX_DENOMINATOR: u64 = 1_000_000_000;

    /// One half.
    pub fn half() -> Self {
        Self(fraction(1, 2))
    }

    /// Reads a typed probability, and tells how.
    pub fn interpret(text: &str) -> Result<Interpretation<Self>, Refusal<NumberError>> {
        let mut read =
            interpret_number(text).map_err(|refusal| refusal.if_huge(NumberError::NotAChance))?;
        read.notes.retain(|note| match note {
            Note::OtherNumber(other) => Self::try_from(other.clone()).is_ok(),
            _ => true,
        });
        read.try_map(|value| {
            let chance = Self::try_from(value)?;
            if *chance.0.denom() > Self::MAX_DENOMINATOR.into() {
                return Err(NumberError::TooFine);
            }
            Ok(chance)
        })
    }

    /// The chance as a fraction.
    pub fn value(&self) -> &Fraction {
        &self.0
    }

    /// The chance of the opposite.
    pub fn complement(&self) -> Self {
        Self(Fraction::one() - &self.0)
    }
}

impl TryFrom<Fraction> for Probability {
    type Error = NumberError;

    fn try_from(value: Fraction) -> Result<Self, NumberError> {
        if value.is_negative() || value > Fraction::one() {
            return Err(NumberError::NotAChance);
        }
        Ok(Self(value))
    }
}

impl From<Probability> for Fraction {
    fn from(chance: Probability) -> Self {
        chance.0
    }
}

impl FromStr for Probability {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        Self::interpret(text).map(|read| read.value).map_err(|refusal| refusal.error)
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
