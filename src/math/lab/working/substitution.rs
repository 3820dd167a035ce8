//! The equations of the states, solved as they are by hand: one unknown at a time.

use std::collections::BTreeMap;

use num_traits::{One, Zero};

use super::equations::{counts, earns};
use super::{Arrow, Equations, Target};
use crate::math::Fraction;

/// A number plus multiples of the states' unknowns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expression {
    /// The number.
    pub constant: Fraction,
    /// By state, what its unknown is multiplied by.
    pub terms: BTreeMap<usize, Fraction>,
}

/// One unknown, put in terms of those that are still left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Substitution {
    /// Whose unknown it is.
    pub state: usize,
    /// Its equation's right side, once the earlier unknowns are put in. It may hold the unknown itself.
    pub gathered: Expression,
    /// The unknown, with its own term moved to the left and divided out. A start's is a number.
    pub solved: Expression,
}

impl Equations {
    /// How to find each start's `given`. Empty unless the equations are [whole](Self::is_whole).
    pub fn solve_given(&self) -> Vec<Substitution> {
        self.substitute(|arrow| counts(arrow.to))
    }

    /// Likewise each start's `joint`, which with nothing given is the answer.
    ///
    /// ```
    /// use suckerbet::jobs::Job;
    /// use suckerbet::math::lab::{Question, Solve, Working};
    ///
    /// let solution = Solve::new(Question::read("d3", "distinct=3", "", "n")?).run()?;
    /// let Working::Equations(equations) = solution.working else { panic!() };
    /// let found = equations.solve_joint().into_iter().map(|it| it.solved.constant.to_string());
    /// assert_eq!(Vec::from_iter(found), ["3", "9/2", "11/2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_joint(&self) -> Vec<Substitution> {
        let given = self.equations.iter().map(|it| it.given.clone().unwrap_or_default());
        let given = Vec::from_iter(given);
        self.substitute(|arrow| earns(arrow, &given))
    }

    fn substitute(&self, earns: impl Fn(&Arrow) -> Fraction) -> Vec<Substitution> {
        let Some(&start) = self.starts.first().filter(|_| self.is_whole()) else {
            return Vec::new();
        };
        // The states are in order of progress, so working from the ends inwards keeps the lines short.
        let inwards = (start..self.equations.len()).rev().chain(0..start);
        let order = inwards.filter(|state| !self.starts.contains(state)).chain(self.starts.clone());
        let mut done: Vec<Substitution> = Vec::new();
        for state in order {
            let mut gathered = Expression::default();
            for arrow in &self.equations[state].arrows {
                gathered.constant += &arrow.chance * earns(arrow);
                if let Target::State(next) = arrow.to {
                    *gathered.terms.entry(next).or_default() += &arrow.chance;
                }
            }
            for earlier in &done {
                if let Some(times) = gathered.terms.remove(&earlier.state) {
                    gathered.add(&times, &earlier.solved);
                }
            }
            let mut rest = gathered.clone();
            let stays = rest.terms.remove(&state).unwrap_or_else(Zero::zero);
            let mut solved = Expression::default();
            // Every game ends, so no state is sure to come back.
            solved.add(&(Fraction::one() - stays).recip(), &rest);
            done.push(Substitution { state, gathered, solved });
        }
        done
    }
}

impl Expression {
    fn add(&mut self, times: &Fraction, other: &Self) {
        self.constant += times * &other.constant;
        for (&state, factor) in &other.terms {
            *self.terms.entry(state).or_default() += times * factor;
        }
    }
}
