//! Coin words in the reader's letters.

use suckerbet::math::penney::{Face, HEADS, Word};

use crate::text::messages::penney::words as msg;
use crate::text::{Text, Tone, t};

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
