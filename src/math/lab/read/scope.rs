//! What the draw lets a condition speak of.

use super::Reading;
use super::expression::{Parser, Value};
use super::tokens::capitals;
use crate::math::lab::{Ask, Condition, Draw, Face, Measure, Part, Quantity};
use crate::math::penney::{HEADS, read_tosses};

/// The most that one draw may change a quantity by, so that no game overflows.
const MAX_STRIDE: i128 = 10_000_000_000_000;

pub struct Scope {
    faces: Vec<Face>,
    is_coins: bool,
    pub(super) is_numbers: bool,
    pub(super) sources: usize,
    largest: i64,
}

impl Scope {
    pub fn of(draw: &Draw) -> Self {
        let faces = draw.faces();
        Self {
            is_coins: draw.is_coins(),
            is_numbers: faces.iter().all(|face| face.number().is_some()),
            sources: draw.sources.len(),
            largest: faces.iter().filter_map(Face::number).map(i64::abs).max().unwrap_or(1),
            faces,
        }
    }

    pub fn condition(&self, text: &str, part: Part) -> Reading<Condition> {
        Parser::read(text, part, self, |parser, whole| parser.as_condition(whole))
    }

    pub fn ask(&self, text: &str) -> Reading<Ask> {
        Parser::read(text, Part::Ask, self, |parser, whole| match whole.value {
            Value::Condition(condition) => Ok(Ask::Chance(condition)),
            _ => parser.as_quantity(whole).map(Ask::Mean),
        })
    }

    pub(super) fn has(&self, face: &Face) -> bool {
        self.faces.contains(face)
    }

    /// The faces that a word names: one, or on a coin a whole run such as `HTH`.
    pub(super) fn named(&self, typed: &str) -> Option<Vec<Face>> {
        if self.is_coins {
            // Books disagree on which of 0 and 1 is heads.
            let tosses = read_tosses(typed).ok().filter(|_| !typed.contains(['0', '1']))?;
            let face = |toss| if toss == HEADS { Face::heads() } else { Face::tails() };
            return Some(tosses.into_iter().map(face).collect())
                .filter(|run: &Vec<_>| !run.is_empty());
        }
        let key = capitals(typed);
        let is_it = |face: &&Face| matches!(face, Face::Name(name) if capitals(name) == key);
        self.faces.iter().find(is_it).map(|face| vec![face.clone()])
    }

    pub(super) fn is_too_large(&self, quantity: &Quantity) -> bool {
        let stride = |(times, measure): &(i64, Measure)| {
            let size = match measure {
                Measure::Top(count) => self.largest * i64::from(*count),
                _ if measure.needs_numbers() || measure.is_face() => self.largest,
                _ => 1,
            };
            i128::from(*times).abs() * i128::from(size)
        };
        let mut numbers = quantity.terms.iter().map(|term| term.0).chain([quantity.constant]);
        numbers.any(|number| number.unsigned_abs() > super::MAX_NUMBER as u64)
            || quantity.terms.iter().map(stride).sum::<i128>() > MAX_STRIDE
    }
}
