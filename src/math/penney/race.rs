use num_bigint::BigInt;
use num_traits::One;
use serde::{Deserialize, Serialize};

use super::correlation::overlap_lengths;
use super::{Die, Face, Word};
use crate::math::arithmetic::reduced;
use crate::math::job::Job;
use crate::math::{Fraction, linear};

/// One to eight words on a die, none of them inside another, so that exactly one comes first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    die: Die,
    words: Vec<Word>,
}

/// Why some words make no race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RaceError {
    /// There is no word, or there are more than [`Race::MAX_WORDS`].
    #[error("a race has 1 to {} words", Race::MAX_WORDS)]
    WordCount,
    /// The word at this index uses a face that the die lacks.
    #[error("word {0} is not on this die")]
    WrongDie(usize),
    /// The words at these indices are the same.
    #[error("words {0} and {1} are equal")]
    Equal(usize, usize),
    /// One word is part of another, so the longer can never come strictly first.
    #[error("word {inner} is inside word {outer}")]
    Inside {
        /// The index of the shorter word.
        inner: usize,
        /// The index of the longer word.
        outer: usize,
    },
}

/// The exact answer to a race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// Each word's chance of coming first.
    pub chances: Vec<Fraction>,
    /// The mean number of tosses until each word, when it runs alone.
    pub waits: Vec<Fraction>,
    /// The mean number of tosses in a game.
    pub length: Fraction,
}

impl Race {
    /// The most words allowed.
    pub const MAX_WORDS: usize = 8;

    /// Checks that the words make a race on this die.
    pub fn new(die: Die, words: Vec<Word>) -> Result<Self, RaceError> {
        if !(1..=Self::MAX_WORDS).contains(&words.len()) {
            return Err(RaceError::WordCount);
        }
        for (outer, word) in words.iter().enumerate() {
            if word.faces().iter().any(|&face| usize::from(face) >= die.names().len()) {
                return Err(RaceError::WrongDie(outer));
            }
            match (0..words.len()).find(|&inner| inner != outer && word.contains(&words[inner])) {
                Some(twin) if words[twin] == *word => return Err(RaceError::Equal(outer, twin)),
                Some(inner) => return Err(RaceError::Inside { inner, outer }),
                None => {}
            }
        }
        Ok(Self { die, words })
    }

    /// What is tossed.
    pub fn die(&self) -> &Die {
        &self.die
    }

    /// The players' words, in order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// A word as long as the last one that could join the race, if one of the first few hundred can.
    pub fn spare_word(&self) -> Option<Word> {
        let faces = self.die.names().len();
        let letters = self.words.last()?.letters();
        let numbered = |mut number: usize| {
            let mut word = vec![0; letters];
            for face in word.iter_mut().rev() {
                (*face, number) = ((number % faces) as Face, number / faces);
            }
            Word::try_from(word).ok()
        };
        let fits =
            |word: &Word| self.words.iter().all(|own| !own.contains(word) && !word.contains(own));
        (0..256).filter_map(numbered).find(fits)
    }

    /// Solves the gamblers' equations: for each word W, the mean length of a game is the sum
    /// over all words X of P(X wins) · X∗W.
    pub fn solve(&self) -> Solution {
        let rows = self.equations();
        let wait = |(index, row): (usize, &Vec<BigInt>)| reduced(&row[index], &row[rows.len()]);
        let waits = rows.iter().enumerate().map(wait).collect();

        // The unknowns are P(X wins) / length, so their sum is 1 / length.
        let solved = eliminate(rows);
        let total: BigInt = solved.numerators.iter().sum();
        Solution {
            chances: solved.numerators.iter().map(|share| reduced(share, &total)).collect(),
            waits,
            length: reduced(&solved.denominator, &total),
        }
    }

    /// Whole numbers in proportion to the words' chances.
    pub(super) fn shares(&self) -> Vec<BigInt> {
        eliminate(self.equations()).numerators
    }

    pub(super) fn equations(&self) -> Vec<Vec<BigInt>> {
        self.words.iter().map(|word| self.equation(word, |_| 1)).collect()
    }

    /// X∗`word` for each word X, and then 1, all scaled up to whole numbers. An overlap counts
    /// as many `times` as its length calls for.
    pub(super) fn equation(&self, word: &Word, times: fn(usize) -> usize) -> Vec<BigInt> {
        let chances = || word.faces().iter().map(|&face| &self.die.chances()[usize::from(face)]);
        let scale: BigInt = chances().map(Fraction::numer).product();
        let mut weights = vec![scale.clone()];
        for (length, chance) in chances().enumerate() {
            let longer = &weights[length] * chance.denom();
            weights.push(if chance.numer().is_one() { longer } else { longer / chance.numer() });
        }
        let star = |x: &Word| {
            let lengths = overlap_lengths(x.faces(), word.faces());
            lengths.map(|length| &weights[length] * times(length)).sum()
        };
        self.words.iter().map(star).chain([scale]).collect()
    }
}

pub(super) fn eliminate(rows: Vec<Vec<BigInt>>) -> linear::Scaled {
    linear::solve(rows).expect("words that are not inside each other give a regular system")
}

impl Job for Race {
    const NAME: &'static str = "penney/race";
    type Output = Solution;
    type State = ();

    fn advance(&self, (): &mut ()) -> Option<Solution> {
        Some(self.solve())
    }
}
