//! The ways in which people write tosses and words.

use super::{Face, HEADS, TAILS, Word, WordError};
use crate::input::{
    Cause, Interpretation, Meaning, Note, Refusal, capital, is_punctuation, is_separator,
};

/// The names of two faces in capitals, parted by spaces: words, then letters and their look-alikes.
/// A name comes before any that it starts with.
type Names = [&'static str; 2];

const COIN: Names =
    ["HEADS HEAD ОРЁЛ ОРЕ\u{308}Л ОРЕЛ ГЕРБ H О Г 0 O Н", "TAILS TAIL РЕШКА ЦИФРА T Р Ц 1 P R Т"];

const COLOURS: Names = ["RED КРАСНАЯ КРАСНЫЙ R К K", "BLACK ЧЁРНАЯ ЧЕРНАЯ ЧЁРНЫЙ ЧЕРНЫЙ B Ч В"];

/// Finds the face that these capitals start with, and how many of them name it.
type Lookup<'a> = &'a dyn Fn(&[char]) -> Option<(Face, usize)>;

/// Faces in the groups that punctuation makes of them.
type Groups = Interpretation<Vec<Vec<Face>>>;

/// Reads any number of coin tosses: English or Russian letters or words, look-alikes, or digits.
pub fn read_tosses(text: &str) -> Result<Vec<Face>, WordError> {
    interpret_tosses(text).map(|read| read.value).map_err(|refusal| refusal.error)
}

/// [`read_tosses`], with how it read them.
pub fn interpret_tosses(text: &str) -> Result<Interpretation<Vec<Face>>, Refusal<WordError>> {
    coin_groups(text)?.try_map(|groups| Ok(groups.concat()))
}

impl Word {
    /// Reads a word on a coin, and tells how.
    pub fn interpret(text: &str) -> Result<Interpretation<Self>, Refusal<WordError>> {
        one_word(coin_groups(text)?, WordError::NotOnCoin)
    }

    /// Reads a word in the colours of cards. Its faces are [`RED`](super::RED) and
    /// [`BLACK`](super::BLACK).
    pub fn interpret_colours(text: &str) -> Result<Interpretation<Self>, Refusal<WordError>> {
        die_word(text, &|letters| named(COLOURS, letters))
    }
}

pub(super) fn die_word(
    text: &str,
    lookup: Lookup,
) -> Result<Interpretation<Word>, Refusal<WordError>> {
    let groups = groups(text, lookup, &mut |_, _| {}).map_err(WordError::NotOnDie)?;
    one_word(Interpretation::plain(groups), WordError::NotOnDie)
}

fn coin_groups(text: &str) -> Result<Groups, Refusal<WordError>> {
    let mut read = Groups::plain(Vec::new());
    let mut note = |typed: char, face| {
        if !matches!(typed, 'H' | 'T') {
            // Books disagree on which of 0 and 1 is heads.
            let other = typed.is_ascii_digit().then_some(Meaning::Toss(face ^ 1));
            read.note(Note::Letter { typed, read: Meaning::Toss(face), other });
        }
    };
    let groups = groups(text, &|letters| named(COIN, letters), &mut note).map_err(|letter| {
        let is_colour = named(COLOURS, &[capital(letter)]).is_some();
        let cause = is_colour.then_some(Cause::CardColour(letter));
        Refusal { error: WordError::NotOnCoin(letter), cause }
    })?;
    read.value = groups;
    Ok(read)
}

fn named(names: Names, letters: &[char]) -> Option<(Face, usize)> {
    [HEADS, TAILS].into_iter().zip(names).find_map(|(face, names)| {
        let mut names = names.split(' ').map(|name| (name.chars(), name.chars().count()));
        let (_, length) =
            names.find(|(name, length)| name.clone().eq(letters.iter().copied().take(*length)))?;
        Some((face, length))
    })
}

/// Tells `note` of each face that one letter names. The error is the first letter that names none.
fn groups(
    text: &str,
    lookup: Lookup,
    note: &mut dyn FnMut(char, Face),
) -> Result<Vec<Vec<Face>>, char> {
    let mut groups = Vec::new();
    for piece in text.split(|c| is_punctuation(c) || c == '.') {
        let typed: Vec<char> = piece.chars().collect();
        let capitals: Vec<char> = piece.chars().map(capital).collect();
        let mut faces = Vec::new();
        let mut place = 0;
        while let Some(&letter) = typed.get(place) {
            if is_separator(letter) {
                place += 1;
                continue;
            }
            let (face, length) = lookup(&capitals[place..]).ok_or(letter)?;
            if length == 1 {
                note(capitals[place], face);
            }
            faces.push(face);
            place += length;
        }
        if !faces.is_empty() {
            groups.push(faces);
        }
    }
    Ok(groups)
}

/// `H, T, H` is one word, but `HTH, HHT` must not pass for one of six letters.
fn one_word(
    groups: Groups,
    stray: fn(char) -> WordError,
) -> Result<Interpretation<Word>, Refusal<WordError>> {
    if groups.value.len() > 1 && groups.value.iter().any(|group| group.len() > 1) {
        return Err(Refusal::because(Cause::SeveralWords, stray(',')));
    }
    groups.try_map(|groups| groups.concat().try_into())
}
