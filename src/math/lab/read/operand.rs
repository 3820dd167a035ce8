//! Reads what operators stand between: a number, a face, a measure, a test or a bracket.

use super::Flaw;
use super::expression::{Expression, Parser, Value};
use super::tokens::Token;
use crate::math::lab::{Condition, Face, Fault, Measure, Quantity};

/// The most draws that `top` adds, and the latest that `at` names.
const MAX_TOP: u64 = 1_000;
const MAX_PLACE: u64 = 1_000_000;

impl Parser<'_> {
    pub fn operand(&mut self) -> Result<Expression, Flaw> {
        let start = self.cursor.span().start;
        let value = match self.cursor.peek().clone() {
            Token::Sign('(') => self.bracketed()?.value,
            Token::Sign(sign @ ('-' | '+')) => {
                self.cursor.skip();
                let inner = self.nested(Self::operand)?;
                let times = if sign == '-' { -1 } else { 1 };
                Value::Quantity(Quantity::default().plus(times, &self.as_quantity(inner)?))
            }
            _ if self.cursor.at_number() => Value::Quantity(self.cursor.number()?.into()),
            Token::Word(word) => self.word(&word)?,
            _ => return Err(self.cursor.stray()),
        };
        self.made(start, value)
    }

    fn bracketed(&mut self) -> Result<Expression, Flaw> {
        let opened = self.cursor.open('(')?;
        let inner = self.nested(Self::any)?;
        self.cursor.close(')', opened)?;
        Ok(inner)
    }

    fn word(&mut self, word: &str) -> Result<Value, Flaw> {
        let span = self.cursor.span();
        let typed = &self.cursor.text[span.clone()];
        let named = self.scope.named(typed);
        self.cursor.skip();
        let is_call = *self.cursor.peek() == Token::Sign('(');
        let measure = match word {
            "N" => Measure::Draws,
            "SUM" => Measure::Sum,
            "MAX" => Measure::Max,
            "MIN" => Measure::Min,
            "DISTINCT" => Measure::Distinct,
            "FIRST" => Measure::At(1),
            "LAST" => Measure::Last,
            "RUN" => Measure::Run,
            "LONGEST" => Measure::Longest,
            "SOURCE" => Measure::Source,
            "AND" | "OR" | "NOT" if named.is_none() => return Err((span, Fault::Unexpected)),
            "AND" | "OR" | "NOT" => return Err((span, Fault::Clash)),
            "TOP" | "AT" | "COUNT" | "ENDS" | "SEEN" | "ODD" | "EVEN" if !is_call => {
                return Err(if named.is_some() {
                    (span, Fault::Clash)
                } else {
                    self.cursor.stray()
                });
            }
            "TOP" => Measure::Top(self.argument(MAX_TOP)?),
            "AT" => Measure::At(self.argument(MAX_PLACE)?),
            "COUNT" => Measure::Count(self.faces(false)?),
            "ENDS" => return Ok(Value::Condition(Condition::Ends(self.faces(true)?))),
            "SEEN" => return Ok(Value::Condition(Condition::Seen(self.faces(true)?))),
            "ODD" | "EVEN" => {
                let inner = self.bracketed()?;
                let test = if word == "ODD" { Condition::Odd } else { Condition::Even };
                return Ok(Value::Condition(test(self.as_quantity(inner)?)));
            }
            _ if is_call => return Err((span, Fault::UnknownWord)),
            _ => {
                return Ok(Value::Name(match named.as_deref() {
                    Some([face]) => face.clone(),
                    _ => Face::Name(typed.into()),
                }));
            }
        };
        if measure.needs_numbers() && !self.scope.is_numbers {
            let fault = if named.is_some() { Fault::Clash } else { Fault::NotNumbers };
            self.object(self.cursor.since(span.start), fault);
        }
        Ok(Value::Quantity(measure.into()))
    }

    fn argument(&mut self, most: u64) -> Result<u32, Flaw> {
        let opened = self.cursor.open('(')?;
        let span = self.cursor.take_until(|_| false);
        self.cursor.close(')', opened)?;
        self.cursor.count(span, 1..=most)
    }

    /// Faces in brackets. In a word, a coin's tosses need no commas between them.
    fn faces(&mut self, is_word: bool) -> Result<Vec<Face>, Flaw> {
        let opened = self.cursor.open('(')?;
        let mut faces = Vec::new();
        let mut runs = Vec::new();
        loop {
            let start = self.cursor.span().start;
            let typed = self.cursor.face()?;
            let named = match &typed {
                Face::Name(name) => self.scope.named(name).filter(|run| is_word || run.len() == 1),
                Face::Number(_) => None,
            };
            let named = named.unwrap_or_else(|| vec![typed]);
            if !named.iter().all(|face| self.scope.has(face)) {
                self.object(self.cursor.since(start), Fault::NoSuchFace);
            }
            runs.push((self.cursor.since(start), named.len()));
            faces.extend(named);
            if !self.cursor.take(',') && !matches!(self.cursor.peek(), Token::Word(_)) {
                break;
            }
        }
        // `ends(HTH, HHT)` must not pass for one word of six letters.
        if runs.len() > 1 && runs.iter().any(|(_, length)| *length > 1) {
            return Err((runs.swap_remove(1).0, Fault::Unexpected));
        }
        self.cursor.close(')', opened)?;
        Ok(faces)
    }
}
