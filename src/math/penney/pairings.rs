//! Conway's formula for every pair of words, quick enough to follow a slider.
//!
//! Who beats whom is decided exactly, on whole numbers. Reducing a fraction costs far more than
//! that, so each is reduced only when it is asked for.

use std::cmp::Ordering;
use std::sync::OnceLock;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::duel::Duels;
use super::{Coin, Word};
use crate::math::Fraction;
use crate::math::arithmetic::{approximate, reduced};

/// Far more than the error of a [`share`](Pairings::share).
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Pairings {
    /// `b` wins `wins[b][a]` games against `a` for each `wins[a][b]` that it loses.
    wins: Vec<Vec<BigInt>>,
    #[serde(skip)]
    chances: OnceLock<Vec<Vec<OnceLock<Fraction>>>>,
}

impl Pairings {
    pub(super) fn new(words: &[Word], coin: &Coin) -> Self {
        let duels = Duels::new(coin, words[0].letters());
        let alone = Vec::from_iter(words.iter().map(|word| duels.star(word, word)));
        let row = |reply: &Word| {
            let wins = |(word, alone): (&Word, &BigInt)| match word == reply {
                true => 1.into(),
                false => alone - duels.star(word, reply),
            };
            words.iter().zip(&alone).map(wins).collect()
        };
        Self { wins: words.iter().map(row).collect(), chances: OnceLock::new() }
    }

    fn score(&self, reply: usize, word: usize) -> (&BigInt, &BigInt) {
        (&self.wins[reply][word], &self.wins[word][reply])
    }

    pub(super) fn beats(&self, reply: usize, word: usize) -> bool {
        let (wins, losses) = self.score(reply, word);
        wins > losses
    }

    pub(super) fn chance(&self, reply: usize, word: usize) -> &Fraction {
        let count = self.wins.len();
        let chances = self.chances.get_or_init(|| vec![vec![OnceLock::new(); count]; count]);
        let (wins, losses) = self.score(reply, word);
        chances[reply][word].get_or_init(|| reduced(wins, &(wins + losses)))
    }

    pub(super) fn share(&self, reply: usize, word: usize) -> f64 {
        let (wins, losses) = self.score(reply, word);
        match wins.to_f64().zip(losses.to_f64()) {
            Some((won, lost)) if (won + lost).is_finite() => won / (won + lost),
            _ => approximate(wins, &(wins + losses)),
        }
    }

    /// Those of the `pairs` whose first word has the greatest chance against the second.
    pub(super) fn strongest(&self, pairs: &[(usize, usize)]) -> Vec<(usize, usize)> {
        let shares = Vec::from_iter(pairs.iter().map(|&(reply, word)| self.share(reply, word)));
        let least = shares.iter().copied().fold(0.0, f64::max) - ROUNDING;
        let close = pairs.iter().zip(shares).filter(|&(_, share)| share >= least);
        let mut close = Vec::from_iter(close.map(|(&pair, _)| pair));
        if let Some(best) = close.iter().copied().max_by(|&a, &b| self.compare(a, b)) {
            close.retain(|&pair| pair == best || self.compare(pair, best).is_eq());
        }
        close
    }

    fn compare(&self, a: (usize, usize), b: (usize, usize)) -> Ordering {
        let [a, b] = [a, b].map(|(reply, word)| self.score(reply, word));
        (a.0 * b.1).cmp(&(b.0 * a.1))
    }
}

/// Which fractions have been reduced so far makes no difference.
impl PartialEq for Pairings {
    fn eq(&self, other: &Self) -> bool {
        self.wins == other.wins
    }
}

impl Eq for Pairings {}
