use num_traits::One;

use super::{Holding, Layouts};
use crate::math::monty::{Bayes, BayesRow};
use crate::math::{Fraction, Probability};

/// Q J x x are missing. East drops an honour under the ace, and West follows low twice. Was the
/// honour alone, so that a finesse wins, or did East choose it from Q J, so that the king does?
///
/// ```
/// use suckerbet::math::{Probability, bridge::RestrictedChoice, fraction};
///
/// let choice = RestrictedChoice::new(&Probability::half());
/// assert_eq!(choice.alone.posterior, fraction(11, 17));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RestrictedChoice {
    /// East had that honour and nothing else.
    pub alone: BayesRow,
    /// East had both honours and nothing else.
    pub both: BayesRow,
}

/// Weighs two explanations, each a prior and a likelihood. The first must be possible.
pub(super) fn weigh(rows: [(Fraction, Fraction); 2]) -> [BayesRow; 2] {
    let bayes = Bayes::new(rows).expect("the first explanation allows what was seen");
    [0, 1].map(|row| bayes.rows[row].clone())
}

impl RestrictedChoice {
    /// `habit` is how often East, holding both honours, plays the one that was seen.
    pub fn new(habit: &Probability) -> Self {
        let layouts = Layouts::before_play(Holding::known("QJxx"));
        let west_has = |cards| layouts.count(Holding::known(cards)).chance();
        let [alone, both] =
            weigh([(west_has("Qxx"), Fraction::one()), (west_has("xx"), habit.value().clone())]);
        Self { alone, both }
    }

    /// The habit at which the finesse and the king do equally well.
    pub fn break_even(&self) -> Fraction {
        &self.alone.prior / &self.both.prior
    }
}
