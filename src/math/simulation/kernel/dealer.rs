//! Turns random bits into tosses.
//!
//! A toss is a random number from 0 to 1, and each face owns a stretch as long as its chance. The
//! number's binary digits are drawn only until they tell it from every bound between stretches.

use std::array;

use num_bigint::BigInt;
use num_traits::{One, ToPrimitive, Zero};

use super::generator::Generator;
use super::{Lanes, Letters, Row, STEPS};
use crate::math::penney::{Face, Race};
use crate::math::{Fraction, Rng, fraction};

/// Digits are drawn this many at a time, since checking for ties after each costs more than it saves.
const ROUND: usize = 4;

/// Chances are exact to within 2⁻⁶⁴.
const ROUNDS: usize = 64 / ROUND;

/// Deals blocks of tosses, with a row for each face that some word uses.
pub struct Dealer {
    generator: Generator,
    words: Vec<Letters>,
    /// Where the stretch of each row ends, unless that is at 1.
    bounds: Vec<Bound>,
    is_fair_coin: bool,
    rows: Vec<Row>,
}

struct Bound {
    /// Each binary digit, as all lanes or none.
    digits: [[Lanes; ROUND]; ROUNDS],
    /// The lanes whose number is known to be less.
    below: Lanes,
    /// The lanes whose digits have so far been the same.
    tied: Lanes,
}

impl Dealer {
    pub fn new(race: &Race, seeds: Rng) -> Self {
        let is_used = |face: &Face| race.words().iter().any(|word| word.faces().contains(face));
        let used: Vec<Face> = (0..race.die().names().len() as Face).filter(is_used).collect();
        let row_of = |face: &Face| used.partition_point(|other| other < face);

        let mut total = Fraction::zero();
        let ends = used.iter().map(|&face| {
            total += &race.die().chances()[usize::from(face)];
            total.clone()
        });
        let ends: Vec<Fraction> = ends.filter(|end| !end.is_one()).collect();
        Self {
            generator: Generator::new(seeds),
            words: race
                .words()
                .iter()
                .map(|word| word.faces().iter().map(row_of).collect())
                .collect(),
            bounds: ends.iter().map(Bound::new).collect(),
            is_fair_coin: ends == [fraction(1, 2)],
            // The row after the last bound takes all that is left, used or not.
            rows: vec![[Lanes::NONE; STEPS]; ends.len() + 1],
        }
    }

    /// The race's words, spelled in rows.
    pub fn words(&self) -> &[Letters] {
        &self.words
    }

    /// The next block.
    pub fn deal(&mut self) -> &[Row] {
        match (&mut self.rows[..], &mut self.bounds[..]) {
            ([heads, tails], _) if self.is_fair_coin => {
                toss_fair(&mut self.generator, heads, tails)
            }
            ([heads, tails], [bound]) => toss_biased(&mut self.generator, bound, heads, tails),
            (rows, bounds) => roll(&mut self.generator, bounds, rows),
        }
        &self.rows
    }
}

// The loops below work on a copy of the generator, which can stay in registers. They are never
// inlined, so that a browser optimises each on its own.

#[inline(never)]
fn toss_fair(generator: &mut Generator, heads: &mut Row, tails: &mut Row) {
    let mut local = *generator;
    for (heads, tails) in heads.as_chunks_mut::<8>().0.iter_mut().zip(tails.as_chunks_mut::<8>().0)
    {
        for (heads, tails) in heads.iter_mut().zip(tails) {
            *tails = local.bits();
            *heads = Lanes::ALL.without(*tails);
        }
    }
    *generator = local;
}

#[inline(never)]
fn toss_biased(generator: &mut Generator, bound: &Bound, heads: &mut Row, tails: &mut Row) {
    let mut local = *generator;
    for (heads, tails) in heads.iter_mut().zip(tails) {
        let mut below = Lanes::NONE;
        let mut tied = Lanes::ALL;
        for digits in &bound.digits {
            (below, tied) = compare(&draw(&mut local), digits, below, tied);
            if tied.is_empty() {
                break;
            }
        }
        (*heads, *tails) = (below, Lanes::ALL.without(below));
    }
    *generator = local;
}

#[inline(never)]
fn roll(generator: &mut Generator, bounds: &mut [Bound], rows: &mut [Row]) {
    let mut local = *generator;
    for step in 0..STEPS {
        for bound in &mut *bounds {
            (bound.below, bound.tied) = (Lanes::NONE, Lanes::ALL);
        }
        for round in 0..ROUNDS {
            let drawn = draw(&mut local);
            let mut tied = Lanes::NONE;
            for bound in &mut *bounds {
                (bound.below, bound.tied) =
                    compare(&drawn, &bound.digits[round], bound.below, bound.tied);
                tied = tied | bound.tied;
            }
            if tied.is_empty() {
                break;
            }
        }
        let mut earlier = Lanes::NONE;
        for (row, bound) in rows.iter_mut().zip(&*bounds) {
            (row[step], earlier) = (bound.below ^ earlier, bound.below);
        }
        rows[bounds.len()][step] = Lanes::ALL.without(earlier);
    }
    *generator = local;
}

#[inline(always)]
fn draw(generator: &mut Generator) -> [Lanes; ROUND] {
    [generator.bits(), generator.bits(), generator.bits(), generator.bits()]
}

/// A tied lane is settled by the first digit that differs: it is below if the bound's digit is 1.
#[inline(always)]
fn compare(
    drawn: &[Lanes; ROUND],
    digits: &[Lanes; ROUND],
    mut below: Lanes,
    mut tied: Lanes,
) -> (Lanes, Lanes) {
    for (&drawn, &digit) in drawn.iter().zip(digits) {
        let settled = tied & (drawn ^ digit);
        (below, tied) = (below | (settled & digit), tied ^ settled);
    }
    (below, tied)
}

impl Bound {
    fn new(value: &Fraction) -> Self {
        let scaled: BigInt = (value.numer() << 64u8) / value.denom();
        let bits = scaled.to_u64().expect("a bound is less than 1");
        let digit = |place: usize| if bits << place >> 63 == 1 { Lanes::ALL } else { Lanes::NONE };
        let digits = array::from_fn(|round| array::from_fn(|place| digit(round * ROUND + place)));
        Self { digits, below: Lanes::NONE, tied: Lanes::NONE }
    }
}
