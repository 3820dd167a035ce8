//! Coin words in the reader's letters.

use suckerbet::math::penney::{Die, Face, HEADS, Word};

use crate::text::messages::penney::words as msg;
use crate::text::{Text, Tone, t};

const MAX_LABEL_LETTERS: usize = 8;

/// Coin tosses in the reader's letters: H and T, or О and Р.
pub fn letters(faces: &[Face]) -> Text {
    let heads = t!(msg::heads_letter);
    let tails = t!(msg::tails_letter);
    Text::localized(|language| {
        let heads = heads.plain_in(language);
        let tails = tails.plain_in(language);
        faces
            .iter()
            .map(|&face| if face == HEADS { heads.as_str() } else { tails.as_str() })
            .collect()
    })
}

/// A coin word.
impl From<&Word> for Text {
    fn from(word: &Word) -> Self {
        letters(word.faces()).classed("word")
    }
}

/// A coin word in its player's colour.
pub fn players_word(word: &Word, player: usize) -> Text {
    Text::from(word).toned(Tone::Player(player))
}

/// Faces of a coin or of any other die, by their names.
pub fn spelled(die: &Die, faces: &[Face]) -> Text {
    if die.coin().is_some() { letters(faces) } else { die.spell(faces).into() }
}

/// One of a pair of words, where room is short. A long one goes by its field's name, A or B.
pub fn label_of(word: &Word, player: usize) -> Text {
    match word.letters() {
        ..=MAX_LABEL_LETTERS => players_word(word, player),
        _ => Text::from(["A", "B"][player]).toned(Tone::Player(player)),
    }
}

/// Coin words as the value of a named result or of the key `words`.
pub fn joined<'a>(words: impl IntoIterator<Item = &'a Word>) -> String {
    words.into_iter().map(Word::to_string).collect::<Vec<_>>().join(",")
}
