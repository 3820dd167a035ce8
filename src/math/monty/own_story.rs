use std::ops::RangeInclusive;

use num_traits::One;

use super::StoryError;
use crate::math::{Fraction, Probability};

/// The reader's own hypotheses: the chance of each, and the chance of the clue if it is true.
///
/// ```
/// use suckerbet::math::monty::{OwnStory, Story};
///
/// let own = OwnStory::read("1/2,3/10,1/5", "1%,2%,5%")?;
/// assert_eq!(Story::Own(own).bayes()?.rows[2].posterior.to_string(), "10/21");
/// # Ok::<(), suckerbet::math::monty::StoryError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnStory {
    prior: Vec<Probability>,
    given: Vec<Probability>,
}

impl OwnStory {
    /// How many hypotheses a story may have.
    pub const HYPOTHESES: RangeInclusive<usize> = 2..=8;

    /// Checks that the prior adds up to 1, and that each of its chances has a likelihood.
    pub fn new(prior: Vec<Probability>, given: Vec<Probability>) -> Result<Self, StoryError> {
        if !Self::HYPOTHESES.contains(&prior.len()) {
            return Err(StoryError::HypothesisCount);
        }
        let total: Fraction = prior.iter().map(Probability::value).sum();
        if !total.is_one() {
            return Err(StoryError::WrongTotal(total));
        }
        if given.len() != prior.len() {
            return Err(StoryError::GivenLength { given: given.len(), hypotheses: prior.len() });
        }
        Ok(Self { prior, given })
    }

    /// Reads two lists of chances joined by commas.
    pub fn read(prior: &str, given: &str) -> Result<Self, StoryError> {
        let chances = |text: &str| text.split(',').map(str::parse).collect::<Result<_, _>>();
        Self::new(chances(prior)?, chances(given)?)
    }

    pub(super) fn hypotheses(&self) -> Vec<(Fraction, Fraction)> {
        let pairs = self.prior.iter().zip(&self.given);
        pairs.map(|(prior, given)| (prior.value().clone(), given.value().clone())).collect()
    }
}
