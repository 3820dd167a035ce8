//! Litt's game: a point for every appearance of a word, in a fixed number of tosses.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use super::matcher::Matcher;
use super::{Coin, Distribution, Face, HEADS, Race, Split, TAILS, TooManyTosses, Word};
use crate::math::arithmetic::{over_one_denominator, product};
use crate::math::job::{Job, share};
use crate::math::{Fraction, fraction};

/// Where a word appears among some tosses, overlaps included: the index of each first letter.
pub fn appearances(word: &Word, tosses: &[Face]) -> Vec<usize> {
    let windows = tosses.windows(word.letters()).enumerate();
    windows.filter(|(_, window)| *window == word.faces()).map(|(start, _)| start).collect()
}

/// Finds which of two words appears more often. One may be inside the other.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::fraction;
/// use suckerbet::math::penney::{Coin, Count};
///
/// let odds = Count::new(&Coin::fair(), &["HH".parse()?, "HT".parse()?], 3)?.run();
/// assert_eq!(odds.split.wins, [fraction(1, 4), fraction(3, 8)]);
/// assert_eq!(odds.means[0], odds.means[1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    alone: [Race; 2],
    within: usize,
}

/// Why two words cannot be counted against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// There are more tosses than [`Count::MAX_TOSSES`].
    #[error(transparent)]
    Tosses(#[from] TooManyTosses),
    /// The two words are the same.
    #[error("the words are equal")]
    Equal,
    /// A word uses a face that a coin lacks.
    #[error("a word is not on the coin")]
    NotOnCoin,
}

/// The exact answer to a [`Count`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CountOdds {
    /// Who appears strictly more often.
    pub split: Split,
    /// How many places each word has in which to appear.
    pub windows: [usize; 2],
    /// Each word's mean count: its windows, times its chance in any one.
    pub means: [Fraction; 2],
    /// The first word's count minus the second's.
    pub lead: Distribution,
}

impl Count {
    /// The most tosses allowed.
    pub const MAX_TOSSES: usize = 300;

    /// Checks the words and the number of tosses.
    pub fn new(coin: &Coin, words: &[Word; 2], within: usize) -> Result<Self, CountError> {
        if words[0] == words[1] {
            return Err(CountError::Equal);
        }
        let alone = |word| Matcher::alone(coin, word).map_err(|_| CountError::NotOnCoin);
        Ok(Self {
            alone: [alone(&words[0])?, alone(&words[1])?],
            within: TooManyTosses::check(within, Self::MAX_TOSSES)?,
        })
    }

    /// Each word by itself on the coin.
    pub fn alone(&self) -> &[Race; 2] {
        &self.alone
    }

    /// How many tosses a game has.
    pub fn within(&self) -> usize {
        self.within
    }

    fn odds(&self, layer: &Layer) -> CountOdds {
        let total = |lead| layer.values().map(|weights| &weights[lead]).sum();
        let weights = (0..=2 * self.within).map(total).collect();
        let lead = Distribution::new(-(self.within as i32), weights);
        let words = self.alone.each_ref().map(|race| &race.words()[0]);
        let windows = words.map(|word| (self.within + 1).saturating_sub(word.letters()));
        let chances = words.map(|word| self.alone[0].die().chance_of(word.faces()));
        let means = [0, 1].map(|word| product(&fraction(windows[word], 1), &chances[word]));
        CountOdds { split: lead.split(), windows, means, lead }
    }
}

/// For the letters that each word has spelled, the weight of every lead after `tosses` tosses,
/// from `-tosses` up.
type Layer = BTreeMap<[usize; 2], Vec<BigInt>>;

/// A [`Count`] under way.
pub struct Counting {
    matchers: [Matcher; 2],
    shares: Vec<BigInt>,
    tosses: usize,
    /// What has yet to take the current toss.
    before: Layer,
    after: Layer,
}

impl Counting {
    fn new(count: &Count) -> Self {
        Self {
            matchers: count.alone.each_ref().map(Matcher::new),
            shares: over_one_denominator(count.alone[0].die().chances()).0,
            tosses: 0,
            before: Layer::from([([0, 0], vec![BigInt::one()])]),
            after: Layer::new(),
        }
    }

    /// Tosses from one pair of states, or moves on to the next toss.
    fn step(&mut self) {
        let Some((states, weights)) = self.before.pop_first() else {
            self.before = std::mem::take(&mut self.after);
            self.tosses += 1;
            return;
        };
        for (face, share) in [HEADS, TAILS].into_iter().zip(&self.shares) {
            let next = [0, 1].map(|word| self.matchers[word].next_counting(states[word], face));
            let row = self.after.entry(next.map(|(state, _)| state));
            let row = row.or_insert_with(|| vec![BigInt::zero(); weights.len() + 2]);
            let shift = 1 + usize::from(next[0].1) - usize::from(next[1].1);
            for (sum, weight) in row[shift..].iter_mut().zip(&weights) {
                // A product is allocated, which on a fair coin would be most of the work.
                if share.is_one() { *sum += weight } else { *sum += weight * share }
            }
        }
    }
}

impl Job for Count {
    const NAME: &'static str = "penney/count";
    type Output = CountOdds;
    type State = Option<Counting>;

    fn advance(&self, state: &mut Self::State) -> Option<CountOdds> {
        let counting = state.get_or_insert_with(|| Counting::new(self));
        if counting.tosses == self.within {
            return Some(self.odds(&counting.before));
        }
        counting.step();
        None
    }

    /// Both the leads and their digits multiply with the tosses, so the work grows as the cube.
    fn progress(&self, state: &Self::State) -> Option<f32> {
        Some(share(state.as_ref()?.tosses, self.within).powi(3))
    }
}
