//! `penney/trick`: the reply ends as the reader's word begins. Then the reader picks second.

mod cards;
pub mod rematch;
#[cfg(test)]
mod tests;

use suckerbet::math::penney::{Ambush, Coin, Recipe, Reply, Word, best_reply, shifting_is_best};

use super::matches::{GAMES, TOSSED};
use super::playback::Standing;
use super::problems::read_coin_word;
use super::voice::Voice;
use super::words::{BIAS, carrying, coin_summary, read_coin};
use crate::lesson::prelude::*;
use crate::text::coins::players_word;
use crate::text::messages::penney::{trick as msg, words};
use rematch::Rematch;

const DEFAULT_WORD: &str = "HTH";
/// The word whose defeat needs no arithmetic.
pub const WORST_WORD: &str = "HHH";

pub const WORDS: Key = Key::subject("words", DEFAULT_WORD);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Look,
    Overlap,
    Home,
    HowOften,
    Limit,
    Worst,
    Openings,
    Recipe,
    Reply,
    Stakes,
    Rematch,
    Secret,
}

/// A word, and the replies to it.
#[derive(Clone, PartialEq)]
pub struct Replies {
    pub word: Word,
    pub coin: Coin,
    /// The computer's reply.
    pub best: Reply,
    /// `None` for a single letter, which has no start to take.
    pub shifted: Option<Shifted>,
}

/// The better reply that ends as the word begins. On a bent coin it may not be the best of all.
#[derive(Clone, PartialEq)]
pub struct Shifted {
    pub reply: Reply,
    pub ambush: Ambush,
}

impl Replies {
    pub fn read(link: &Reader) -> Result<Self, Text> {
        let inputs = (read_coin_word(link.text(WORDS.item(0)))?, read_coin(link)?);
        Result::clone(&link.solved(inputs, |(word, coin)| Self::new(word, coin)))
    }

    fn new(word: &Word, coin: &Coin) -> Result<Self, Text> {
        let mut replies = best_reply(word, coin)?;
        let best = Reply { word: replies.words.remove(0), chance: replies.chance };
        let shifted = |reply: &Reply| {
            Some(Shifted { ambush: Ambush::new(word, &reply.word, coin)?, reply: reply.clone() })
        };
        let shifted = shifted(&best).or_else(|| shifted(Recipe::new(word, coin).better()));
        Ok(Self { word: word.clone(), coin: coin.clone(), best, shifted })
    }

    /// Whether the trick is sure to give the best reply, and that reply an edge.
    fn is_classic(&self) -> bool {
        shifting_is_best(&self.coin, self.word.letters())
    }

    /// The word that the recipe is shown on: the reader's own, if it has three letters.
    pub fn example(&self) -> Word {
        if self.word.letters() == 3 { self.word.clone() } else { fixed_word(DEFAULT_WORD) }
    }
}

pub fn fixed_word(letters: &'static str) -> Word {
    letters.parse().expect("the scene's own words are on the coin")
}

/// The recipe's reply on a fair coin.
pub fn fair_reply(word: &Word) -> Reply {
    Recipe::new(word, &Coin::fair()).better().clone()
}

pub struct Trick {
    pub voice: Voice,
    pub replies: Replies,
    pub rematch: Rematch,
}

impl Story for Trick {
    type Step = Step;

    const PATH: &str = "penney/trick";
    const KEYS: &[Key] = &[WORDS, BIAS, SEED, GAMES, TOSSED];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H",
        "words=HT",
        "words=HH",
        "words=HHH&p=9/10",
        "words=HHT&p=1/100&fox=off",
        "words=HTHHTHTTHH",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let replies = Replies::read(link)?;
        let is_other = |text: &String| read_coin_word(text).as_ref() != Ok(&replies.best.word);
        if link.items(WORDS).iter().skip(1).any(is_other) {
            link.report(WORDS, t!(msg::one_word));
        }
        Ok(Self {
            voice: Voice::read(link, WORDS),
            rematch: Rematch::read(link, &replies.word),
            replies,
        })
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        if self.replies.shifted.is_some() {
            steps.extend([Step::Look, Step::Overlap, Step::Home, Step::HowOften]);
        }
        steps.extend((!self.replies.is_classic()).then_some(Step::Limit));
        steps.extend([Step::Worst, Step::Openings, Step::Recipe]);
        steps.extend([Step::Reply, Step::Stakes, Step::Rematch, Step::Secret]);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        let games = &self.rematch.games;
        self.card_at(step, &games.table.standing_at(games.asked))
    }

    fn summary(&self, step: Step) -> Text {
        let Replies { word, coin, .. } = &self.replies;
        match step {
            Step::Look
            | Step::Overlap
            | Step::Home
            | Step::HowOften
            | Step::Limit
            | Step::Secret => Text::dotted([players_word(word, 0), coin_summary(coin)]),
            _ => t!(words::fair_coin),
        }
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        carrying([&self.replies.word, &self.replies.best.word])
    }
}
