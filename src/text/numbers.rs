//! How counts, fractions, percentages and odds are written.

use num_bigint::BigInt;
use num_traits::{One, Pow, Signed, ToPrimitive, Zero};
use suckerbet::math::{Fraction, to_float};

use super::{Language, Text};

/// A fraction with more digits than this above or below the line is too long to read.
const READABLE_DIGITS: u32 = 7;
const READABLE_WHOLE_DIGITS: u32 = 18;

fn power_of_ten(exponent: u32) -> BigInt {
    Pow::pow(BigInt::from(10), exponent)
}

pub(super) fn is_readable(value: &Fraction) -> bool {
    let limit =
        power_of_ten(if value.is_integer() { READABLE_WHOLE_DIGITS } else { READABLE_DIGITS });
    value.numer().abs() < limit && *value.denom() < limit
}

/// Digits, in groups of three from five digits on.
pub(super) fn grouped(number: &BigInt, language: Language) -> String {
    let digits = number.magnitude().to_string();
    let mut text = String::from(if number.is_negative() { "−" } else { "" });
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && digits.len() > 4 && (digits.len() - place).is_multiple_of(3) {
            text.push(language.rules().thousands_mark);
        }
        text.push(digit);
    }
    text
}

impl From<u64> for Text {
    fn from(count: u64) -> Self {
        Self::counted(Some(count), &|language| grouped(&count.into(), language))
    }
}

impl From<usize> for Text {
    fn from(count: usize) -> Self {
        (count as u64).into()
    }
}

/// A stacked fraction. One too long to read is a decimal that expands when pressed.
impl From<&Fraction> for Text {
    fn from(value: &Fraction) -> Self {
        if is_readable(value) {
            return short(value);
        }
        expanding(&short(value), value)
    }
}

/// A button that shows the `exact` value when pressed.
fn expanding(shown: &Text, exact: &Fraction) -> Text {
    let button = "<button type=\"button\" class=\"long-number\" aria-expanded=\"false\">";
    shown.wrapped(button, &format!("<small> = {exact}</small></button>"))
}

/// A percentage, with its fraction a press away.
pub fn percent_first(value: &Fraction) -> Text {
    if value.is_integer() { percent(value) } else { expanding(&percent(value), value) }
}

/// A stacked fraction, or a rounded decimal that does not expand: for use inside a button or link.
pub fn short(value: &Fraction) -> Text {
    if !is_readable(value) {
        return about(value, 4);
    }
    if let Some(count) = value.numer().to_u64().filter(|_| value.is_integer()) {
        return count.into();
    }
    super::Formula::from(value).into()
}

/// A fraction with its percentage beside it.
pub fn chance(value: &Fraction) -> Text {
    let percentage = percent(value).classed("percent");
    if value.is_integer() {
        percentage
    } else {
        Text::join([value.into(), percentage], "\u{a0}").classed("chance")
    }
}

/// A percentage to one decimal place, but never 0% or 100% for a chance that is neither.
pub fn percent(value: &Fraction) -> Text {
    let hundredfold = Fraction::new_raw(value.numer() * 100, value.denom().clone());
    let number = match to_float(&hundredfold) {
        near_all if near_all > 99.9 && *value < Fraction::one() => {
            rounded(99.9, 1).wrapped("&gt;", "")
        }
        small if small.abs() < 1.0 => decimal(&hundredfold, 2),
        plain => rounded(plain, 1),
    };
    percent_sign(&number)
}

/// A number of percent, with its sign.
pub fn percent_sign(number: &Text) -> Text {
    Text::from_html(|language| {
        format!("{}{}%", number.html(language), language.rules().percent_gap)
    })
}

/// What percentage of a sample `part` is; 0% of an empty one.
pub fn share(part: u64, whole: u64) -> Text {
    percent(&Fraction::new_raw(part.into(), whole.max(1).into()))
}

/// Odds such as `7 : 1`, or `≈1.27 : 1` when the whole numbers are too long to take in.
pub fn odds(ratio: &Fraction) -> Text {
    let limit = BigInt::from(100);
    let sides = if ratio.numer() < &limit && ratio.denom() < &limit || ratio.is_zero() {
        [ratio.numer(), ratio.denom()].map(|side| Text::from(side.to_string()))
    } else {
        let larger = ratio.numer().max(ratio.denom());
        let smaller = ratio.numer().min(ratio.denom());
        let excess = Fraction::new_raw(larger.clone(), smaller.clone());
        // Enough digits that unequal odds never read as 1 : 1.
        let digits =
            (3..12).find(|&digits| to_float(&excess) - 1.0 >= 10f64.powi(1 - digits)).unwrap_or(12);
        let mut sides = [about(&excess, digits as u32), "1".into()];
        sides.rotate_left(usize::from(ratio.numer() < ratio.denom()));
        sides
    };
    Text::join(sides, "\u{202f}:\u{202f}")
}

/// A sample statistic or a tick on an axis, with at most `places` decimals.
pub fn rounded(value: f64, places: u32) -> Text {
    let scaled = (value * 10f64.powi(places as i32)).round() as i128;
    with_places(&scaled.into(), places)
}

/// A number to so many significant digits, with a power of ten when it is very large or small.
/// Nothing marks it as rounded, so the sentence around it must; otherwise use [`about`].
pub fn decimal(value: &Fraction, digits: u32) -> Text {
    significant(value, digits).0
}

/// A [`decimal`] that begins with `≈` unless it is exact.
pub fn about(value: &Fraction, digits: u32) -> Text {
    match significant(value, digits) {
        (text, true) => text,
        (text, false) => text.wrapped("≈", ""),
    }
}

/// The rounded number, and whether it is exact.
fn significant(value: &Fraction, digits: u32) -> (Text, bool) {
    if value.is_zero() {
        return (0u64.into(), true);
    }
    // In whole numbers, because a chance can be far below the smallest float.
    let shifted = |exponent: i64| {
        let shift = i64::from(digits) - 1 - exponent;
        let scale = |shift: i64| power_of_ten(shift.max(0) as u32);
        (value.numer().abs() * scale(shift), value.denom() * scale(-shift))
    };
    let scaled = |exponent: i64| {
        let (above, below) = shifted(exponent);
        (above * 2 + &below) / (below * 2)
    };
    let bits = value.numer().bits() as f64 - value.denom().bits() as f64;
    let mut exponent = (bits * std::f64::consts::LOG10_2).floor() as i64 - 1;
    while scaled(exponent) >= power_of_ten(digits) {
        exponent += 1;
    }
    let mantissa: BigInt = scaled(exponent) * value.numer().signum();
    let text = match i64::from(digits) - 1 - exponent {
        places @ 0.. if exponent >= -4 => with_places(&mantissa, places as u32),
        zeros @ ..0 if exponent < 9 => with_places(&(mantissa * power_of_ten(-zeros as u32)), 0),
        _ => times_ten_to(&with_places(&mantissa, digits - 1), exponent),
    };
    let (above, below) = shifted(exponent);
    (text, (above % below).is_zero())
}

/// `scaled / 10^places`, without trailing zeros.
fn with_places(scaled: &BigInt, places: u32) -> Text {
    let unit = power_of_ten(places);
    let whole = scaled.abs() / &unit;
    let decimals =
        format!("{:0>width$}", (scaled.abs() % unit).to_string(), width = places as usize);
    let decimals = decimals.trim_end_matches('0');
    let text = Text::from_html(|language| {
        let sign = if scaled.is_negative() { "−" } else { "" };
        let mark = if decimals.is_empty() { "" } else { language.rules().decimal_mark };
        [sign, &grouped(&whole, language), mark, decimals].concat()
    });
    text.with_count(whole.to_u64().filter(|_| decimals.is_empty()))
}

/// `2.5×10⁹`, or just `10⁹` when the mantissa is 1.
pub fn times_ten_to(mantissa: &Text, exponent: i64) -> Text {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |sign: char| sign.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
    let power =
        Text::from(format!("10{}", String::from_iter(exponent.to_string().chars().map(raise))));
    let text = if mantissa.count() == Some(1) {
        power
    } else {
        Text::join([mantissa.clone(), power], "×")
    };
    // Words agree with a power of ten as they do with a thousand.
    text.with_count(Some(1000))
}
