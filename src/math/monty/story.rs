//! Puzzles that are Monty Hall's in disguise: each is a prior times a likelihood.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::{Bayes, OwnStory};
use crate::input::{NumberError, is_space};
use crate::math::{Fraction, Lottery, Probability, Rng, fraction};

/// Some hypotheses, and a clue. Each variant lists its hypotheses in the order of their rows.
///
/// ```
/// use suckerbet::math::monty::Story;
///
/// let bayes = Story::Boxes.bayes()?;
/// assert_eq!(bayes.rows[Story::ASKED].posterior.to_string(), "2/3");
/// # Ok::<(), suckerbet::math::monty::StoryError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Story {
    /// A, B or C is pardoned, and the warden tells A that B is not. When he may name either B or
    /// C, he names B with this chance.
    Prisoners(Probability),
    /// The children, elder first, are boy and boy, boy and girl, girl and boy, or girl and girl.
    /// The clue is a boy.
    Children(Heard),
    /// The box holds two gold coins, one of each, or two silver. The coin drawn is gold.
    Boxes,
    /// The patient is ill or well, and the test is positive.
    Test {
        /// The share of people who are ill.
        rate: Probability,
        /// The chance of a positive when ill.
        hit: Probability,
        /// The chance of a positive when well.
        alarm: Probability,
    },
    /// The reader's own.
    Own(OwnStory),
}

/// How we learn of a boy. It reads and prints as `asked` or `met`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heard {
    /// The parent says yes to "have you a boy?"
    Asked,
    /// One of the two is met by chance.
    Met,
}

/// Why a story could not be read or answered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoryError {
    /// A chance could not be read.
    #[error(transparent)]
    Chance(#[from] NumberError),
    /// The prior has a number of chances outside [`OwnStory::HYPOTHESES`].
    #[error("a story has {:?} hypotheses", OwnStory::HYPOTHESES)]
    HypothesisCount,
    /// The prior adds up to this, not to 1.
    #[error("the chances add up to {0}")]
    WrongTotal(Fraction),
    /// There is not one likelihood for each hypothesis.
    #[error("{given} likelihoods for {hypotheses} hypotheses")]
    GivenLength {
        /// How many likelihoods there are.
        given: usize,
        /// How many hypotheses there are.
        hypotheses: usize,
    },
    /// The clue has no chance under any hypothesis that could be true.
    #[error("the clue can never be seen")]
    Impossible,
    /// The text is neither `asked` nor `met`.
    #[error("a boy is asked about or met")]
    UnknownHeard,
}

impl Story {
    /// The row that a ready-made story asks about: A, two boys, two gold coins, or illness.
    pub const ASKED: usize = 0;

    /// The story's table, which the rectangle draws.
    pub fn bayes(&self) -> Result<Bayes, StoryError> {
        let even = |likelihoods: Vec<Fraction>| -> Vec<_> {
            let prior = fraction(1, likelihoods.len());
            likelihoods.into_iter().map(|likelihood| (prior.clone(), likelihood)).collect()
        };
        let halves = |counts: &[u8]| even(counts.iter().map(|&count| fraction(count, 2)).collect());
        let hypotheses = match self {
            Self::Prisoners(q) => even(vec![q.value().clone(), fraction(0, 1), fraction(1, 1)]),
            Self::Children(Heard::Asked) => halves(&[2, 2, 2, 0]),
            Self::Children(Heard::Met) => halves(&[2, 1, 1, 0]),
            Self::Boxes => halves(&[2, 1, 0]),
            Self::Test { rate, hit, alarm } => vec![
                (rate.value().clone(), hit.value().clone()),
                (rate.complement().into(), alarm.value().clone()),
            ],
            Self::Own(own) => own.hypotheses(),
        };
        Bayes::new(hypotheses).ok_or(StoryError::Impossible)
    }
}

/// One acting-out of a story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The row of the hypothesis that is true.
    pub truth: usize,
    /// Whether the clue was seen. Only such trials bear on the question.
    pub seen: bool,
}

/// Acts out a [`Bayes`] table: draws a hypothesis, and then whether it gives the clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trials {
    truth: Lottery,
    clues: Vec<Lottery>,
}

impl Trials {
    /// The trials of a table.
    pub fn new(bayes: &Bayes) -> Self {
        let clue = |chance: &Fraction| Lottery::new([chance, &(fraction(1, 1) - chance)]);
        Self {
            truth: Lottery::new(bayes.rows.iter().map(|row| &row.prior)),
            clues: bayes.rows.iter().map(|row| clue(&row.likelihood)).collect(),
        }
    }

    /// The trial with this index under a seed.
    pub fn trial(&self, seed: u64, index: u64) -> Trial {
        let rng = &mut Rng::stream(seed, index);
        let truth = self.truth.draw(rng);
        Trial { truth, seen: self.clues[truth].draw(rng) == 0 }
    }

    /// For each hypothesis, how many of these trials had it true and the clue seen.
    pub fn tally(&self, seed: u64, indices: Range<u64>) -> Vec<u64> {
        let mut counts = vec![0; self.clues.len()];
        for trial in indices.map(|index| self.trial(seed, index)) {
            counts[trial.truth] += u64::from(trial.seen);
        }
        counts
    }
}

impl FromStr for Heard {
    type Err = StoryError;

    fn from_str(text: &str) -> Result<Self, StoryError> {
        match text.trim_matches(is_space).to_lowercase().as_str() {
            "asked" => Ok(Self::Asked),
            "met" => Ok(Self::Met),
            _ => Err(StoryError::UnknownHeard),
        }
    }
}

impl fmt::Display for Heard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Asked => "asked",
            Self::Met => "met",
        })
    }
}
