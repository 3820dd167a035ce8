//! Numbers as people write them, in English or Russian.

use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_traits::{One, Pow, ToPrimitive, Zero};

use super::{is_dash, is_space};
use crate::math::{Fraction, fraction};

/// Keeps `1e999999999` from filling the memory.
const MAX_EXPONENT: u32 = 400;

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

/// Reads a fraction, a decimal with a point or a comma, or a percentage. Decimals are exact.
///
/// ```
/// use suckerbet::{input::read_number, math::fraction};
///
/// for typed in ["3/5", "3 / 5", "0.6", "0,6", ".6", "60 %"] {
///     assert_eq!(read_number(typed), Ok(fraction(3, 5)));
/// }
/// ```
pub fn read_number(text: &str) -> Result<Fraction, NumberError> {
    signed(&plain_ascii(text)?)
}

/// Reads a whole number within `limits`, written out or as a power of ten.
///
/// ```
/// use suckerbet::input::read_count;
///
/// for typed in ["1000000", "1 000 000", "1,000,000", "1e6", "10^6"] {
///     assert_eq!(read_count(typed, 1..=u64::MAX), Ok(1_000_000));
/// }
/// ```
pub fn read_count(text: &str, limits: RangeInclusive<u64>) -> Result<u64, NumberError> {
    let mut text = plain_ascii(text)?;
    if let Some(mark) = [',', '\'', '_', '.'].into_iter().find(|&mark| is_grouped(&text, mark)) {
        // A lone point, as in 1.000, may mean one or a thousand.
        if mark == '.' && text.matches('.').count() == 1 {
            return Err(NumberError::NotWhole);
        }
        text.retain(|c| c != mark);
    }
    let value = signed(&text)?;
    if !value.is_integer() {
        return Err(NumberError::NotWhole);
    }
    let (min, max) = (*limits.start(), *limits.end());
    let count = value.numer().to_u64().filter(|count| limits.contains(count));
    count.ok_or(NumberError::OutOfRange { min, max })
}

/// Whether the text is digits in groups of three, joined by `mark`.
fn is_grouped(text: &str, mark: char) -> bool {
    let Some((first, rest)) = text.split_once(mark) else { return false };
    let is_group = |group: &str| group.len() == 3 && is_digits(group);
    is_digits(first)
        && first.len() <= 3
        && !first.starts_with('0')
        && rest.split(mark).all(is_group)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Drops the spaces, and writes each typographic sign as its ASCII twin.
fn plain_ascii(text: &str) -> Result<String, NumberError> {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    const VULGAR: [(char, &str); 7] = [
        ('½', "1/2"),
        ('⅓', "1/3"),
        ('⅔', "2/3"),
        ('¼', "1/4"),
        ('¾', "3/4"),
        ('⅕', "1/5"),
        ('⅛', "1/8"),
    ];

    let mut plain = String::new();
    for piece in text.split(is_space) {
        // Between digits a space may only group thousands: "1 1/20" is not 11/20.
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        if digits != 0 && digits != 3 && plain.ends_with(|c: char| c.is_ascii_digit()) {
            return Err(NumberError::Unreadable);
        }
        let mut in_exponent = false;
        for c in piece.chars() {
            if let Some(digit) = RAISED.chars().position(|raised| raised == c) {
                if !std::mem::replace(&mut in_exponent, true) {
                    plain.push('^');
                }
                plain.push(char::from(b'0' + digit as u8));
            } else if let Some((_, written_out)) = VULGAR.iter().find(|(sign, _)| *sign == c) {
                if plain.ends_with(|c: char| c.is_ascii_digit()) {
                    return Err(NumberError::Unreadable);
                }
                plain.push_str(written_out);
            } else {
                plain.push(ascii_twin(c));
            }
        }
    }
    if plain.is_empty() { Err(NumberError::Empty) } else { Ok(plain) }
}

fn ascii_twin(c: char) -> char {
    match c {
        '⁄' | '∕' | '÷' => '/',
        '×' | '·' | '⋅' => '*',
        '’' => '\'',
        'E' | 'е' | 'Е' => 'e',
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ if is_dash(c) => '-',
        _ => c,
    }
}

fn signed(text: &str) -> Result<Fraction, NumberError> {
    match text.strip_prefix('-') {
        Some(rest) => unsigned(rest).map(|value| -value),
        None => unsigned(text.strip_prefix('+').unwrap_or(text)),
    }
}

fn unsigned(text: &str) -> Result<Fraction, NumberError> {
    let (text, unit) = match text.strip_suffix('%') {
        Some(percent) => (percent, fraction(1, 100)),
        None => (text, Fraction::one()),
    };
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    // In 1/1,000 the comma groups thousands; nobody divides by a decimal with three places.
    let below = if is_grouped(below, ',') { below.replace(',', "") } else { below.to_owned() };
    let (above, below) = (scientific(above)?, scientific(&below)?);
    if below.is_zero() {
        return Err(NumberError::ZeroDenominator);
    }
    Ok(above / below * unit)
}

/// `2.5`, `2.5e6`, `2.5*10^6` or `10^6`.
fn scientific(text: &str) -> Result<Fraction, NumberError> {
    let (mantissa, exponent) = (text.split_once("*10^"))
        .or_else(|| text.strip_prefix("10^").map(|exponent| ("1", exponent)))
        .or_else(|| text.split_once('e'))
        .unwrap_or((text, "0"));
    let size = exponent.strip_prefix(['-', '+']).unwrap_or(exponent);
    if !is_digits(size) {
        return Err(NumberError::Unreadable);
    }
    // Anything this large or small is past every limit, so the capped value is refused as well.
    let size = size.parse().unwrap_or(u32::MAX).min(MAX_EXPONENT + mantissa.len() as u32);
    let scale = Fraction::from(BigInt::from(10).pow(size));
    let mantissa = decimal(mantissa)?;
    Ok(if exponent.starts_with('-') { mantissa / scale } else { mantissa * scale })
}

fn decimal(text: &str) -> Result<Fraction, NumberError> {
    let (whole, places) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let digits = format!("{whole}{places}");
    if !is_digits(&digits) {
        return Err(NumberError::Unreadable);
    }
    let numerator: BigInt = digits.parse().map_err(|_| NumberError::Unreadable)?;
    Ok(fraction(numerator, BigInt::from(10).pow(places.len())))
}
