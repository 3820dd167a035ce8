//! Readers for what people type and for links. A field and a link go through the same reader.
//!
//! Words, dice and holdings are read by their own types in [`math`](crate::math). A reader named
//! `interpret` also tells how it read the text, or more closely why it could not.
//! So `math` imports this module, and this module never imports `math`.

mod expression;
mod interpretation;
mod link;
mod number;
mod signs;

pub use interpretation::{Cause, Interpretation, Meaning, Note, Refusal};
pub use link::{Link, LinkTooLong};
pub(crate) use number::read_numeral;
pub use number::{
    NumberError, interpret_count, interpret_number, odds_sides, read_count, read_number,
};
pub use signs::capital;
pub(crate) use signs::{
    is_colon, is_comma, is_dash, is_punctuation, is_separator, is_space, unwrapped,
};
