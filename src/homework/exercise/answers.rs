//! Answers as they are shown, and what is said of one that cannot be read.

use suckerbet::math::practice::{Answer, AnswerError, Blank, Verdict};

use crate::text::messages::{hints as msg, practice};
use crate::text::{Text, chance_problem, odds, short, t};

/// A key needs the exact odds, which the scenes would round from three digits on.
const MAX_EXACT_ODDS: usize = 11;

pub fn answer(answer: &Answer) -> Text {
    match answer {
        Answer::Digits(digits) => digits.as_str().into(),
        Answer::Number(value) => short(value),
        Answer::Odds(ratio) if ratio.to_string().len() <= MAX_EXACT_ODDS => {
            format!("{}\u{202f}:\u{202f}{}", ratio.numer(), ratio.denom()).into()
        }
        Answer::Odds(ratio) => odds(ratio),
        Answer::Word(word) => word.into(),
    }
}

pub fn right_answers(blank: &Blank) -> Text {
    Text::join(blank.answers().iter().map(answer), ", ")
}

/// A tick, a cross, or the sign for "about". Empty for an answer that has no mark.
pub fn sign(verdict: &Option<Result<Verdict, AnswerError>>) -> Text {
    match verdict {
        Some(Ok(Verdict::Right)) => t!(practice::sign_right),
        Some(Ok(Verdict::Close)) => t!(practice::sign_close),
        Some(Ok(_)) => t!(practice::sign_wrong),
        _ => Text::default(),
    }
}

pub fn unreadable(error: AnswerError) -> Text {
    match error {
        AnswerError::Number(error) => chance_problem(error),
        AnswerError::Odds => t!(msg::not_odds),
        AnswerError::Digits(count) => t!(msg::not_digits, count),
        AnswerError::Word(_) => t!(msg::not_a_word),
        AnswerError::NotAReply(count) => t!(msg::not_a_reply, count),
    }
}
