//! How a text was read, or why it was not, as data for a page to put into words.

use crate::values::{Face, Fraction, Rank};

/// A value, and how a text came to mean it.
///
/// ```
/// use suckerbet::input::{Meaning, Note};
/// use suckerbet::math::penney::{HEADS, TAILS, Word};
///
/// let read = Word::interpret("11")?;
/// assert_eq!(read.value.to_string(), "TT");
/// let other = Some(Meaning::Toss(HEADS));
/// assert_eq!(read.notes, [Note::Letter { typed: '1', read: Meaning::Toss(TAILS), other }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Interpretation<T> {
    /// What the text was taken to mean.
    pub value: T,
    /// Each note once, in the order of the text. Text in the usual notation has none.
    pub notes: Vec<Note>,
}

/// One step from a text to its value that the writer may want to check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The value was worked out from an expression, a mixed number or a repeating decimal.
    WorkedOut,
    /// The text could also mean this number, as `1,125` could mean 1125.
    OtherNumber(Fraction),
    /// A letter or digit is not the usual one for its meaning, or has two.
    Letter {
        /// The letter, as a capital.
        typed: char,
        /// What it was taken to mean.
        read: Meaning,
        /// What else the writer may have meant by it here.
        other: Option<Meaning>,
    },
}

/// What a letter can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// Heads or tails.
    Toss(Face),
    /// A card.
    Card(Rank),
    /// The name of the suit, which is left out.
    Suit,
}

/// Why a text was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct Refusal<E> {
    /// What the plain reader of this kind returns.
    pub error: E,
    /// A closer reason, to be shown in the error's place.
    pub cause: Option<Cause>,
}

/// A reason for a [`Refusal`] that its error does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A number on the way has too many digits to work out, as in `9^9^9`.
    TooLarge,
    /// An expression has too many numbers, signs and brackets.
    TooLong,
    /// A bracket has no partner.
    LoneBracket,
    /// An exponent is not whole, so the value need not be a fraction.
    Root,
    /// A count such as `1.000` could be one or a thousand.
    PointOrThousands,
    /// This letter is not on the coin, but is a colour in the card game.
    CardColour(char),
    /// The text lists words, such as `HTH, HHT`, where one is wanted.
    SeveralWords,
    /// Cyrillic Т is the ace, but stands beside another: the ten may be meant.
    AceOrTen,
}

impl<T> Interpretation<T> {
    pub(crate) fn plain(value: T) -> Self {
        Self { value, notes: Vec::new() }
    }

    pub(crate) fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// The same notes on a value made from this one.
    pub(crate) fn try_map<U, E>(
        self,
        convert: impl FnOnce(T) -> Result<U, E>,
    ) -> Result<Interpretation<U>, Refusal<E>> {
        Ok(Interpretation { value: convert(self.value)?, notes: self.notes })
    }
}

impl Note {
    /// Whether it names a second meaning.
    pub fn is_doubt(&self) -> bool {
        matches!(self, Self::OtherNumber(_) | Self::Letter { other: Some(_), .. })
    }
}

impl<E> Refusal<E> {
    pub(crate) fn because(cause: Cause, error: E) -> Self {
        Self { error, cause: Some(cause) }
    }
}

impl<E> From<E> for Refusal<E> {
    fn from(error: E) -> Self {
        Self { error, cause: None }
    }
}
