use serde::{Deserialize, Serialize};
use wide::u64x2;

use super::Lanes;
use crate::math::Rng;
use crate::math::job::Job;

/// Two xoshiro256++ generators side by side, giving one bit for each lane.
#[derive(Clone, Copy)]
pub struct Generator([u64x2; 4]);

impl Generator {
    pub fn new(mut seeds: Rng) -> Self {
        Self(std::array::from_fn(|_| u64x2::new([seeds.bits(), seeds.bits()])))
    }

    #[inline(always)]
    pub fn bits(&mut self) -> Lanes {
        let [a, b, c, d] = self.0;
        let (c, d, output) = (c ^ a, d ^ b, rotate_left(a + d, 23) + a);
        self.0 = [a ^ d, b ^ c, c ^ (b << 17u32), rotate_left(d, 45)];
        Lanes(output)
    }
}

#[inline(always)]
fn rotate_left(words: u64x2, places: u32) -> u64x2 {
    (words << places) | (words >> (64 - places))
}

/// Draws this many bits and only folds them together: the speed that no simulator can pass, which
/// the benchmark measures.
#[derive(Serialize, Deserialize)]
pub struct RawBits(u64);

impl Job for RawBits {
    const NAME: &'static str = "simulation/raw-bits";
    type Output = u64;
    type State = Option<(Generator, Lanes, u64)>;

    fn advance(&self, state: &mut Self::State) -> Option<u64> {
        const DRAWS: usize = 1 << 16;
        let (mut generator, mut folded, mut drawn) =
            state.unwrap_or_else(|| (Generator::new(Rng::new(0)), Lanes::NONE, 0));
        for _ in 0..DRAWS {
            folded = folded ^ generator.bits();
        }
        drawn += (DRAWS * Lanes::COUNT) as u64;
        *state = Some((generator, folded, drawn));
        (drawn >= self.0).then(|| folded.count())
    }
}
