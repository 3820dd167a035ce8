//! Exact arithmetic on typed numbers, within limits that keep it instant.

mod literal;

use num_traits::{Signed, ToPrimitive, Zero};

use super::{Cause, Interpretation, Link, Note, NumberError, Refusal};
use crate::values::{Fraction, fraction};

pub(super) use literal::is_grouped;

/// The size of any numerator or denominator on the way: a little over 600 digits.
const MAX_BITS: u64 = 2048;

/// How many numbers, leading signs and pairs of brackets there may be. It bounds the depth too.
const MAX_OPERANDS: usize = 100;

type Outcome = Result<Fraction, Refusal<NumberError>>;

/// Works out a text that has ASCII signs, and spaces only between digits.
pub(super) fn evaluate(text: &str) -> Result<Interpretation<Fraction>, Refusal<NumberError>> {
    if text.len() > Link::MAX_CHARACTERS {
        return Err(unreadable(Cause::TooLong));
    }
    if text.matches('(').count() != text.matches(')').count() {
        return Err(unreadable(Cause::LoneBracket));
    }
    let start = |other_way| Parser { text, rest: text, operands: 0, worked_out: false, other_way };
    let mut parser = start(false);
    let mut read = Interpretation::plain(parser.whole_text()?);
    if parser.worked_out {
        read.note(Note::WorkedOut);
    }
    if let Some(other) = start(true).whole_text().ok().filter(|other| *other != read.value) {
        read.note(Note::OtherNumber(other));
    }
    Ok(read)
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    operands: usize,
    worked_out: bool,
    /// Takes the less likely meaning wherever there are two.
    other_way: bool,
}

impl Parser<'_> {
    fn eat(&mut self, sign: char) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn whole_text(&mut self) -> Outcome {
        let value = self.sum()?;
        if self.rest.is_empty() { Ok(value) } else { Err(NumberError::Unreadable.into()) }
    }

    fn sum(&mut self) -> Outcome {
        let mut value = self.product()?;
        // The sign is left for the next term to take as its own.
        while self.rest.starts_with(['+', '-']) {
            self.worked_out = true;
            value = bounded(value + self.product()?)?;
        }
        Ok(value)
    }

    fn product(&mut self) -> Outcome {
        let hundredth = fraction(1, 100);
        let mut value = self.power()?;
        let mut has_percent = self.eat('%');
        if has_percent {
            value *= &hundredth;
        }
        loop {
            let divides = self.eat('/');
            if !divides && !self.eat('*') {
                return bounded(value);
            }
            let mut factor = self.power()?;
            let is_lone_fraction = divides && self.operands == 2;
            self.worked_out |= !is_lone_fraction;
            // In 1/2*10^3, as in 1/2e3, the power of ten is part of the denominator.
            if is_lone_fraction && self.rest.starts_with("*10^") && !self.other_way {
                self.eat('*');
                factor *= self.power()?;
            }
            // 1/2% is half of one per cent, but 30%/60% is a half.
            if self.eat('%') {
                let scaled = if has_percent { &mut factor } else { &mut value };
                *scaled *= &hundredth;
                has_percent = true;
            }
            value = bounded(value * if divides { reciprocal(&factor)? } else { factor })?;
        }
    }

    fn power(&mut self) -> Outcome {
        self.operands += 1;
        if self.operands > MAX_OPERANDS {
            return Err(unreadable(Cause::TooLong));
        }
        if self.eat('-') {
            return Ok(-self.power()?);
        }
        if self.eat('+') {
            return self.power();
        }
        let base = if self.eat('(') { self.bracket()? } else { bounded(self.literal()?)? };
        if !self.eat('^') {
            return Ok(base);
        }
        self.worked_out |= base != fraction(10, 1);
        raised(base, &self.power()?)
    }

    fn bracket(&mut self) -> Outcome {
        let value = self.sum()?;
        if self.eat(')') { Ok(value) } else { Err(NumberError::Unreadable.into()) }
    }
}

fn raised(base: Fraction, exponent: &Fraction) -> Outcome {
    if !exponent.is_integer() {
        return Err(unreadable(Cause::Root));
    }
    let base = if exponent.is_negative() { reciprocal(&base)? } else { base };
    let times = exponent.numer().magnitude().to_u32();
    match times.filter(|&times| (bits(&base) - 1) * u64::from(times) <= MAX_BITS) {
        Some(times) => bounded(Fraction::new_raw(base.numer().pow(times), base.denom().pow(times))),
        None => Err(too_large(&base)),
    }
}

fn reciprocal(value: &Fraction) -> Outcome {
    if value.is_zero() { Err(NumberError::ZeroDenominator.into()) } else { Ok(value.recip()) }
}

fn bits(value: &Fraction) -> u64 {
    value.numer().bits().max(value.denom().bits())
}

fn bounded(value: Fraction) -> Outcome {
    if bits(&value) <= MAX_BITS { Ok(value) } else { Err(too_large(&value)) }
}

fn too_large(value: &Fraction) -> Refusal<NumberError> {
    if value.numer().magnitude() < value.denom().magnitude() {
        Refusal::because(Cause::TooLarge, NumberError::TooFine)
    } else {
        unreadable(Cause::TooLarge)
    }
}

fn unreadable(cause: Cause) -> Refusal<NumberError> {
    Refusal::because(cause, NumberError::Unreadable)
}
