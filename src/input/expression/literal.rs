//! One number of an expression: `12 000`, `0,25`, `0.1(6)`, `2.5e6`, `⅛` or `1 1/8`.

use num_bigint::BigInt;
use num_traits::Pow;

use super::{Outcome, Parser, raised};
use crate::input::NumberError;
use crate::values::{Fraction, fraction};

#[rustfmt::skip]
const VULGAR: [(char, u8, u8); 18] = [
    ('½', 1, 2), ('⅓', 1, 3), ('⅔', 2, 3), ('¼', 1, 4), ('¾', 3, 4), ('⅕', 1, 5),
    ('⅖', 2, 5), ('⅗', 3, 5), ('⅘', 4, 5), ('⅙', 1, 6), ('⅚', 5, 6), ('⅐', 1, 7),
    ('⅛', 1, 8), ('⅜', 3, 8), ('⅝', 5, 8), ('⅞', 7, 8), ('⅑', 1, 9), ('⅒', 1, 10),
];

impl<'a> Parser<'a> {
    pub(super) fn literal(&mut self) -> Outcome {
        if let Some(value) = self.vulgar() {
            return Ok(value);
        }
        let whole = self.thousands().unwrap_or_else(|| self.digits());
        if let Some(part) = self.vulgar().or_else(|| self.proper_fraction()) {
            self.worked_out = true;
            return Ok(integer(&whole)? + part);
        }
        let value =
            if self.eat('.') || self.eat(',') { self.decimal(&whole)? } else { integer(&whole)? };
        if !self.eat('e') {
            return Ok(value);
        }
        let is_negative = !self.eat('+') && self.eat('-');
        let base = if is_negative { fraction(1, 10) } else { fraction(10, 1) };
        Ok(value * raised(base, &integer(&self.digits())?)?)
    }

    fn decimal(&mut self, whole: &str) -> Outcome {
        let places = self.digits();
        let mut value = integer(&format!("{whole}{places}"))?;
        if let Some((period, rest)) = self.rest.strip_prefix('(').map(split_digits)
            && let Some(rest) = rest.strip_prefix(')')
        {
            value += integer(period)? / integer(&"9".repeat(period.len()))?;
            self.rest = rest;
            self.worked_out = true;
        }
        Ok(value / Fraction::from(BigInt::from(10).pow(places.len())))
    }

    /// Digits, which spaces may part into threes.
    fn digits(&mut self) -> String {
        let mut digits = String::new();
        let mut next = Some(split_digits(self.rest));
        while let Some((group, rest)) = next {
            digits += group;
            self.rest = rest;
            next = (rest.strip_prefix(' ').map(split_digits))
                .filter(|(group, _)| group.len() == 3 && self.fraction_ahead().is_none());
        }
        digits
    }

    /// Digits that commas part into threes. One comma is a decimal comma, except in 1/1,000:
    /// nobody divides by a decimal with three places.
    fn thousands(&mut self) -> Option<String> {
        let rest = self.rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
        let run = self.rest.strip_suffix(rest)?;
        let is_divisor = self.text.strip_suffix(self.rest)?.ends_with('/');
        let is_likely = is_divisor || run.matches(',').count() > 1;
        (is_grouped(run, ',') && (is_likely || self.other_way)).then(|| {
            self.rest = rest;
            run.replace(',', "")
        })
    }

    fn vulgar(&mut self) -> Option<Fraction> {
        let &(_, above, below) = VULGAR.iter().find(|(sign, ..)| self.eat(*sign))?;
        Some(fraction(above, below))
    }

    fn proper_fraction(&mut self) -> Option<Fraction> {
        let (part, rest) = self.fraction_ahead()?;
        self.rest = rest;
        Some(part)
    }

    /// The second half of a mixed number, and the text after it.
    fn fraction_ahead(&self) -> Option<(Fraction, &'a str)> {
        let (above, rest) = split_digits(self.rest.strip_prefix(' ')?);
        let (below, rest) = split_digits(rest.strip_prefix('/')?);
        // 1 125/128 is most likely a mixed number, and 1 250/5000 a quarter.
        let is_thousands = above.len() == 3 && (below.len() > 3) != self.other_way;
        if is_thousands || above.starts_with('0') || rest.starts_with(['.', ',', '^', 'e', ' ']) {
            return None;
        }
        let above: u64 = above.parse().ok()?;
        let below: u64 = below.parse().ok()?;
        (above < below).then(|| (fraction(above, below), rest))
    }
}

/// Whether the text is digits in groups of three, joined by `mark`.
pub(in crate::input) fn is_grouped(text: &str, mark: char) -> bool {
    let (first, rest) = split_digits(text);
    let is_group = |group: &str| group.len() == 3 && split_digits(group).1.is_empty();
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.strip_prefix(mark).is_some_and(|rest| rest.split(mark).all(is_group))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn integer(digits: &str) -> Outcome {
    Ok(digits.parse::<BigInt>().map_err(|_| NumberError::Unreadable)?.into())
}
