use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::Race;
use super::series::Flow;
use crate::math::Fraction;
use crate::math::arithmetic::{approximate, reduced};
use crate::math::job::{Job, share};

/// Follows a wait toss by toss, for the chance that it is over within some number of tosses.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{Die, Race, WaitWithin};
///
/// let race = Race::until_any(Die::fair_coin(), &["HH".parse()?])?;
/// assert_eq!(WaitWithin::new(race, 10)?.run().seen.to_string(), "55/64");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaitWithin {
    race: Race,
    within: usize,
}

/// More tosses were asked for than a question allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{most} tosses at most")]
#[non_exhaustive]
pub struct TooManyTosses {
    /// The limit.
    pub most: usize,
}

impl TooManyTosses {
    pub(super) fn check(tosses: usize, most: usize) -> Result<usize, Self> {
        if tosses <= most { Ok(tosses) } else { Err(Self { most }) }
    }
}

/// The distribution of a wait. Its lists are indexed by the number of tosses, from 0 to `within`,
/// and hold the floats nearest to the exact chances.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WaitCurve {
    /// The chance that a word appears within all the tosses.
    pub seen: Fraction,
    /// The chance that the wait ends on this very toss.
    pub ends_on: Vec<f64>,
    /// The chance that it has ended by this toss.
    pub seen_by: Vec<f64>,
    /// The first toss by which at least half of all waits have ended, if it is among these.
    pub median: Option<usize>,
}

impl WaitWithin {
    /// The most tosses allowed.
    pub const MAX_TOSSES: usize = 1000;

    /// Checks the number of tosses.
    pub fn new(race: Race, within: usize) -> Result<Self, TooManyTosses> {
        Ok(Self { race, within: TooManyTosses::check(within, Self::MAX_TOSSES)? })
    }
}

impl Job for WaitWithin {
    const NAME: &'static str = "penney/within";
    type Output = WaitCurve;
    type State = (Option<Flow>, WaitCurve);

    fn advance(&self, (flow, curve): &mut Self::State) -> Option<WaitCurve> {
        let flow = flow.get_or_insert_with(|| Flow::new(&self.race));
        let tosses = curve.seen_by.len();
        let seen: BigInt = flow.won.iter().sum();
        curve.ends_on.push(approximate(&flow.gained.iter().sum(), &flow.denominator));
        curve.seen_by.push(approximate(&seen, &flow.denominator));
        if &seen * 2u8 >= flow.denominator {
            curve.median.get_or_insert(tosses);
        }
        if tosses < self.within {
            flow.toss();
            return None;
        }
        Some(WaitCurve { seen: reduced(&seen, &flow.denominator), ..std::mem::take(curve) })
    }

    /// The numbers lengthen with every toss, so the work grows as the square.
    fn progress(&self, (_, curve): &Self::State) -> Option<f32> {
        Some(share(curve.seen_by.len(), self.within).powi(2))
    }
}
