//! Numbers as people write them, in English or Russian.

use std::ops::RangeInclusive;

use num_traits::ToPrimitive;

use super::expression::{evaluate, is_grouped};
use super::{Cause, Interpretation, Note, Refusal, is_colon, is_dash, is_space, unwrapped};
use crate::values::Fraction;

/// Why a number could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    /// Nothing was typed.
    #[error("no number was given")]
    Empty,
    /// The text is not a number.
    #[error("not a number")]
    Unreadable,
    /// A fraction has 0 below the line.
    #[error("the denominator is zero")]
    ZeroDenominator,
    /// A probability is below 0 or above 1.
    #[error("a probability lies between 0 and 1")]
    NotAChance,
    /// A probability's denominator is past [`Probability::MAX_DENOMINATOR`](crate::math::Probability::MAX_DENOMINATOR).
    #[error("the denominator is too large")]
    TooFine,
    /// A count is not written as a whole number.
    #[error("not a whole number")]
    NotWhole,
    /// A count is outside its limits.
    #[error("not between {min} and {max}")]
    OutOfRange {
        /// The least count allowed.
        min: u64,
        /// The greatest count allowed.
        max: u64,
    },
}

/// Reads a fraction, a mixed number, a decimal with a point or a comma, a percentage, or an
/// expression in them with `+ - * / ^` and brackets. All are exact.
///
/// ```
/// use suckerbet::{input::read_number, math::fraction};
///
/// for typed in ["3/5", "3 / 5", "0.6", "0,6", ".6", "60 %", "1 - 2/5", "⅗"] {
///     assert_eq!(read_number(typed), Ok(fraction(3, 5)));
/// }
/// ```
pub fn read_number(text: &str) -> Result<Fraction, NumberError> {
    interpret_number(text).map(|read| read.value).map_err(|refusal| refusal.error)
}

/// [`read_number`], with how it read the text.
pub fn interpret_number(text: &str) -> Result<Interpretation<Fraction>, Refusal<NumberError>> {
    evaluate(&plain_signs(text)?)
}

/// Reads a whole number within `limits`, written out or as an expression.
///
/// ```
/// use suckerbet::input::read_count;
///
/// for typed in ["1000000", "1 000 000", "1,000,000", "1e6", "10^6"] {
///     assert_eq!(read_count(typed, 1..=u64::MAX), Ok(1_000_000));
/// }
/// ```
pub fn read_count(text: &str, limits: RangeInclusive<u64>) -> Result<u64, NumberError> {
    interpret_count(text, limits).map(|read| read.value).map_err(|refusal| refusal.error)
}

/// [`read_count`], with how it read the text.
pub fn interpret_count(
    text: &str,
    limits: RangeInclusive<u64>,
) -> Result<Interpretation<u64>, Refusal<NumberError>> {
    let mut text = plain_signs(text)?;
    if let Some(mark) = [',', '\'', '_', '.'].into_iter().find(|&mark| is_grouped(&text, mark)) {
        if mark == '.' && text.matches('.').count() == 1 {
            return Err(Refusal::because(Cause::PointOrThousands, NumberError::NotWhole));
        }
        text.retain(|c| c != mark);
    }
    let out_of_range = NumberError::OutOfRange { min: *limits.start(), max: *limits.end() };
    let read = evaluate(&text).map_err(|refusal| match refusal.error {
        NumberError::TooFine => Refusal { error: NumberError::NotWhole, ..refusal },
        _ => refusal.if_huge(out_of_range.clone()),
    })?;
    read.try_map(|value| {
        if !value.is_integer() {
            return Err(NumberError::NotWhole);
        }
        value.numer().to_u64().filter(|count| limits.contains(count)).ok_or(out_of_range)
    })
}

/// Reads a count that names something. Doors `2+3` are not door 5, so arithmetic is refused.
pub(crate) fn read_numeral(text: &str, limits: RangeInclusive<u64>) -> Result<u64, NumberError> {
    let read = interpret_count(text, limits).map_err(|refusal| refusal.error)?;
    if read.notes.contains(&Note::WorkedOut) {
        Err(NumberError::Unreadable)
    } else {
        Ok(read.value)
    }
}

/// The text on each side of odds such as `2:1`, `(2 to 1)`, `2 к 1` or a bookmaker's `2-1`. A lone
/// number stands against 1.
pub fn odds_sides(text: &str) -> [&str; 2] {
    const JOINTS: [&str; 8] = ["-to-", "to", "To", "TO", "к", "К", "k", "K"];
    let text = unwrapped(text);
    let is_whole = |side: &str| side.trim_matches(is_space).parse::<u64>().is_ok();
    (text.split_once(is_colon))
        .or_else(|| JOINTS.iter().find_map(|joint| text.split_once(joint)))
        .or_else(|| text.split_once(is_dash).filter(|(a, b)| is_whole(a) && is_whole(b)))
        .unwrap_or((text, "1"))
        .into()
}

impl Refusal<NumberError> {
    /// Puts this error on a number that is too large to work out, and so past any limit.
    pub(crate) fn if_huge(self, error: NumberError) -> Self {
        let is_huge = self.cause == Some(Cause::TooLarge) && self.error == NumberError::Unreadable;
        if is_huge { Self { error, ..self } } else { self }
    }
}

/// Writes each typographic sign as its ASCII twin, and keeps a space only between digits.
fn plain_signs(text: &str) -> Result<String, NumberError> {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    let mut plain = String::new();
    let mut after_space = false;
    let mut after_raised = false;
    for c in unwrapped(text).chars() {
        let raised = RAISED.chars().zip("0123456789-".chars()).find(|&(raised, _)| raised == c);
        if let Some((_, lowered)) = raised {
            if after_raised {
                plain.pop();
            } else {
                plain += "^(";
            }
            plain.extend([lowered, ')']);
        } else if !is_space(c) {
            let c = ascii_twin(c);
            if after_space && c.is_ascii_digit() && plain.ends_with(|c: char| c.is_ascii_digit()) {
                plain.push(' ');
            }
            plain.push(c);
        }
        after_space = is_space(c);
        after_raised = raised.is_some();
    }
    if plain.is_empty() {
        return Err(NumberError::Empty);
    }
    Ok(plain.replace("**", "^").replace(")(", ")*("))
}

fn ascii_twin(c: char) -> char {
    match c {
        '⁄' | '∕' | '÷' => '/',
        '×' | '·' | '⋅' | '∙' | '∗' | 'x' | 'х' => '*',
        '[' | '{' => '(',
        ']' | '}' => ')',
        '’' => '\'',
        'E' | 'е' | 'Е' => 'e',
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ if is_dash(c) => '-',
        _ => c,
    }
}
