//! The one source of randomness. A seed gives the same draws on every machine and in every release.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::Fraction;

/// The xoshiro256++ generator.
///
/// ```
/// use suckerbet::math::Rng;
///
/// assert_eq!(Rng::new(7).below(1000), Rng::new(7).below(1000));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The generator that a seed names.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many independent generators under a seed, so that game 1000 can be replayed
    /// without the games before it.
    pub fn stream(seed: u64, index: u64) -> Self {
        // Scrambled first, or seed 1 would be seed 0 moved along by one stream.
        Self::new(SplitMix64::seed_from_u64(seed).next_u64().wrapping_add(index))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each as likely as the next to within 2⁻⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// Puts the items in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Draws one of several outcomes, each with its own chance, exact to within 2⁻⁶⁴.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lottery {
    /// Outcome `i` takes the draws that are below `bounds[i]` and not below any earlier bound.
    bounds: Vec<u128>,
}

impl Lottery {
    /// A lottery over chances that add up to 1. An outcome with chance 0 is never drawn.
    pub fn new<'a>(chances: impl IntoIterator<Item = &'a Fraction>) -> Self {
        let mut total = Fraction::zero();
        let bounds = chances.into_iter().map(|chance| {
            total += chance;
            let bound: BigInt = (total.numer() << 64u8) / total.denom();
            bound.to_u128().unwrap_or(u128::MAX)
        });
        Self { bounds: bounds.collect() }
    }

    /// The index of the outcome drawn.
    pub fn draw(&self, rng: &mut Rng) -> usize {
        let ticket = u128::from(rng.bits());
        let index = self.bounds.partition_point(|&bound| bound <= ticket);
        index.min(self.bounds.len().saturating_sub(1))
    }
}
