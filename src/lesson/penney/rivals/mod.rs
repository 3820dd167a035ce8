//! What the scenes that set all words of one length against each other share.

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Coin, Dominance, Word};

use super::words::{coin_summary, read_coin};
use crate::lesson::prelude::*;
use crate::text::messages::penney::rivals as msg;

pub const LETTERS: Key = Key::subject("n", "3");
/// The reader's words from an earlier scene.
pub const BROUGHT: Key = Key::input("words", "");

/// More words than this are counted, not named.
const MOST_NAMED: usize = 4;

/// The words of one length on one coin. A word goes by its place among them.
#[derive(Clone, PartialEq)]
pub struct Rivals {
    pub dominance: Solved<Dominance>,
    pub coin: Coin,
}

pub fn read_letters(link: &Reader) -> Result<usize, Text> {
    let limits = *Dominance::LETTERS.start() as u64..=*Dominance::LETTERS.end() as u64;
    Ok(link.count(LETTERS, limits)? as usize)
}

impl Rivals {
    pub fn read(link: &Reader) -> Result<Self, Text> {
        let (letters, coin) = (read_letters(link)?, read_coin(link)?);
        let dominance = link.solved((letters, coin.clone()), |(letters, coin)| {
            Dominance::new(*letters, coin).expect("the length is within its limits")
        });
        Ok(Self { dominance, coin })
    }

    pub fn word(&self, place: usize) -> &Word {
        &self.dominance.words()[place]
    }

    pub fn count(&self) -> usize {
        self.dominance.words().len()
    }

    pub fn letters(&self) -> usize {
        self.word(0).letters()
    }

    /// The place of the word that `text` spells, if it is among these.
    pub fn place_of(&self, text: &str) -> Option<usize> {
        self.dominance.words().binary_search(&text.parse().ok()?).ok()
    }

    pub fn readers_word(&self, link: &Reader) -> Option<usize> {
        self.place_of(link.text(BROUGHT.item(0)))
    }

    /// The words that a key names: none, or one of the `counts`.
    pub fn named_in(
        &self,
        link: &Reader,
        key: Key,
        separator: char,
        counts: &[usize],
    ) -> Vec<usize> {
        let place = |text: &str| {
            text.parse::<Word>()?;
            self.place_of(text).ok_or_else(|| self.not_in_figure())
        };
        let places = link.text(key).split_terminator(separator).map(place);
        let places = places.collect::<Result<Vec<usize>, Text>>().and_then(|places| {
            let fits = places.is_empty() || counts.contains(&places.len());
            fits.then_some(places).ok_or_else(|| self.not_in_figure())
        });
        link.or_else(key, places, Vec::new())
    }

    fn not_in_figure(&self) -> Text {
        t!(msg::not_in_figure, letters = self.letters())
    }

    /// For the chip.
    pub fn summary(&self) -> Text {
        Text::dotted([t!(msg::length, letters = self.letters()), coin_summary(&self.coin)])
    }
}

/// A card that a course page opens on must first say what the game is.
pub fn with_rules(card: StepCard) -> StepCard {
    StepCard { say: Text::join([t!(msg::rules), card.say], " "), ..card }
}

/// A chance as a part of all games: a simple fraction, or else a percentage.
pub fn part_of_games(chance: &Fraction) -> Text {
    if *chance.denom() < 100.into() { chance.into() } else { percent(chance) }
}

/// A few of the words, and how many more there are.
pub fn some_of(words: impl ExactSizeIterator<Item = Text>) -> Text {
    let more = words.len().checked_sub(MOST_NAMED + 1).map(|over| t!(msg::more, count = over + 1));
    Text::list(words.take(MOST_NAMED).chain(more))
}
