//! The equations of the states, written out.

use num_traits::{One, Zero};
use suckerbet::math::lab::{Arrow, Equations, Expression, Fact, Outcome, Substitution, Target};
use suckerbet::math::{Fraction, fraction};

use super::naming::{outcome_name, whole};
use super::{Lab, Step};
use crate::lesson::prelude::*;
use crate::text::messages::lab_figures as msg;

/// An equation that is only a sample shows no more terms.
const SAMPLE_TERMS: usize = 2;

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
        let is_first = matches!(
            step,
            Step::States | Step::Equation(_) | Step::System | Step::Substitute(_) | Step::Solved
        );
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
        let Equations { states, starts, .. } = self.equations;
        let is_blank_start =
            states[state].is_empty() && states.len() > 1 && starts.contains(&state);
        if is_blank_start { t!(msg::nothing_yet) } else { self.lab.naming.state(&states[state]) }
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
            return formula![letter, "(", self.name(state).classed("state-name"), ")"].group();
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

    pub fn substitutions(&self) -> Vec<Substitution> {
        if self.is_given { self.equations.solve_given() } else { self.equations.solve_joint() }
    }

    /// What a substitution comes to.
    pub fn solved(&self, substitution: &Substitution) -> Formula {
        formula![self.unknown(substitution.state), "=", self.expression(&substitution.solved)]
    }

    /// The lines that lead from a state's equation to its substitution, the last of `done`.
    pub fn derivation(&self, done: &[Substitution]) -> Vec<Formula> {
        let Some((last, earlier)) = done.split_last() else { return Vec::new() };
        let gathered = formula![self.unknown(last.state), "=", self.expression(&last.gathered)];
        let mut lines =
            vec![self.equation(last.state), self.equation_after(last.state, Some(earlier))];
        if let Some(stays) = last.gathered.terms.get(&last.state) {
            let mut rest = last.gathered.clone();
            rest.terms.remove(&last.state);
            let left = formula![&(Fraction::one() - stays), "·", self.unknown(last.state)].group();
            lines.extend((lines[0] != lines[1]).then_some(gathered));
            lines.push(formula![left, "=", self.expression(&rest)]);
        }
        lines.push(self.solved(last));
        lines.dedup();
        lines
    }

    fn expression(&self, Expression { constant, terms, .. }: &Expression) -> Formula {
        let term = |(&state, times): (&usize, &Fraction)| match times.is_one() {
            true => self.unknown(state),
            false => formula![times, "·", self.unknown(state)].group(),
        };
        let constant = (!constant.is_zero()).then(|| Formula::from(constant));
        Formula::sum(constant.into_iter().chain(terms.iter().map(term)))
    }

    pub fn equation(&self, state: usize) -> Formula {
        self.equation_after(state, None)
    }

    /// While solving, each unknown that is `known` is written out, and so is the chance of what is given.
    fn equation_after(&self, state: usize, known: Option<&[Substitution]>) -> Formula {
        let arrows = &self.equations.equations[state].arrows;
        // With nothing given every game counts, so the gains can be gathered in front.
        let gained: Fraction = arrows.iter().map(|arrow| &arrow.chance * &arrow.gain).sum();
        let front = (!self.lab.has_given() && !gained.is_zero()).then(|| Formula::from(&gained));
        let mut terms = Vec::from_iter(arrows.iter().map(|arrow| self.term(arrow, known)));
        if !self.equations.is_whole() && terms.len() > SAMPLE_TERMS + 1 {
            terms.splice(SAMPLE_TERMS.., ["…".into()]);
        }
        formula![self.unknown(state), "=", Formula::sum(front.into_iter().chain(terms))]
    }

    fn term(&self, arrow: &Arrow, known: Option<&[Substitution]>) -> Formula {
        let given = |state: usize| match known
            .and_then(|_| self.equations.equations[state].given.as_ref())
        {
            Some(chance) => formula![chance].toned(Tone::FIRST),
            None => self.unknown_of(true, state),
        };
        let unknown = |state| match known
            .into_iter()
            .flatten()
            .find(|it| it.state == state)
            .map(|it| &it.solved)
        {
            None => self.unknown(state),
            Some(value) if value.terms.is_empty() => factor(&value.constant).toned(Tone::FIRST),
            Some(value) => formula!["(", self.expression(value), ")"].toned(Tone::FIRST),
        };
        let gain =
            Some(&arrow.gain).filter(|it| self.lab.has_given() && !self.is_given && !it.is_zero());
        let there = match (arrow.to, gain) {
            (Target::State(next), None) => unknown(next),
            (Target::State(next), Some(gain)) => {
                formula!["(", factor(gain), "·", given(next), "+", unknown(next), ")"]
            }
            (Target::End(outcome), _) => factor(&match outcome.worth() {
                None => Fraction::zero(),
                Some(_) if self.is_given => fraction(1, 1),
                Some(worth) => fraction(worth, 1) + gain.cloned().unwrap_or_default(),
            }),
            _ => "?".into(),
        };
        formula![&arrow.chance, "·", there].group()
    }
}

/// A number to multiply by, in brackets if it is negative.
pub fn factor(number: &Fraction) -> Formula {
    if *number < Fraction::zero() { formula!["(", number, ")"] } else { number.into() }
}
