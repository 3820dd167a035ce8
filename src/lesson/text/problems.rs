//! What to tell someone whose number could not be read: the cause, then the cure.

use suckerbet::input::NumberError;
use suckerbet::math::Probability;

use super::{Text, t};
use crate::lesson::messages::problems as msg;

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
