use num_traits::One;

use super::{Holding, Layouts};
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
    pub alone: Explanation,
    /// East had both honours and nothing else.
    pub both: Explanation,
}

/// One way to explain what was seen: a row of a Bayes table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Its chance beforehand.
    pub prior: Fraction,
    /// The chance, if it is true, of what was seen.
    pub likelihood: Fraction,
    /// The product of the two.
    pub joint: Fraction,
    /// Its share of all the products.
    pub posterior: Fraction,
}

impl Explanation {
    /// Weighs two explanations, each a prior and a likelihood. One of them must be possible.
    pub(super) fn weigh(rows: [(Fraction, Fraction); 2]) -> [Self; 2] {
        let total: Fraction = rows.iter().map(|(prior, likelihood)| prior * likelihood).sum();
        rows.map(|(prior, likelihood)| {
            let joint = &prior * &likelihood;
            Self { prior, likelihood, posterior: &joint / &total, joint }
        })
    }
}

impl RestrictedChoice {
    /// `habit` is how often East, holding both honours, plays the one that was seen.
    pub fn new(habit: &Probability) -> Self {
        let layouts = Layouts::before_play(Holding::known("QJxx"));
        let west_has = |cards| layouts.count(Holding::known(cards)).chance();
        let [alone, both] = Explanation::weigh([
            (west_has("Qxx"), Fraction::one()),
            (west_has("xx"), habit.value().clone()),
        ]);
        Self { alone, both }
    }

    /// The habit at which the finesse and the king do equally well.
    pub fn break_even(&self) -> Fraction {
        &self.alone.prior / &self.both.prior
    }
}
