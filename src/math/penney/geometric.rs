use num_bigint::BigInt;
use num_traits::{One, Zero};

use super::Race;
use super::series::Flow;
use crate::math::Fraction;
use crate::math::arithmetic::{difference, quotient, sum};

/// A pattern that starts later than this is no help in summing by hand.
const LATEST_START: usize = 8;

/// A race whose series can be summed by hand, because from some toss on each toss is a smaller
/// copy of the one before.
///
/// ```
/// use suckerbet::math::fraction;
/// use suckerbet::math::penney::{Die, Geometric, Race};
///
/// // Within n tosses HT wins with chance 3/4 − (1/2)^(n−1).
/// let race = Race::new(Die::fair_coin(), vec!["TT".parse()?, "HT".parse()?])?;
/// let series = Geometric::find(&race).unwrap();
/// assert_eq!((&series.sums[1].limit, &series.ratio), (&fraction(3, 4), &fraction(1, 2)));
/// assert_eq!(series.as_power(&series.sums[1].rest), (fraction(1, 1), 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Geometric {
    /// The number of tosses from which the pattern holds.
    pub start: usize,
    /// The share of the undecided games that outlast each further toss; above 0 and below 1.
    pub ratio: Fraction,
    /// The chance that the game outlasts `start` tosses.
    pub undecided: Fraction,
    /// The sum for each word.
    pub sums: Vec<GeometricSum>,
}

/// A word's chance within n tosses: `head` + `first` + `first`·ratio + …, which comes to
/// `limit` − `rest`·ratio^(n − start).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeometricSum {
    /// What the word has won before the pattern starts.
    pub head: Fraction,
    /// What it wins on the next toss.
    pub first: Fraction,
    /// What it wins on that toss and all later ones: `first` / (1 − ratio).
    pub rest: Fraction,
    /// Its chance in the end.
    pub limit: Fraction,
}

impl Geometric {
    /// The pattern, if the race falls into one within a few tosses.
    pub fn find(race: &Race) -> Option<Self> {
        let mut flow = Flow::new(race);
        for start in 0..=LATEST_START {
            let states = flow.states.clone();
            let before = flow.sums();
            flow.toss();
            let after = flow.sums();
            if after.undecided.is_zero() {
                return None;
            }
            // A toss acts linearly, so if it only scales the states once, it always will.
            if proportional(&states, &flow.states) && after.undecided < before.undecided {
                let ratio = quotient(&after.undecided, &before.undecided);
                let ending = difference(&Fraction::one(), &ratio);
                let sums = before.won.into_iter().zip(after.gained).map(|(head, first)| {
                    let rest = quotient(&first, &ending);
                    GeometricSum { limit: sum(&head, &rest), head, first, rest }
                });
                let sums = sums.collect();
                return Some(Self { start, ratio, undecided: before.undecided, sums });
            }
        }
        None
    }

    /// Writes `amount`·ratio^(n − start) as factor·ratio^(n − lag), with the factor 1 if a lag
    /// from 0 to `start` allows it.
    pub fn as_power(&self, amount: &Fraction) -> (Fraction, usize) {
        let mut factor = amount.clone();
        for lag in (0..=self.start).rev() {
            if factor.is_one() {
                return (factor, lag);
            }
            factor = quotient(&factor, &self.ratio);
        }
        (amount.clone(), self.start)
    }
}

fn proportional(a: &[BigInt], b: &[BigInt]) -> bool {
    let (all_a, all_b): (BigInt, BigInt) = (a.iter().sum(), b.iter().sum());
    a.iter().zip(b).all(|(a, b)| a * &all_b == b * &all_a)
}
