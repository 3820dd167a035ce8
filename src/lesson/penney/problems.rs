//! What to tell someone whose words, coin or die will not do.

use suckerbet::input::{Cause, Refusal};
use suckerbet::math::penney::{
    Die, DieError, MAX_SEARCHED_LETTERS, Race, RaceError, TooLongToSearch, Word, WordError,
};

use crate::lesson::lab::referral::referred;
use crate::lesson::prelude::*;
use crate::text::coins::spelled;
use crate::text::messages::penney::words as msg;

impl From<WordError> for Text {
    fn from(error: WordError) -> Self {
        match error {
            WordError::Empty => t!(msg::empty),
            WordError::TooLong(letters) => t!(msg::too_long, letters, limit = Word::MAX_LETTERS),
            WordError::NotOnCoin(letter) => t!(msg::not_on_coin, letter = letter.to_string()),
            WordError::NotOnDie(letter) => t!(msg::not_on_die, letter = letter.to_string()),
        }
    }
}

impl From<Refusal<WordError>> for Text {
    fn from(refusal: Refusal<WordError>) -> Self {
        match refusal.cause {
            Some(Cause::CardColour(letter)) => t!(msg::card_colour, letter = letter.to_string()),
            Some(Cause::SeveralWords) => t!(msg::several_words),
            _ => refusal.error.into(),
        }
    }
}

impl From<DieError> for Text {
    fn from(error: DieError) -> Self {
        match error {
            DieError::Chance(error) => chance_problem(error),
            DieError::NeverHeads => t!(msg::never_heads),
            DieError::NeverTails => t!(msg::never_tails),
            DieError::NeverComesUp(face) => t!(msg::never_comes_up, face = face.to_string()),
            DieError::WrongTotal(total) => t!(msg::wrong_total, total = &total),
            DieError::RepeatedFace(face) => t!(msg::repeated_face, face = face.to_string()),
            DieError::BadName(name) => t!(msg::bad_name, name),
            DieError::FaceCount => t!(msg::face_count, limit = Die::MAX_FACES),
            DieError::Unreadable => t!(msg::bad_die),
        }
    }
}

impl From<TooLongToSearch> for Text {
    fn from(_: TooLongToSearch) -> Self {
        t!(msg::too_long_to_search, limit = MAX_SEARCHED_LETTERS)
    }
}

pub fn read_coin_word(text: &str) -> Result<Word, Text> {
    Word::interpret(text).map(|read| read.value).map_err(|refusal| referred(refusal.into(), text))
}

/// Reads a word on any die.
pub fn read_word(die: &Die, text: &str) -> Result<Word, Text> {
    die.read_word(text).map_err(|error| match error {
        WordError::Empty if die.coin().is_none() => t!(msg::empty_on_die),
        WordError::NotOnCoin(_) => read_coin_word(text).err().unwrap_or_else(|| error.into()),
        error => referred(error.into(), text),
    })
}

/// The race of these words, or a message that names the words at fault.
pub fn checked_race(die: Die, words: Vec<Word>) -> Result<Race, Text> {
    let word = |index: usize| spelled(&die, words[index].faces()).classed("word");
    Race::new(die.clone(), words.clone()).map_err(|error| match error {
        RaceError::WordCount => t!(msg::word_count, limit = Race::MAX_WORDS),
        RaceError::WrongDie(_) => t!(msg::empty_on_die),
        RaceError::Equal(first, _) => t!(msg::equal, word = word(first)),
        RaceError::Inside { inner, outer } => {
            t!(msg::inside, inner = word(inner), outer = word(outer))
        }
    })
}
