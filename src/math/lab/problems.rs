//! Why a question was not read, or has no answer.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::input::{NumberError, Refusal};

/// One of the four parts of a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// What one draw is.
    Draw,
    /// When the game stops.
    Until,
    /// What is known of the finished game.
    Given,
    /// What is wanted.
    Ask,
}

/// Where a question's text is wrong, and how.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{part:?}, at {span:?}: {fault}")]
#[non_exhaustive]
pub struct Mistake {
    /// The part that is wrong.
    pub part: Part,
    /// The bytes of that part's text. It is empty where something is missing.
    pub span: Range<usize>,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong with a piece of text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The text stops too soon, or is empty.
    #[error("something is missing")]
    Unfinished,
    /// This does not belong here.
    #[error("this does not belong here")]
    Unexpected,
    /// This bracket has no partner.
    #[error("a bracket has no partner")]
    LoneBracket,
    /// This is no coin, die, list or urn.
    #[error("not a coin, a die, a list or an urn")]
    NotADevice,
    /// This is neither a whole number nor a name of one word.
    #[error("a face is a whole number or one word")]
    NotAFace,
    /// A number cannot be read, or is out of its range.
    #[error("{0}")]
    Number(Refusal<NumberError>),
    /// A weight is negative, or a side of `or` or a whole list has none.
    #[error("a weight must be above zero")]
    NoWeight,
    /// A comma could part two faces, or be a decimal comma.
    #[error("a comma between faces looks like a decimal comma")]
    DecimalComma,
    /// An urn stands beside `then`.
    #[error("an urn takes no turns")]
    UrnTakesTurns,
    /// This face cannot come up.
    #[error("this face cannot come up")]
    NoSuchFace,
    /// This is no word of the language, and no face.
    #[error("an unknown word")]
    UnknownWord,
    /// `or` has no side with this number.
    #[error("there is no such source")]
    NoSuchSource,
    /// Names are added or put in order.
    #[error("the faces are not numbers")]
    NotNumbers,
    /// This is both a face and a word of the language.
    #[error("a face is named like a keyword")]
    Clash,
    /// A quantity or a face stands where a condition is wanted.
    #[error("a condition is wanted")]
    NeedsCondition,
    /// A condition or a face stands where a quantity is wanted.
    #[error("a quantity is wanted")]
    NeedsQuantity,
    /// Two quantities are multiplied.
    #[error("a quantity can be multiplied only by a number")]
    Product,
    /// The text, its nesting or its numbers are too large even to play.
    #[error("too large")]
    TooLarge,
}

/// Why a well-formed question has no exact answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Trouble {
    /// With a chance above zero, the game goes on for ever.
    #[error("the game may never end")]
    MayNeverEnd,
    /// No finished game agrees with `given`.
    #[error("what is given cannot happen")]
    GivenImpossible,
    /// The mean is asked of a draw that some games do not make.
    #[error("the game may end before the draw that is asked about")]
    DrawNotMade,
    /// The question is too large to solve, though [`Play`](super::Play) can estimate its answer.
    #[error("past the limit of {} {:?}", .0.most(), .0)]
    Past(Limit),
}

/// A limit of the exact solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Limit {
    /// States of the chain.
    States,
    /// Different faces.
    Faces,
    /// Parts in one condition.
    Parts,
    /// Steps of work, each about one multiplication of machine words.
    Work,
    /// Bytes of big numbers held at once.
    Memory,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> u64 {
        match self {
            Self::States => 200_000,
            Self::Faces => 1_000,
            Self::Parts => 100,
            Self::Work => 2_000_000_000,
            Self::Memory => 64_000_000,
        }
    }

    pub(super) fn check(self, amount: u64) -> Result<(), Trouble> {
        if amount > self.most() { Err(Trouble::Past(self)) } else { Ok(()) }
    }
}
