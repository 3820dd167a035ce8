use std::fmt;

use num_bigint::BigInt;

use super::{Die, Face, Word};
use crate::math::arithmetic::total;
use crate::math::{Fraction, fraction};

/// The shift diagram of two words: Y slides under X, one place at a time.
///
/// It prints as its digits.
///
/// ```
/// use suckerbet::math::penney::Correlation;
///
/// let correlation = Correlation::new(&"HTTHTT".parse()?, &"TTHTTH".parse()?);
/// assert_eq!(correlation.to_string(), "010011");
/// assert_eq!(correlation.at_half().to_string(), "19/32");
/// # Ok::<(), suckerbet::math::penney::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correlation {
    shifts: Vec<Shift>,
}

/// One row of a shift diagram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shift {
    /// How many places Y has moved, which is also the power of t in the polynomial.
    pub places: usize,
    /// The rest of X from that place on.
    pub ending: Vec<Face>,
    /// For each letter of Y that stands under a letter of X, whether the two are the same.
    pub matches: Vec<bool>,
}

impl Shift {
    /// Whether Y is too short to reach the end of X from here.
    pub fn ends_early(&self) -> bool {
        self.matches.len() < self.ending.len()
    }

    /// Whether the digit is 1: this ending of X is a beginning of Y.
    pub fn agrees(&self) -> bool {
        !self.ends_early() && self.matches.iter().all(|&same| same)
    }

    /// What a 1 here adds to the polynomial at t = 1/2.
    pub fn term_at_half(&self) -> Fraction {
        fraction(1, BigInt::from(1) << self.places)
    }

    /// What a 1 here adds to X∗Y: one over the chance of tossing the overlap.
    pub fn weight(&self, die: &Die) -> Fraction {
        die.chance_of(&self.ending).recip()
    }
}

impl Correlation {
    /// Slides `y` under `x`, giving one shift for each letter of `x`.
    pub fn new(x: &Word, y: &Word) -> Self {
        let shift = |places| {
            let ending: &[Face] = &x.faces()[places..];
            let matches = ending.iter().zip(y.faces()).map(|(above, below)| above == below);
            Shift { places, ending: ending.to_vec(), matches: matches.collect() }
        };
        Self { shifts: (0..x.letters()).map(shift).collect() }
    }

    /// Every row of the diagram.
    pub fn shifts(&self) -> &[Shift] {
        &self.shifts
    }

    /// The rows whose digit is 1.
    pub fn overlaps(&self) -> impl Iterator<Item = &Shift> {
        self.shifts.iter().filter(|shift| shift.agrees())
    }

    /// Conway's polynomial K at t = 1/2.
    pub fn at_half(&self) -> Fraction {
        self.overlaps().map(Shift::term_at_half).sum()
    }

    /// X∗Y, the sum of the overlaps' weights. X∗X is the mean wait for X.
    pub fn weight(&self, die: &Die) -> Fraction {
        total(&self.overlaps().map(|shift| shift.weight(die)).collect::<Vec<_>>())
    }
}

impl fmt::Display for Correlation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shifts.iter().try_for_each(|shift| write!(f, "{}", u8::from(shift.agrees())))
    }
}

/// The lengths at which `x` ends as `y` begins: the diagram's 1s, without building its rows.
pub(super) fn overlap_lengths<'a>(
    x: &'a [Face],
    y: &'a [Face],
) -> impl Iterator<Item = usize> + 'a {
    (1..=x.len().min(y.len())).filter(move |&length| x.ends_with(&y[..length]))
}
