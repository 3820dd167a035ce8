//! What to tell someone whose question was not read or has no answer: the cause, then the cure.

use suckerbet::input::NumberError;
use suckerbet::math::lab::{Fault, Limit, Mistake, Part, Trouble};

use crate::text::messages::lab_problems as msg;
use crate::text::{Text, chance_problem, count_problem, number_refusal, t};

/// The most of the reader's text that a message repeats.
const QUOTED: usize = 30;

/// `typed` is the text of the part that is wrong.
pub fn mistake_problem(mistake: &Mistake, typed: &str) -> Text {
    let words = typed.get(mistake.span.clone()).unwrap_or_default();
    let mut text = String::from_iter(words.chars().take(QUOTED));
    if text.len() < words.len() {
        text.push('…');
    }
    match &mistake.fault {
        Fault::Unfinished if mistake.part == Part::Draw => t!(msg::draw_unfinished),
        Fault::Unfinished => t!(msg::unfinished),
        Fault::LoneBracket => t!(msg::lone_bracket, text),
        Fault::NotADevice => t!(msg::not_a_device, text),
        Fault::NotAFace => t!(msg::not_a_face, text),
        Fault::Number(refusal) if words.is_empty() => count_problem(refusal.error.clone()),
        Fault::Number(refusal) => {
            t!(msg::number, text, problem = number_refusal(refusal.clone(), number_problem))
        }
        Fault::NoWeight => t!(msg::no_weight),
        Fault::DecimalComma => t!(msg::decimal_comma, text),
        Fault::UrnTakesTurns => t!(msg::urn_takes_turns),
        Fault::NoSuchFace => t!(msg::no_such_face, text),
        Fault::UnknownWord => t!(msg::unknown_word, text),
        Fault::NoSuchSource => t!(msg::no_such_source, text),
        Fault::NotNumbers => t!(msg::not_numbers),
        Fault::Clash => t!(msg::clash, text),
        Fault::NeedsCondition => t!(msg::needs_condition, text),
        Fault::NeedsQuantity => t!(msg::needs_quantity, text),
        Fault::Product => t!(msg::product),
        Fault::TooLarge => t!(msg::too_large, text),
        _ => t!(msg::unexpected, text),
    }
}

/// For a number that may be a count, a weight or a chance.
pub fn number_problem(error: NumberError) -> Text {
    match error {
        NumberError::NotAChance | NumberError::TooFine | NumberError::ZeroDenominator => {
            chance_problem(error)
        }
        NumberError::Unreadable => t!(msg::not_a_number),
        _ => count_problem(error),
    }
}

pub fn trouble_problem(trouble: Trouble) -> Text {
    match trouble {
        Trouble::GivenImpossible => t!(msg::given_impossible),
        Trouble::DrawNotMade => t!(msg::draw_not_made),
        Trouble::Past(limit) => limit_problem(limit),
        _ => t!(msg::may_never_end),
    }
}

pub fn limit_problem(limit: Limit) -> Text {
    let most = limit.most();
    match limit {
        Limit::States => t!(msg::too_many_states, most),
        Limit::Faces => t!(msg::too_many_faces, most),
        Limit::Parts => t!(msg::too_many_parts, most),
        Limit::Memory => t!(msg::too_much_memory, most = most / 1_000_000),
        _ => t!(msg::too_much_work, most),
    }
}
