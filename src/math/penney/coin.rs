use std::str::FromStr;

use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use super::DieError;
use crate::math::{Fraction, Probability};

/// A coin on which both faces come up. It parses from its chance of heads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coin {
    heads: Probability,
}

impl Coin {
    /// The coin that shows heads half the time.
    pub fn fair() -> Self {
        Self { heads: Probability::half() }
    }

    /// A coin with the given chance of heads, which may be neither 0 nor 1.
    pub fn new(heads: Probability) -> Result<Self, DieError> {
        if heads.value().is_zero() {
            Err(DieError::NeverHeads)
        } else if heads.value().is_one() {
            Err(DieError::NeverTails)
        } else {
            Ok(Self { heads })
        }
    }

    /// The chance of heads.
    pub fn heads(&self) -> &Fraction {
        self.heads.value()
    }

    /// The chance of tails.
    pub fn tails(&self) -> Fraction {
        self.heads.complement().into()
    }

    /// Whether the two faces are equally likely.
    pub fn is_fair(&self) -> bool {
        self.heads == Probability::half()
    }
}

impl FromStr for Coin {
    type Err = DieError;

    fn from_str(text: &str) -> Result<Self, DieError> {
        Self::new(text.parse()?)
    }
}
