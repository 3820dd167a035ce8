use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::duel::{Duels, Odds};
use super::{Coin, HEADS, TAILS, Word};
use crate::math::Fraction;

/// The longest word for which every reply is tried.
pub const MAX_SEARCHED_LETTERS: usize = 12;

/// A word, and its chance against the word that it answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// The second player's word.
    pub word: Word,
    /// Its chance of coming first.
    pub chance: Fraction,
}

/// The words that do best against a given word. They may only tie with it, or even lose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestReply {
    /// All that tie for best, in alphabetical order; never empty.
    pub words: Vec<Word>,
    /// The chance that each of them has against the given word.
    pub chance: Fraction,
}

/// The answer needs a search, and the word has more than [`MAX_SEARCHED_LETTERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("a search is limited to {MAX_SEARCHED_LETTERS} letters")]
pub struct TooLongToSearch;

/// The best of the other coin words of the same length.
///
/// On a fair coin, from three letters on, it is one letter followed by `word` without its last
/// letter (Guibas and Odlyzko), so two candidates are enough. Otherwise all words are tried.
pub fn best_reply(word: &Word, coin: &Coin) -> Result<BestReply, TooLongToSearch> {
    let duels = Duels::new(coin, word.letters());
    if shifting_is_best(coin, word.letters()) {
        Ok(best_among(shifted_replies(word), word, &duels))
    } else if word.letters() <= MAX_SEARCHED_LETTERS {
        Ok(best_among(Word::all(word.letters()), word, &duels))
    } else {
        Err(TooLongToSearch)
    }
}

/// Whether the theorem of Guibas and Odlyzko applies, so that no search is needed.
pub fn shifting_is_best(coin: &Coin, letters: usize) -> bool {
    coin.is_fair() && letters >= 3
}

/// One letter followed by `word` without its last letter: two replies, or one if `word` repeats
/// a single letter.
pub(super) fn shifted_replies(word: &Word) -> impl Iterator<Item = Word> {
    [HEADS, TAILS].into_iter().map(|first| word.shifted_in(first)).filter(move |r| r != word)
}

fn best_among(candidates: impl IntoIterator<Item = Word>, word: &Word, duels: &Duels) -> BestReply {
    let mut words = Vec::new();
    let mut best: Option<Odds> = None;
    for reply in candidates.into_iter().filter(|reply| reply != word) {
        let odds = duels.odds(&reply, word);
        match best.as_ref().map_or(Ordering::Greater, |best| odds.compare(best)) {
            Ordering::Greater => (words, best) = (vec![reply], Some(odds)),
            Ordering::Equal => words.push(reply),
            Ordering::Less => {}
        }
    }
    BestReply {
        words,
        chance: best.expect("of two or more candidates, one is not the word").chance(),
    }
}
