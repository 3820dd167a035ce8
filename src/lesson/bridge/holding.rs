//! A typed holding, and how it was read.

use suckerbet::input::{Cause, Meaning, Note, Refusal};
use suckerbet::math::bridge::{Holding, HoldingError, Rank};

use super::cards::{holding_text, rank_text};
use crate::lesson::prelude::*;
use crate::text::messages::bridge::cards as msg;

pub fn read_holding(text: &str) -> Result<Holding, Text> {
    Holding::interpret(text).map(|read| read.value).map_err(problem)
}

fn problem(refusal: Refusal<HoldingError>) -> Text {
    match refusal.error {
        _ if refusal.cause == Some(Cause::AceOrTen) => t!(msg::ace_or_ten),
        HoldingError::Empty => t!(msg::no_cards),
        HoldingError::NotACard(letter) => t!(msg::not_a_card, letter = letter.to_string()),
        HoldingError::Repeated(rank) => t!(msg::repeated, card = rank_text(rank)),
        HoldingError::TooMany(count) => t!(msg::too_many, count),
    }
}

/// A sentence for each letter that could mean two things.
pub fn doubts(text: &str) -> Text {
    let doubt = |note| match note {
        Note::Letter { typed, read, other: Some(other) } => {
            t!(msg::doubt, typed = typed.to_string(), read = name(read), other = name(other))
        }
        _ => Text::default(),
    };
    let notes = Holding::interpret(text).map(|read| read.notes).unwrap_or_default();
    Text::join(notes.into_iter().map(doubt), " ")
}

/// In words, since the letters are what is in doubt.
fn name(meaning: Meaning) -> Text {
    match meaning {
        Meaning::Card(Rank::ACE) => t!(msg::the_ace),
        Meaning::Card(Rank::QUEEN) => t!(msg::the_queen),
        Meaning::Card(Rank::JACK) => t!(msg::the_jack),
        Meaning::Card(Rank::TEN) => t!(msg::the_ten),
        Meaning::Card(rank) => rank_text(rank),
        _ => t!(msg::the_suit),
    }
}

/// A holding as a named result, for the chip.
pub fn named_holding(cards: Holding, name: &str) -> Text {
    holding_text(cards).named(name, cards)
}
