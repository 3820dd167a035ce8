use std::fmt;
use std::str::FromStr;

use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use super::spelling::die_word;
use super::{Coin, Face, Word, WordError};
use crate::input::{
    Interpretation, NumberError, Refusal, is_colon, is_comma, is_dash, is_space, read_numeral,
    unwrapped,
};
use crate::math::arithmetic::reduced;
use crate::math::{Fraction, Lottery, Probability, fraction};

/// The names of the faces of a die given by their number. A face is one character, so letters
/// follow 9.
const NUMBERED_FACES: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ0";

/// Whatever is tossed: 2 to 36 named faces, each with a chance above 0. A coin is a die too.
///
/// It parses from a number of faces (`6`), a range of letters (`A-Z`), or a list of faces with
/// their chances (`a:1/2,b:1/4,c:1/4`).
///
/// ```
/// use suckerbet::math::penney::Die;
///
/// let die: Die = "a:1/2,b:1/4,c:1/4".parse()?;
/// let word = die.read_word("abba")?;
/// assert_eq!(die.chance_of(word.faces()).to_string(), "1/64");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die {
    names: Vec<char>,
    chances: Vec<Fraction>,
    /// Set for a coin, whose faces answer to several names.
    coin: Option<Coin>,
}

/// Why a coin or die could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DieError {
    /// A chance could not be read.
    #[error(transparent)]
    Chance(#[from] NumberError),
    /// The coin's chance of heads is 0.
    #[error("heads never comes up")]
    NeverHeads,
    /// The coin's chance of heads is 1.
    #[error("tails never comes up")]
    NeverTails,
    /// This face has chance 0.
    #[error("{0:?} never comes up")]
    NeverComesUp(char),
    /// The chances add up to this, not to 1.
    #[error("the chances add up to {0}")]
    WrongTotal(Fraction),
    /// Two faces have this name.
    #[error("{0:?} names two faces")]
    RepeatedFace(char),
    /// A face's name is not one letter or digit.
    #[error("{0:?} is not one letter or digit")]
    BadName(String),
    /// There are fewer than 2 faces, or more than [`Die::MAX_FACES`].
    #[error("a die has 2 to {} faces", Die::MAX_FACES)]
    FaceCount,
    /// The text is not a number, a range or a list.
    #[error("not a die")]
    Unreadable,
}

impl Die {
    /// The most faces allowed.
    pub const MAX_FACES: usize = 36;

    /// A fair coin.
    pub fn fair_coin() -> Self {
        Coin::fair().into()
    }

    /// A die from its faces' names and chances. Letter case does not tell faces apart.
    pub fn new(faces: Vec<(char, Fraction)>) -> Result<Self, DieError> {
        if !(2..=Self::MAX_FACES).contains(&faces.len()) {
            return Err(DieError::FaceCount);
        }
        for (index, (name, chance)) in faces.iter().enumerate() {
            if !name.is_alphanumeric() {
                return Err(DieError::BadName(name.to_string()));
            }
            if faces[..index].iter().any(|(earlier, _)| same_letter(*earlier, *name)) {
                return Err(DieError::RepeatedFace(*name));
            }
            if *chance <= Fraction::zero() {
                return Err(DieError::NeverComesUp(*name));
            }
        }
        let (names, chances): (Vec<_>, Vec<_>) = faces.into_iter().unzip();
        let total: Fraction = chances.iter().sum();
        if !total.is_one() {
            return Err(DieError::WrongTotal(total));
        }
        Ok(Self { names, chances, coin: None })
    }

    fn even(names: impl Iterator<Item = char>) -> Result<Self, DieError> {
        let names: Vec<char> = names.take(Self::MAX_FACES + 1).collect();
        Self::new(names.iter().map(|&name| (name, fraction(1, names.len()))).collect())
    }

    /// The coin, if this is one.
    pub fn coin(&self) -> Option<&Coin> {
        self.coin.as_ref()
    }

    /// The name of each face.
    pub fn names(&self) -> &[char] {
        &self.names
    }

    /// The chance of each face.
    pub fn chances(&self) -> &[Fraction] {
        &self.chances
    }

    /// The chance that the next tosses are exactly these.
    pub fn chance_of(&self, faces: &[Face]) -> Fraction {
        let chances = || faces.iter().map(|&face| &self.chances[usize::from(face)]);
        reduced(
            &chances().map(Fraction::numer).product(),
            &chances().map(Fraction::denom).product(),
        )
    }

    /// Draws faces with this die's chances.
    pub(crate) fn lottery(&self) -> Lottery {
        Lottery::new(&self.chances)
    }

    /// Reads a word in the names of this die's faces.
    pub fn read_word(&self, text: &str) -> Result<Word, WordError> {
        self.interpret_word(text).map(|read| read.value).map_err(|refusal| refusal.error)
    }

    /// [`read_word`](Self::read_word), with how it read the text.
    pub fn interpret_word(&self, text: &str) -> Result<Interpretation<Word>, Refusal<WordError>> {
        if self.coin.is_some() {
            return Word::interpret(text);
        }
        die_word(text, &|letters| {
            let index = self.names.iter().position(|&name| same_letter(name, letters[0]))?;
            Some((index as Face, 1))
        })
    }

    /// Writes faces by their names.
    pub fn spell(&self, faces: &[Face]) -> String {
        faces.iter().map(|&face| self.names[usize::from(face)]).collect()
    }
}

fn same_letter(a: char, b: char) -> bool {
    capital_in_any_alphabet(a) == capital_in_any_alphabet(b)
}

impl From<Coin> for Die {
    fn from(coin: Coin) -> Self {
        let chances = vec![coin.heads().clone(), coin.tails()];
        Self { names: vec!['H', 'T'], chances, coin: Some(coin) }
    }
}

impl FromStr for Die {
    type Err = DieError;

    fn from_str(text: &str) -> Result<Self, DieError> {
        let text = unwrapped(text);
        if text.contains(is_colon) {
            return Self::new(list_items(text).map(read_face).collect::<Result<_, _>>()?);
        }
        let signs: Vec<char> = text.chars().filter(|&c| !is_space(c)).collect();
        if let [first, dash, last] = signs[..]
            && is_dash(dash)
        {
            return Self::even(capital_in_any_alphabet(first)..=capital_in_any_alphabet(last));
        }
        match read_numeral(text, 2..=Self::MAX_FACES as u64) {
            Ok(faces) => Self::even(NUMBERED_FACES.chars().take(faces as usize)),
            Err(NumberError::OutOfRange { .. }) => Err(DieError::FaceCount),
            Err(_) => Err(DieError::Unreadable),
        }
    }
}

/// Splits at the last comma before each name, so that a chance may have a decimal comma.
fn list_items(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text.trim_end_matches(is_comma));
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let next_colon = text.match_indices(is_colon).nth(1);
        match next_colon.and_then(|(place, _)| text[..place].rsplit_once(is_comma)) {
            Some((item, name)) => {
                rest = next_colon.map(|(place, _)| &text[place - name.len()..]);
                Some(item)
            }
            None => Some(text),
        }
    })
}

fn read_face(text: &str) -> Result<(char, Fraction), DieError> {
    let (name, chance) = text.split_once(is_colon).ok_or(DieError::Unreadable)?;
    let name = name.trim_matches(is_space);
    let name = name.parse().map_err(|_| DieError::BadName(name.to_owned()))?;
    Ok((name, chance.parse::<Probability>()?.into()))
}

/// Prints the list form.
impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces = self.names.iter().zip(&self.chances);
        let faces: Vec<_> = faces.map(|(name, chance)| format!("{name}:{chance}")).collect();
        f.write_str(&faces.join(","))
    }
}

/// Unlike `input::capital`, since a face may have any name. A letter whose capital is several
/// letters stays as it is.
fn capital_in_any_alphabet(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
}
