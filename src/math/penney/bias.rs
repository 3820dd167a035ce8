use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::{Coin, Race, RaceError, Word};
use crate::math::arithmetic::approximate;
use crate::math::job::Job;
use crate::math::{Probability, fraction};

/// The chance of heads goes up in steps of one over this.
const STEPS: usize = 100;

/// Solves a race of coin words for each chance of heads from 1% to 99%.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::VaryBias;
///
/// let curves = VaryBias(vec!["HHH".parse()?, "THH".parse()?]).run()?;
/// assert_eq!(format!("{:.3?}", curves.crossings(0, 1)), "[0.794]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VaryBias(pub Vec<Word>);

/// Each word's chance against the bias, for a chart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BiasCurves {
    /// A chance of heads, and each word's chance of winning on that coin.
    pub points: Vec<(f64, Vec<f64>)>,
}

impl BiasCurves {
    /// The chances of heads at which one of two words overtakes the other, read off the chart.
    pub fn crossings(&self, a: usize, b: usize) -> Vec<f64> {
        let leads = self.points.iter().map(|(heads, chances)| (*heads, chances[a] - chances[b]));
        let leads: Vec<_> = leads.filter(|&(_, lead)| lead != 0.0).collect();
        let crossing = |pair: &[(f64, f64)]| {
            let [(left, before), (right, after)] = [pair[0], pair[1]];
            (before.signum() != after.signum())
                .then(|| left + (right - left) * before / (before - after))
        };
        leads.windows(2).filter_map(crossing).collect()
    }
}

impl Job for VaryBias {
    const NAME: &'static str = "penney/bias";
    type Output = Result<BiasCurves, RaceError>;
    type State = BiasCurves;

    fn advance(&self, curves: &mut BiasCurves) -> Option<Self::Output> {
        let step = curves.points.len() + 1;
        let heads = Probability::try_from(fraction(step, STEPS)).ok();
        let Some(coin) = heads.and_then(|heads| Coin::new(heads).ok()) else {
            return Some(Ok(std::mem::take(curves)));
        };
        let shares = match Race::new(coin.into(), self.0.clone()) {
            Ok(race) => race.shares(),
            Err(error) => return Some(Err(error)),
        };
        let all: BigInt = shares.iter().sum();
        let chances = shares.iter().map(|share| approximate(share, &all)).collect();
        curves.points.push((step as f64 / STEPS as f64, chances));
        None
    }
}
