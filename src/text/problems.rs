//! What to tell someone whose number could not be read: the cause, then the cure.

use suckerbet::input::{Cause, Note, NumberError, Refusal};
use suckerbet::math::Probability;

use super::{Text, short, t};
use crate::text::messages::problems as msg;

pub fn chance_problem(error: NumberError) -> Text {
    match error {
        NumberError::Empty => t!(msg::chance_empty),
        NumberError::ZeroDenominator => t!(msg::zero_denominator),
        NumberError::NotAChance | NumberError::OutOfRange { .. } => t!(msg::not_a_chance),
        NumberError::TooFine => t!(msg::too_fine, limit = Probability::MAX_DENOMINATOR),
        NumberError::Unreadable | NumberError::NotWhole => t!(msg::chance_unreadable),
    }
}

pub fn count_problem(error: NumberError) -> Text {
    match error {
        NumberError::OutOfRange { min, max } => t!(msg::out_of_range, min, max),
        NumberError::Empty => t!(msg::count_empty),
        _ => t!(msg::not_whole),
    }
}

/// The closest reason why a number was refused. `plain` words the error where there is no closer one.
pub fn number_refusal(refusal: Refusal<NumberError>, plain: fn(NumberError) -> Text) -> Text {
    match refusal.cause {
        Some(Cause::TooLarge) => t!(msg::too_large),
        Some(Cause::TooLong) => t!(msg::too_many_signs),
        Some(Cause::LoneBracket) => t!(msg::lone_bracket),
        Some(Cause::Root) => t!(msg::root),
        Some(Cause::PointOrThousands) => t!(msg::point_or_thousands),
        _ => plain(refusal.error),
    }
}

/// The other number that a text could have meant, if there is one.
pub fn other_number(notes: &[Note]) -> Text {
    let other = notes.iter().find_map(|note| match note {
        Note::OtherNumber(other) => Some(t!(msg::other_number, other = short(other))),
        _ => None,
    });
    other.unwrap_or_default()
}
