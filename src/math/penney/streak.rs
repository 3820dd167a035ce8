//! The longest streak of like tosses: in a given run, and on a real coin.

use num_bigint::BigInt;
use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use super::{Coin, Die, Distribution, Face, TooManyTosses};
use crate::math::Rng;
use crate::math::arithmetic::over_one_denominator;
use crate::math::job::{Job, share};

/// The endless tosses of the game with this index under a seed.
pub fn seeded_tosses(die: &Die, seed: u64, index: u64) -> impl Iterator<Item = Face> + use<> {
    let lottery = die.lottery();
    let mut rng = Rng::stream(seed, index);
    std::iter::repeat_with(move || lottery.draw(&mut rng) as Face)
}

/// Like tosses in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Streak {
    /// What was tossed.
    pub face: Face,
    /// The index of its first toss.
    pub start: usize,
    /// How many tosses it has.
    pub length: usize,
}

impl Streak {
    /// The first of the longest streaks; `None` if there are no tosses.
    pub fn longest(tosses: &[Face]) -> Option<Self> {
        let length = tosses.chunk_by(Face::eq).map(<[Face]>::len).max()?;
        let start = tosses.windows(length).position(|run| run.iter().all(|&f| f == run[0]))?;
        Some(Self { face: tosses[start], start, length })
    }
}

/// Finds the distribution of the longest streak, of either face, in some number of tosses.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{Coin, LongestStreak};
///
/// let longest = LongestStreak::new(Coin::fair(), 4)?.run();
/// assert_eq!(longest.chance(3..).to_string(), "3/8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LongestStreak {
    coin: Coin,
    tosses: usize,
}

impl LongestStreak {
    /// The most tosses allowed.
    pub const MAX_TOSSES: usize = 300;

    /// Checks the number of tosses.
    pub fn new(coin: Coin, tosses: usize) -> Result<Self, TooManyTosses> {
        Ok(Self { coin, tosses: TooManyTosses::check(tosses, Self::MAX_TOSSES)? })
    }

    /// The weight of all runs of tosses in which no streak is longer than `most`.
    fn weight_up_to(&self, most: usize) -> BigInt {
        if self.tosses == 0 {
            return BigInt::one();
        }
        let (shares, _) = over_one_denominator(&[self.coin.heads().clone(), self.coin.tails()]);
        let too_long = [0, 1].map(|face| shares[face].pow(most as u32 + 1));

        // By length and last face. Either face may follow the empty run.
        let mut ending = vec![[BigInt::one(), BigInt::one()]];
        for before in 0..self.tosses {
            let weight = |face: usize| {
                let all = if before == 0 { BigInt::one() } else { ending[before].iter().sum() };
                let spoilt = before.checked_sub(most).map(|start| &ending[start][1 - face]);
                all * &shares[face] - spoilt.map_or_else(BigInt::zero, |w| w * &too_long[face])
            };
            let next = [0, 1].map(weight);
            ending.push(next);
        }
        ending[self.tosses].iter().sum()
    }
}

impl Job for LongestStreak {
    const NAME: &'static str = "penney/streak";
    type Output = Distribution;
    /// The weights of a longest streak of 0, 1, 2, … so far.
    type State = Vec<BigInt>;

    fn advance(&self, weights: &mut Vec<BigInt>) -> Option<Distribution> {
        let shorter: BigInt = weights.iter().sum();
        weights.push(self.weight_up_to(weights.len()) - shorter);
        (weights.len() > self.tosses).then(|| Distribution::new(0, std::mem::take(weights)))
    }

    fn progress(&self, weights: &Vec<BigInt>) -> Option<f32> {
        Some(share(weights.len(), self.tosses))
    }
}
