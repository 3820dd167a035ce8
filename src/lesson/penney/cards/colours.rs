//! Words of red and black: as letters, and as the keys `words` and `deck`.

use suckerbet::math::penney::{
    CardGame, CardsError, Deck, Die, Face, RED, Race, RaceError, Word, read_colours,
};

use super::msg;
use crate::lesson::penney::words::surplus;
use crate::lesson::prelude::*;
use crate::text::messages::penney::words;

pub const WORDS: Key = Key::subject("words", "RBR,RRB");
pub const DECK: Key = Key::input("deck", "26:26");

/// Colours in the reader's letters: R and B, or К and Ч.
pub fn letters(colours: &[Face]) -> Text {
    let letter =
        |&colour: &Face| if colour == RED { t!(msg::red_letter) } else { t!(msg::black_letter) };
    Text::join(colours.iter().map(letter), "")
}

pub fn name(word: &Word, player: usize) -> Text {
    letters(word.faces()).classed("word").toned(Tone::Player(player))
}

fn explain(error: CardsError) -> Text {
    match error {
        CardsError::EmptyWord => t!(msg::empty),
        CardsError::TooLong(letters) => t!(words::too_long, letters, limit = CardGame::MAX_LETTERS),
        CardsError::NotAColour(letter) => t!(msg::not_a_colour, letter = letter.to_string()),
        CardsError::EmptyDeck | CardsError::DeckSize => t!(msg::deck_size, limit = Deck::MAX_EACH),
        _ => t!(msg::bad_deck),
    }
}

pub fn read_word(link: &Reader, player: usize) -> Result<Word, Text> {
    read_colours(link.text(WORDS.item(player))).map_err(explain)
}

pub fn read_deck(link: &Reader) -> Result<Deck, Text> {
    link.text(DECK).parse().map_err(explain)
}

pub fn read_game(link: &Reader) -> Result<CardGame, Text> {
    let words = [read_word(link, 0)?, read_word(link, 1)?];
    clash(link).map_or(Ok(()), Err)?;
    CardGame::new(words, read_deck(link)?).map_err(explain)
}

/// What is wrong with the words together.
pub fn clash(link: &Reader) -> Option<Text> {
    surplus(link, WORDS).or_else(|| {
        let pair = vec![read_word(link, 0).ok()?, read_word(link, 1).ok()?];
        let word = |player: usize| name(&pair[player], player);
        Some(match Race::new(Die::fair_coin(), pair.clone()).err()? {
            RaceError::Inside { inner, outer } => {
                t!(words::inside, inner = word(inner), outer = word(outer))
            }
            _ => t!(words::equal, word = word(0)),
        })
    })
}
