use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use super::{Automaton, Die, Move};
use crate::math::Fraction;
use crate::math::arithmetic::{difference, product, quotient, sum};

/// The first word's chance from some state, in terms of its chances from other states.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Equation {
    /// States of the [`Automaton`], in order, each with its factor, which is never 0.
    pub terms: Vec<(usize, Fraction)>,
    /// The part that needs no other state.
    pub constant: Fraction,
}

impl Equation {
    /// What one toss from `state` says: the mean of the chances from wherever it may lead.
    pub(super) fn of_state(automaton: &Automaton, state: usize, die: &Die) -> Self {
        let mut equation = Self::default();
        for (&next, chance) in automaton.moves(state).iter().zip(die.chances()) {
            match next {
                Move::To(next) => equation.add(next, chance.clone()),
                Move::Win(0) => equation.constant = sum(&equation.constant, chance),
                Move::Win(_) => {}
            }
        }
        equation
    }

    /// The chance itself, once no unknown is left.
    pub fn value(&self) -> Option<&Fraction> {
        self.terms.is_empty().then_some(&self.constant)
    }

    /// The factor of a state's unknown, if it occurs.
    pub fn factor(&self, state: usize) -> Option<&Fraction> {
        self.terms.iter().find(|(other, _)| *other == state).map(|(_, factor)| factor)
    }

    /// The factor that a state's unknown has on the left, when its term is moved over there.
    pub fn collected_factor(&self, state: usize) -> Fraction {
        difference(&Fraction::one(), self.factor(state).unwrap_or(&Fraction::zero()))
    }

    /// The same equation with `state` on the left only. A game can end from any state, so the
    /// divisor is never 0.
    pub(super) fn collected(&self, state: usize) -> Self {
        let divisor = self.collected_factor(state);
        let others = self.terms.iter().filter(|(other, _)| *other != state);
        Self {
            terms: others.map(|(other, factor)| (*other, quotient(factor, &divisor))).collect(),
            constant: quotient(&self.constant, &divisor),
        }
    }

    /// Puts `source` in the place of a state's unknown.
    pub(super) fn substitute(&mut self, state: usize, source: &Self) {
        let Some(place) = self.terms.iter().position(|(other, _)| *other == state) else { return };
        let (_, factor) = self.terms.remove(place);
        self.constant = sum(&self.constant, &product(&factor, &source.constant));
        for (other, inner) in &source.terms {
            self.add(*other, product(&factor, inner));
        }
    }

    fn add(&mut self, state: usize, factor: Fraction) {
        match self.terms.binary_search_by_key(&state, |(other, _)| *other) {
            Ok(place) => self.terms[place].1 = sum(&self.terms[place].1, &factor),
            Err(place) => self.terms.insert(place, (state, factor)),
        }
    }
}
