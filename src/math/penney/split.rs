use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use crate::math::Fraction;
use crate::math::arithmetic::reduced;

/// The chances in a game of two words that may end in a tie. They add up to 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Split {
    /// Each word's chance of winning outright.
    pub wins: [Fraction; 2],
    /// The chance that neither does.
    pub tie: Fraction,
}

impl Split {
    /// From the weights of the two wins, out of `total`.
    pub(super) fn new(wins: [&BigInt; 2], total: &BigInt) -> Self {
        Self {
            wins: wins.map(|weight| reduced(weight, total)),
            tie: reduced(&(total - wins[0] - wins[1]), total),
        }
    }
}
