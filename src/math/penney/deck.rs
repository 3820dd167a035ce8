//! A deck of red and black cards, and words in its two colours.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;
use num_integer::binomial;
use serde::{Deserialize, Serialize};

use super::{CardGame, CardsError, Face, Word, WordError};
use crate::input::{NumberError, is_colon, read_count, unwrapped};
use crate::math::Rng;

/// A red card: R or К.
pub const RED: Face = 0;

/// A black card: B or Ч.
pub const BLACK: Face = 1;

/// Reads a word of colours, in English or Russian letters or words, or their look-alikes.
pub fn read_colours(text: &str) -> Result<Word, CardsError> {
    let read = Word::interpret_colours(text).map_err(|refusal| match refusal.error {
        WordError::Empty => CardsError::EmptyWord,
        WordError::TooLong(letters) => CardsError::TooLong(letters),
        WordError::NotOnCoin(stray) | WordError::NotOnDie(stray) => CardsError::NotAColour(stray),
    })?;
    CardGame::check_letters(read.value.letters())?;
    Ok(read.value)
}

/// Writes colours as a link does, in R and B.
pub fn spell_colours(colours: &[Face]) -> String {
    colours.iter().map(|&colour| if colour == RED { 'R' } else { 'B' }).collect()
}

/// How many cards there are of each colour. It reads and prints as `26:26`, red first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    red: usize,
    black: usize,
}

impl Deck {
    /// The most cards of one colour.
    pub const MAX_EACH: usize = 52;

    /// An ordinary deck.
    pub const STANDARD: Self = Self { red: 26, black: 26 };

    /// A deck of at least one card.
    pub fn new(red: usize, black: usize) -> Result<Self, CardsError> {
        match red.max(black) {
            0 => Err(CardsError::EmptyDeck),
            1..=Self::MAX_EACH => Ok(Self { red, black }),
            _ => Err(CardsError::DeckSize),
        }
    }

    /// How many cards are red.
    pub fn red(self) -> usize {
        self.red
    }

    /// How many cards are black.
    pub fn black(self) -> usize {
        self.black
    }

    /// How many cards there are.
    pub fn cards(self) -> usize {
        self.red + self.black
    }

    /// In how many orders the colours can lie. A shuffle makes them equally likely.
    ///
    /// ```
    /// # use suckerbet::math::penney::Deck;
    /// assert_eq!(Deck::STANDARD.orders().to_string(), "495918532948104");
    /// ```
    pub fn orders(self) -> BigInt {
        binomial(self.cards().into(), self.red.into())
    }

    /// Ever larger decks with about this one's share of red, ending with itself.
    pub(super) fn growing(self) -> impl Iterator<Item = Self> {
        let most = self.red.max(self.black);
        (1..=most).map(move |k| Self { red: self.red * k / most, black: self.black * k / most })
    }

    pub(super) fn shuffled(self, rng: &mut Rng) -> Vec<Face> {
        let mut cards = [vec![RED; self.red], vec![BLACK; self.black]].concat();
        rng.shuffle(&mut cards);
        cards
    }
}

impl FromStr for Deck {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        let count = |text| match read_count(text, 0..=Self::MAX_EACH as u64) {
            Ok(count) => Ok(count as usize),
            Err(NumberError::OutOfRange { .. }) => Err(CardsError::DeckSize),
            Err(_) => Err(CardsError::UnreadableDeck),
        };
        let (red, black) =
            unwrapped(text).split_once(is_colon).ok_or(CardsError::UnreadableDeck)?;
        Self::new(count(red)?, count(black)?)
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.red, self.black)
    }
}
