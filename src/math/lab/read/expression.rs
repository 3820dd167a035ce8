//! Reads conditions and quantities. One grammar serves both, since a bracket may open either.

use std::ops::Range;

use super::tokens::{Cursor, MAX_DEPTH, Token};
use super::{Flaw, Reading, Scope};
use crate::math::lab::{Condition, Face, Fault, Measure, Part, Quantity, Relation};

#[derive(Clone)]
pub enum Value {
    Condition(Condition),
    Quantity(Quantity),
    Name(Face),
}

#[derive(Clone)]
pub struct Expression {
    pub value: Value,
    pub span: Range<usize>,
}

pub struct Parser<'a> {
    pub cursor: Cursor<'a>,
    pub scope: &'a Scope,
    /// The first thing that parses but makes no sense.
    senseless: Option<Flaw>,
    depth: usize,
}

type Parsed = Result<Expression, Flaw>;

impl<'a> Parser<'a> {
    pub fn read<T>(
        text: &'a str,
        part: Part,
        scope: &'a Scope,
        convert: impl FnOnce(&mut Self, Expression) -> Result<T, Flaw>,
    ) -> Reading<T> {
        let mut parser = match Cursor::new(text) {
            Ok(cursor) => Self { cursor, scope, senseless: None, depth: 0 },
            Err(flaw) => return Reading::new(part, Err(flaw), None),
        };
        let parsed = parser.any().and_then(|whole| {
            parser.cursor.finish()?;
            convert(&mut parser, whole)
        });
        Reading::new(part, parsed, parser.senseless)
    }

    pub fn object(&mut self, span: Range<usize>, fault: Fault) {
        self.senseless.get_or_insert((span, fault));
    }

    pub fn made(&self, start: usize, value: Value) -> Parsed {
        let span = self.cursor.since(start);
        match &value {
            Value::Quantity(sum) if self.scope.is_too_large(sum) => Err((span, Fault::TooLarge)),
            _ => Ok(Expression { value, span }),
        }
    }

    pub fn as_condition(&mut self, expression: Expression) -> Result<Condition, Flaw> {
        match expression.value {
            Value::Condition(condition) => Ok(condition),
            Value::Name(face) if !self.scope.has(&face) => {
                Err((expression.span, Fault::UnknownWord))
            }
            _ => Err((expression.span, Fault::NeedsCondition)),
        }
    }

    /// The expression as something to do arithmetic with.
    pub fn as_quantity(
        &mut self,
        Expression { value, span }: Expression,
    ) -> Result<Quantity, Flaw> {
        match value {
            Value::Quantity(quantity) => {
                if quantity.as_face().is_some() && !self.scope.is_numbers {
                    self.object(span, Fault::NotNumbers);
                }
                Ok(quantity)
            }
            Value::Name(face) if !self.scope.has(&face) => Err((span, Fault::UnknownWord)),
            _ => Err((span, Fault::NeedsQuantity)),
        }
    }

    pub fn nested(&mut self, inner: fn(&mut Self) -> Parsed) -> Parsed {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err((self.cursor.span(), Fault::TooLarge));
        }
        inner(self).inspect(|_| self.depth -= 1)
    }

    pub fn any(&mut self) -> Parsed {
        self.joined("OR", Condition::Any, |parser| parser.joined("AND", Condition::All, Self::not))
    }

    fn joined(
        &mut self,
        joint: &str,
        join: fn(Vec<Condition>) -> Condition,
        part: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let first = part(self)?;
        if !self.cursor.at_word(joint) {
            return Ok(first);
        }
        let start = first.span.start;
        let mut parts = vec![self.as_condition(first)?];
        while self.cursor.take_word(joint) {
            let next = part(self)?;
            parts.push(self.as_condition(next)?);
        }
        self.made(start, Value::Condition(join(parts)))
    }

    fn not(&mut self) -> Parsed {
        let start = self.cursor.span().start;
        if !self.cursor.take_word("NOT") {
            return self.comparisons();
        }
        let inner = self.nested(Self::not)?;
        let inner = self.as_condition(inner)?;
        self.made(start, Value::Condition(Condition::Not(Box::new(inner))))
    }

    /// One comparison, or a chain of them such as `2 <= n <= 4`.
    fn comparisons(&mut self) -> Parsed {
        let mut left = self.sum()?;
        let start = left.span.start;
        let mut links = Vec::new();
        while let Token::Relation(relation) = *self.cursor.peek() {
            self.cursor.skip();
            let right = self.sum()?;
            links.push(self.compare(left, relation, right.clone())?);
            left = right;
        }
        match links.len() {
            0 => Ok(left),
            1 => self.made(start, Value::Condition(links.remove(0))),
            _ => self.made(start, Value::Condition(Condition::All(links))),
        }
    }

    fn compare(
        &mut self,
        left: Expression,
        relation: Relation,
        right: Expression,
    ) -> Result<Condition, Flaw> {
        for (one, other) in [(&left, &right), (&right, &left)] {
            let Value::Quantity(one_side) = &one.value else { continue };
            let (Some(measure), span) = (one_side.as_measure(), other.span.clone()) else {
                continue;
            };
            match &other.value {
                Value::Name(face) if measure.is_face() => {
                    if !self.scope.has(face) {
                        self.object(span, Fault::NoSuchFace);
                    } else if !relation.is_equality() {
                        self.object(span, Fault::NotNumbers);
                    }
                    return Ok(Condition::Shows(measure.clone(), relation, face.clone()));
                }
                Value::Quantity(side) if relation.is_equality() => {
                    self.check_equality(measure, side, span);
                }
                _ => {}
            }
        }
        let is_plain = |side: &Expression| matches!(&side.value, Value::Quantity(q) if q.as_face().is_some() || q.terms.is_empty());
        let needs_no_numbers = relation.is_equality() && is_plain(&left) && is_plain(&right);
        let mut side = |side: Expression| match side.value {
            Value::Quantity(quantity) if needs_no_numbers => Ok(quantity),
            _ => self.as_quantity(side),
        };
        Ok(Condition::Compare(side(left)?, relation, side(right)?))
    }

    /// Objects to a measure that is said to equal what it cannot.
    fn check_equality(&mut self, measure: &Measure, other: &Quantity, span: Range<usize>) {
        let is_name = || self.scope.named(&self.cursor.text[span.clone()]).is_some();
        let fault = match other.as_number() {
            Some(number) if measure.is_face() && !self.scope.has(&Face::Number(number)) => {
                Fault::NoSuchFace
            }
            Some(side) if *measure == Measure::Source => {
                if (1..=self.scope.sources as i64).contains(&side) {
                    return;
                }
                Fault::NoSuchSource
            }
            None if measure.is_face() && is_name() => Fault::Clash,
            _ => return,
        };
        self.object(span, fault);
    }

    fn sum(&mut self) -> Parsed {
        let mut left = self.product()?;
        while let Token::Sign(sign @ ('+' | '-')) = *self.cursor.peek() {
            self.cursor.skip();
            let (start, right) = (left.span.start, self.product()?);
            let times = if sign == '-' { -1 } else { 1 };
            let sum = self.as_quantity(left)?.plus(times, &self.as_quantity(right)?);
            left = self.made(start, Value::Quantity(sum))?;
        }
        Ok(left)
    }

    fn product(&mut self) -> Parsed {
        let mut left = self.operand()?;
        while self.cursor.take('*') {
            let (start, right) = (left.span.start, self.operand()?);
            let (a, b) = (self.as_quantity(left)?, self.as_quantity(right)?);
            let product = match (a.as_number(), b.as_number()) {
                (Some(times), _) => Quantity::default().plus(times, &b),
                (_, Some(times)) => Quantity::default().plus(times, &a),
                _ => return Err((self.cursor.since(start), Fault::Product)),
            };
            left = self.made(start, Value::Quantity(product))?;
        }
        Ok(left)
    }
}
