//! Humble and Nishiyama's game: Penney's, with a deck of cards and tricks.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Deck, Die, Face, Game, Race, RaceError, Word};
use crate::math::Rng;

/// Cards are turned one by one. A word that appears takes them as a trick, and the next trick
/// starts afresh. Most tricks wins. As a job, it finds the exact chances.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{CardGame, read_colours};
///
/// let game = CardGame::new([read_colours("RB")?, read_colours("ЧЧ")?], "3:4".parse()?)?;
/// assert_eq!(game.run().split.wins[0].to_string(), "22/35");
/// # Ok::<(), suckerbet::math::penney::CardsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardGame {
    race: Race,
    deck: Deck,
}

/// Why a game of cards could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardsError {
    /// A word has no letters.
    #[error("a word needs at least one letter")]
    EmptyWord,
    /// A word has this many letters, more than [`CardGame::MAX_LETTERS`].
    #[error("a word of {0} letters is too long")]
    TooLong(usize),
    /// This letter names neither red nor black.
    #[error("{0:?} is not a colour")]
    NotAColour(char),
    /// The words are equal, or one is inside the other.
    #[error(transparent)]
    Race(#[from] RaceError),
    /// The text is not two counts joined by a colon.
    #[error("not a deck")]
    UnreadableDeck,
    /// The deck has no cards.
    #[error("a deck needs at least one card")]
    EmptyDeck,
    /// The count of a colour is negative, or past [`Deck::MAX_EACH`].
    #[error("a deck has 0 to {} cards of each colour", Deck::MAX_EACH)]
    DeckSize,
}

/// A whole deck, turned over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The colours, in the order turned.
    pub cards: Vec<Face>,
    /// The tricks, in order. Cards after the last go to nobody.
    pub tricks: Vec<Trick>,
}

/// The cards that one appearance of a word takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trick {
    /// The index of the word.
    pub winner: usize,
    /// Their places in [`Deal::cards`].
    pub cards: Range<usize>,
}

impl Deal {
    /// Each word's tricks once so many cards are turned.
    pub fn score_after(&self, turned: usize) -> [usize; 2] {
        let taken = || self.tricks.iter().filter(|trick| trick.cards.end <= turned);
        [0, 1].map(|word| taken().filter(|trick| trick.winner == word).count())
    }

    /// Each word's tricks at the end.
    pub fn score(&self) -> [usize; 2] {
        self.score_after(self.cards.len())
    }
}

impl CardGame {
    /// The longest word allowed.
    pub const MAX_LETTERS: usize = 6;

    /// Checks that the words are short enough, and that no trick can go to both.
    pub fn new(words: [Word; 2], deck: Deck) -> Result<Self, CardsError> {
        words.iter().try_for_each(|word| Self::check_letters(word.letters()))?;
        Ok(Self { race: Race::new(Die::fair_coin(), words.into())?, deck })
    }

    pub(super) fn check_letters(letters: usize) -> Result<(), CardsError> {
        match letters {
            0 => Err(CardsError::EmptyWord),
            1..=Self::MAX_LETTERS => Ok(()),
            _ => Err(CardsError::TooLong(letters)),
        }
    }

    /// The same words on a fair coin, with red as heads.
    pub fn race(&self) -> &Race {
        &self.race
    }

    /// The cards.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The deal with this index under a seed. The order of its cards does not depend on the words.
    pub fn deal(&self, seed: u64, index: u64) -> Deal {
        self.turn_over(self.deck.shuffled(&mut Rng::stream(seed, index)))
    }

    /// The tricks that these cards make, in this order.
    pub fn turn_over(&self, cards: Vec<Face>) -> Deal {
        let mut game = Game::new(&self.race);
        let mut tricks = Vec::new();
        for (turned, &card) in (1..).zip(&cards) {
            game.toss(card);
            if let Some(winner) = game.winner() {
                tricks.push(Trick { winner, cards: turned - game.length() as usize..turned });
                game.restart();
            }
        }
        Deal { cards, tricks }
    }
}
