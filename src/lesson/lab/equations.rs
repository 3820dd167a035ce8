//! The equations of the states, written out.

use num_traits::Zero;
use suckerbet::math::lab::{Arrow, Equations, Fact, Outcome, Target};
use suckerbet::math::{Fraction, fraction};

use super::naming::{outcome_name, whole};
use super::{Lab, Step};
use crate::lesson::prelude::*;
use crate::text::messages::lab_figures as msg;

/// An equation that is only a sample shows no more terms.
const SAMPLE_TERMS: usize = 3;

/// One of the two families of unknowns, with the names of its states.
pub struct System<'a> {
    lab: &'a Lab,
    pub equations: &'a Equations,
    /// Whether the unknown is the chance of what is given, rather than what is asked.
    is_given: bool,
}

impl<'a> System<'a> {
    /// With `given`, its chance is found first.
    pub fn at(lab: &'a Lab, equations: &'a Equations, step: Step) -> Self {
        let is_first = matches!(step, Step::States | Step::Equation(_) | Step::Solved);
        Self { lab, equations, is_given: lab.has_given() && is_first }
    }

    fn letter_of(&self, is_given: bool) -> &'static str {
        match (is_given, self.lab.is_mean()) {
            (true, _) => "G",
            (false, true) => "E",
            (false, false) => "P",
        }
    }

    pub fn letter(&self) -> Formula {
        self.letter_of(self.is_given).into()
    }

    pub fn name(&self, state: usize) -> Text {
        self.lab.naming.state(&self.equations.states[state])
    }

    /// Whether some draws add to the quantity asked about.
    pub fn has_gains(&self) -> bool {
        self.equations.equations.iter().flat_map(|it| &it.arrows).any(|it| !it.gain.is_zero())
    }

    pub fn end_name(&self, outcome: Outcome) -> Text {
        match outcome {
            Outcome::Value(0) if self.has_gains() => t!(msg::stop),
            _ => outcome_name(outcome),
        }
    }

    pub fn unknown(&self, state: usize) -> Formula {
        self.unknown_of(self.is_given, state)
    }

    /// States that differ in one number go by that number. A sample has no diagram, so it names them.
    fn unknown_of(&self, is_given: bool, state: usize) -> Formula {
        let letter = Formula::from(self.letter_of(is_given));
        let states = &self.equations.states;
        if !self.equations.is_whole() {
            return formula![letter, "(", self.name(state).classed("state-name"), ")"];
        }
        let number = |facts: &Vec<Fact>| match &facts[..] {
            [Fact::Is(_, number)] => Some(*number),
            _ => None,
        };
        let numbers: Option<Vec<_>> = states.iter().map(number).collect();
        let numbers = numbers.filter(|numbers| numbers.is_sorted_by(|a, b| a < b));
        letter.subscript(whole(numbers.map_or(state as i64, |numbers| numbers[state])))
    }

    pub fn value(&self, state: usize) -> Option<&'a Fraction> {
        let equation = &self.equations.equations[state];
        if self.is_given { equation.given.as_ref() } else { equation.joint.as_ref() }
    }

    pub fn equation(&self, state: usize) -> Formula {
        let arrows = &self.equations.equations[state].arrows;
        // With nothing given every game counts, so the gains can be gathered in front.
        let gained: Fraction = arrows.iter().map(|arrow| &arrow.chance * &arrow.gain).sum();
        let front = (!self.lab.has_given() && !gained.is_zero()).then(|| Formula::from(&gained));
        let mut terms = Vec::from_iter(arrows.iter().map(|arrow| self.term(arrow)));
        if !self.equations.is_whole() && terms.len() > SAMPLE_TERMS + 1 {
            terms.splice(SAMPLE_TERMS.., ["…".into()]);
        }
        formula![self.unknown(state), "=", Formula::sum(front.into_iter().chain(terms))]
    }

    fn term(&self, arrow: &Arrow) -> Formula {
        let gain =
            Some(&arrow.gain).filter(|it| self.lab.has_given() && !self.is_given && !it.is_zero());
        let there = match (arrow.to, gain) {
            (Target::State(next), None) => self.unknown(next),
            (Target::State(next), Some(gain)) => {
                formula!["(", gain, "·", self.unknown_of(true, next), "+", self.unknown(next), ")"]
            }
            (Target::End(outcome), _) => factor(&match outcome.worth() {
                None => Fraction::zero(),
                Some(_) if self.is_given => fraction(1, 1),
                Some(worth) => fraction(worth, 1) + gain.cloned().unwrap_or_default(),
            }),
            _ => "?".into(),
        };
        let term = formula![&arrow.chance, "·", there];
        if self.equations.is_whole() { term.group() } else { term }
    }
}

/// A number to multiply by, in brackets if it is negative.
pub fn factor(number: &Fraction) -> Formula {
    if *number < Fraction::zero() { formula!["(", number, ")"] } else { number.into() }
}
