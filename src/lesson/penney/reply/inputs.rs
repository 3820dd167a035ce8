//! The opponent's word and the reader's reply.

use suckerbet::math::penney::{MAX_SEARCHED_LETTERS, TooLongToSearch, Word};

use super::msg;
use crate::lesson::handover;
use crate::lesson::penney::problems::read_coin_word;
use crate::lesson::penney::words::read_coin;
use crate::lesson::prelude::*;
use crate::text::messages::penney::words;

/// The shortest kind of word on which the popular rule fails.
pub const EXAMPLE: &str = "HHTH";

pub const WORD: Key = Key::subject("words", EXAMPLE);
pub const ATTEMPT: Key = Key::progress("try", "");
pub const SECOND: Key = Key::view(handover::SECOND, "");

pub fn read_opening(link: &Reader) -> Result<Word, Text> {
    // `H, T, H` is one word, and `HTH,HHT` is two.
    let parts = link.items(WORD);
    let is_word = |part: &String| part.parse::<Word>().is_ok_and(|word| word.letters() > 1);
    if parts.len() > 1 && parts.iter().any(is_word) {
        return Err(t!(words::too_many_words, found = parts.len(), limit = 1u64));
    }
    let word = read_coin_word(link.text(WORD))?;
    let needs_search = read_coin(link).is_ok_and(|coin| !coin.is_fair());
    if needs_search && word.letters() > MAX_SEARCHED_LETTERS {
        return Err(TooLongToSearch.into());
    }
    Ok(word)
}

/// The first attempt is the word with every coin turned.
pub fn read_attempt(link: &Reader, word: &Word) -> Result<Word, Text> {
    let text = link.text(ATTEMPT);
    if text.trim().is_empty() {
        return Ok((0..word.letters()).fold(word.clone(), |turned, place| turned.flipped(place)));
    }
    let attempt = read_coin_word(text)?;
    if attempt.letters() != word.letters() {
        return Err(t!(msg::wrong_length, letters = word.letters()));
    }
    Ok(attempt)
}
