use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use crate::values::Face;

/// The coin's first face: H, О or 0.
pub const HEADS: Face = 0;

/// The coin's second face: T, Р or 1.
pub const TAILS: Face = 1;

/// A run of 1 to 32 faces that a player bets on.
///
/// It parses and prints as a word on a coin. For a die, see [`Die::read_word`](super::Die::read_word)
/// and [`Die::spell`](super::Die::spell).
///
/// ```
/// use suckerbet::math::penney::Word;
///
/// for typed in ["hth", "H-T-H", "ОРО", "010", "ГРГ", "(heads, tails, heads)"] {
///     assert_eq!(typed.parse::<Word>()?.to_string(), "HTH");
/// }
/// # Ok::<(), suckerbet::math::penney::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Face>", into = "Vec<Face>")]
pub struct Word(Vec<Face>);

/// Why a word could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    /// The word has no letters.
    #[error("a word needs at least one letter")]
    Empty,
    /// The word has this many letters, more than [`Word::MAX_LETTERS`].
    #[error("a word of {0} letters is too long")]
    TooLong(usize),
    /// This letter names neither heads nor tails.
    #[error("{0:?} is not on the coin")]
    NotOnCoin(char),
    /// This letter names no face of the die.
    #[error("{0:?} is not on the die")]
    NotOnDie(char),
}

impl Word {
    /// The longest word allowed.
    pub const MAX_LETTERS: usize = 32;

    /// The faces, from first to last.
    pub fn faces(&self) -> &[Face] {
        &self.0
    }

    /// How many letters the word has.
    pub fn letters(&self) -> usize {
        self.0.len()
    }

    /// The same coin word with the coin at `place` turned over.
    pub fn flipped(&self, place: usize) -> Self {
        let turn = |(index, &face): (usize, &Face)| face ^ Face::from(index == place);
        Self(self.0.iter().enumerate().map(turn).collect())
    }

    /// Every coin word of a length, in alphabetical order; none if no word has that length.
    pub fn all(letters: usize) -> impl Iterator<Item = Self> {
        let count = if (1..=Self::MAX_LETTERS).contains(&letters) { 1u64 << letters } else { 0 };
        (0..count).map(move |number| Self::numbered(number, letters))
    }

    /// The coin word at this place in [`all`](Self::all).
    pub(super) fn numbered(number: u64, letters: usize) -> Self {
        Self((0..letters).rev().map(|bit| (number >> bit & 1) as Face).collect())
    }

    /// `first`, followed by this word without its last letter.
    pub(crate) fn shifted_in(&self, first: Face) -> Self {
        Self([&[first], &self.0[..self.0.len() - 1]].concat())
    }

    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.0.windows(other.letters()).any(|window| window == other.0)
    }
}

impl TryFrom<Vec<Face>> for Word {
    type Error = WordError;

    fn try_from(faces: Vec<Face>) -> Result<Self, WordError> {
        match faces.len() {
            0 => Err(WordError::Empty),
            1..=Self::MAX_LETTERS => Ok(Self(faces)),
            letters => Err(WordError::TooLong(letters)),
        }
    }
}

impl From<Word> for Vec<Face> {
    fn from(word: Word) -> Self {
        word.0
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::interpret(text).map(|read| read.value).map_err(|refusal| refusal.error)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&face| f.write_str(if face == HEADS { "H" } else { "T" }))
    }
}
