//! Reads coins, dice, lists and urns, joined by `then` and `or`.

use std::ops::Range;

use num_traits::{One, Signed, Zero};

use super::tokens::{Cursor, Token, capitals};
use super::{Flaw, MAX_NUMBER};
use crate::input::interpret_number;
use crate::math::lab::{Device, Draw, Face, Fault, Source};
use crate::math::{Fraction, Probability};

/// The most faces of all devices together, those of a total counted once for each of its dice.
const MAX_SIZE: u64 = 100_000;

/// The most bits above or below a weight's line.
const MAX_WEIGHT_BITS: u64 = 64;

struct Reader<'a> {
    cursor: Cursor<'a>,
    senseless: &'a mut Option<Flaw>,
    /// Each name so far, in capitals and as first spelt.
    names: Vec<(String, String)>,
    size: u64,
}

pub fn read(text: &str, senseless: &mut Option<Flaw>) -> Result<Draw, Flaw> {
    let cursor = Cursor::new(text)?;
    let mut reader = Reader { cursor, senseless, names: Vec::new(), size: 0 };
    let mut sources = vec![reader.source()?];
    while reader.cursor.take_word("OR") {
        sources.push(reader.source()?);
    }
    reader.cursor.finish()?;
    let mut draw = Draw { sources };
    if draw.devices().any(|device| matches!(device, Device::Coin(_))) {
        spell_like_a_coin(&mut draw);
    }
    Ok(draw)
}

/// Beside a coin, a list's `h` is the coin's `H`.
fn spell_like_a_coin(draw: &mut Draw) {
    let respell = |face: &mut Face| match face {
        Face::Name(name) if name == "h" || name == "t" => name.make_ascii_uppercase(),
        _ => {}
    };
    for device in draw.sources.iter_mut().flat_map(|source| &mut source.turns) {
        match device {
            Device::List(faces) => faces.iter_mut().for_each(|(face, _)| respell(face)),
            Device::Urn(faces) => faces.iter_mut().for_each(|(face, _)| respell(face)),
            Device::Coin(_) | Device::Dice(..) => {}
        }
    }
}

impl Reader<'_> {
    fn source(&mut self) -> Result<Source, Flaw> {
        let start = self.cursor.span().start;
        let mut source = Source::new(self.device()?);
        while self.cursor.take_word("THEN") {
            source.turns.push(self.device()?);
        }
        if !source.is_urn() && source.turns.iter().any(|turn| matches!(turn, Device::Urn(_))) {
            self.senseless.get_or_insert((self.cursor.since(start), Fault::UrnTakesTurns));
        }
        if self.cursor.take('@') {
            let span = self.cursor.take_until(|next| next.at_word("OR") || next.at_word("THEN"));
            source.weight = weight(&self.cursor, span.clone())?;
            if source.weight.is_zero() {
                return Err((span, Fault::NoWeight));
            }
        }
        Ok(source)
    }

    fn device(&mut self) -> Result<Device, Flaw> {
        let start = self.cursor.span().start;
        let device = if self.cursor.take_word("COIN") {
            Device::Coin(self.bias()?)
        } else if self.cursor.take_word("URN") {
            Device::Urn(self.list(|cursor, span| cursor.count(span, 0..=MAX_NUMBER as u64))?)
        } else if *self.cursor.peek() == Token::Sign('[') {
            Device::List(self.list(weight)?)
        } else {
            self.dice()?
        };
        self.size += match &device {
            Device::Coin(_) => 2,
            Device::Dice(dice, sides) => {
                u64::from(*dice) * (u64::from(*dice) * u64::from(sides - 1) + 1)
            }
            Device::List(faces) => faces.len() as u64,
            Device::Urn(faces) => faces.len() as u64,
        };
        let copies = match &device {
            Device::Urn(faces) => faces.iter().map(|(_, copies)| i64::from(*copies)).sum(),
            _ => 0,
        };
        if self.size > MAX_SIZE || copies > MAX_NUMBER {
            return Err((self.cursor.since(start), Fault::TooLarge));
        }
        Ok(device)
    }

    fn bias(&mut self) -> Result<Probability, Flaw> {
        let Ok(opened) = self.cursor.open('(') else { return Ok(Probability::half()) };
        let span = self.cursor.take_until(|_| false);
        self.cursor.close(')', opened)?;
        let read = Probability::interpret(&self.cursor.text[span.clone()]);
        read.map(|read| read.value).map_err(|refusal| (span, Fault::Number(refusal)))
    }

    /// `d6` or `2d6`, or with the Russian к or д.
    fn dice(&mut self) -> Result<Device, Flaw> {
        let span = self.cursor.span();
        let typed = &self.cursor.text[span.clone()];
        let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let parts = typed.split_once(['d', 'D', 'к', 'К', 'д', 'Д']);
        let Some((dice, sides)) = parts.filter(|(a, b)| digits(a) && digits(b) && !b.is_empty())
        else {
            return Err(if typed.is_empty() {
                self.cursor.stray()
            } else {
                (span, Fault::NotADevice)
            });
        };
        self.cursor.skip();
        let dice = match dice.len() {
            0 => 1,
            length => self.cursor.count(span.start..span.start + length, 1..=100)?,
        };
        Ok(Device::Dice(dice, self.cursor.count(span.end - sides.len()..span.end, 1..=MAX_SIZE)?))
    }

    /// Where semicolons part the faces, a comma is a decimal one.
    fn list<W: One + Zero>(
        &mut self,
        read_weight: impl Fn(&Cursor, Range<usize>) -> Result<W, Flaw>,
    ) -> Result<Vec<(Face, W)>, Flaw> {
        let opened = self.cursor.open('[')?;
        let text = self.cursor.text;
        let inside = text[opened.end..].split([']', '}']).next().unwrap_or_default();
        let has_semicolons = inside.contains(';');
        let parts = |next: &Cursor| {
            *next.peek() == Token::Sign(',') && (!has_semicolons || &text[next.span()] == ";")
        };
        let mut faces = Vec::new();
        loop {
            let face = self.face()?;
            let mut weight = W::one();
            if self.cursor.take(':') {
                let span = self.cursor.take_until(parts);
                if let Some(decimal) = decimal_comma(text, span.clone()) {
                    return Err((decimal, Fault::DecimalComma));
                }
                weight = read_weight(&self.cursor, span)?;
            }
            faces.push((face, weight));
            if let Token::Word(_) = self.cursor.peek() {
                return Err((self.cursor.span(), Fault::NotAFace));
            }
            if !parts(&self.cursor) {
                break;
            }
            self.cursor.skip();
        }
        self.cursor.close(']', opened.clone())?;
        if faces.iter().all(|(_, weight)| weight.is_zero()) {
            self.senseless.get_or_insert((self.cursor.since(opened.start), Fault::NoWeight));
        }
        Ok(faces)
    }

    fn face(&mut self) -> Result<Face, Flaw> {
        let face = self.cursor.face()?;
        let Face::Name(typed) = face else { return Ok(face) };
        let key = capitals(&typed);
        if let Some((_, first)) = self.names.iter().find(|(known, _)| *known == key) {
            return Ok(Face::Name(first.clone()));
        }
        self.names.push((key, typed.clone()));
        Ok(Face::Name(typed))
    }
}

/// The `0,3` of `[a:0,3,b:0,7]`, where `weight` is its 0. In `[1:0,3:1]` the 3 is plainly a face.
fn decimal_comma(text: &str, weight: Range<usize>) -> Option<Range<usize>> {
    let after = text[weight.start..].strip_prefix("0,").filter(|_| weight.len() == 1)?;
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < after.len() && !rest.starts_with(':'))
        .then(|| weight.start..text.len() - rest.len())
}

fn weight(cursor: &Cursor, span: Range<usize>) -> Result<Fraction, Flaw> {
    let weight = match interpret_number(&cursor.text[span.clone()]) {
        Ok(read) => read.value,
        Err(refusal) => return Err((span, Fault::Number(refusal))),
    };
    if weight.is_negative() {
        Err((span, Fault::NoWeight))
    } else if weight.numer().bits().max(weight.denom().bits()) > MAX_WEIGHT_BITS {
        Err((span, Fault::TooLarge))
    } else {
        Ok(weight)
    }
}
