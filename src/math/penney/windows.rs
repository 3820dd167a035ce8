//! A window is a word's length of tosses in a row. These figures show why reasoning about single
//! windows misjudges a race.

use num_traits::Zero;

use super::{Die, Face, Word};
use crate::math::Fraction;

/// The chance that one more toss completes `next`, when the latest tosses spell `last`.
///
/// Were windows independent, this would be the plain chance of `next`.
///
/// ```
/// use suckerbet::math::penney::{Die, chance_to_follow};
///
/// let tt = "TT".parse()?;
/// let ht = "HT".parse()?;
/// assert_eq!(chance_to_follow(&tt, &tt, &Die::fair_coin()).to_string(), "1/2");
/// assert_eq!(chance_to_follow(&tt, &ht, &Die::fair_coin()).to_string(), "0");
/// # Ok::<(), suckerbet::math::penney::WordError>(())
/// ```
pub fn chance_to_follow(last: &Word, next: &Word, die: &Die) -> Fraction {
    let (beginning, final_letter) = next.faces().split_at(next.letters() - 1);
    // A longer word also reaches back to tosses from before `last`, which could be anything.
    let (earlier, shared) = beginning.split_at(beginning.len().saturating_sub(last.letters()));
    if last.faces().ends_with(shared) {
        die.chance_of(&[earlier, final_letter].concat())
    } else {
        Fraction::zero()
    }
}

/// Where a coin word appears in each of all the runs of some length.
///
/// Words of one length appear equally often, but one that overlaps itself comes in clumps, and so
/// is missing from more runs.
///
/// ```
/// use suckerbet::math::penney::Census;
///
/// let [tt, ht] = ["TT".parse()?, "HT".parse()?].map(|word| Census::new(&word, 4));
/// assert_eq!((tt.appearances(), ht.appearances()), (12, 12));
/// assert_eq!((tt.runs_with_word(), ht.runs_with_word()), (8, 11));
/// # Ok::<(), suckerbet::math::penney::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    /// Each run, in alphabetical order, with the places at which the word begins in it.
    pub runs: Vec<(Vec<Face>, Vec<usize>)>,
}

impl Census {
    /// Looks through all 2^`tosses` runs.
    pub fn new(word: &Word, tosses: usize) -> Self {
        let search = |run: Word| {
            let places = (0..tosses).filter(|&at| run.faces()[at..].starts_with(word.faces()));
            let places = places.collect();
            (run.into(), places)
        };
        Self { runs: Word::all(tosses).map(search).collect() }
    }

    /// How many times the word appears in all the runs together.
    pub fn appearances(&self) -> usize {
        self.runs.iter().map(|(_, places)| places.len()).sum()
    }

    /// How many runs have the word at least once.
    pub fn runs_with_word(&self) -> usize {
        self.runs.iter().filter(|(_, places)| !places.is_empty()).count()
    }
}
