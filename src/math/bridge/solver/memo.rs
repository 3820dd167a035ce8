use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::position::Position;

/// What is known about each position. The keys are our own, so the hash need only be quick.
pub type Memo<T> = HashMap<Position, T, BuildHasherDefault<Multiply>>;

/// Fibonacci hashing.
#[derive(Default)]
pub struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, word: u32) {
        self.0 = (self.0.rotate_left(23) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn write_isize(&mut self, variant: isize) {
        self.write_u32(variant as u32);
    }

    fn finish(&self) -> u64 {
        // The high bits are the well-mixed ones, and a table looks at the low.
        self.0 ^ (self.0 >> 32)
    }
}
