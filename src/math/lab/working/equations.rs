//! States that come back, as one equation each.

use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use super::table::order;
use super::{Arrow, Outline, Target};
use crate::math::arithmetic::{over_one_denominator, reduced};
use crate::math::lab::{Fact, Outcome};
use crate::math::{Fraction, fraction, linear};

/// The most states that are all written out, and how many are if there are more.
pub(super) const MAX_STATES: usize = 12;
const FIRST_FEW: usize = 3;

/// The first-step equations of a chain.
///
/// A state's `given` is the sum over its arrows of chance × `given` there. Its `joint` is the sum of
/// chance × (gain × `given` there + `joint` there). At an end that counts, `given` is 1 and `joint`
/// is the outcome's [`worth`](Outcome::worth); at one that does not, both are 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Equations {
    /// What is known in each state that an equation speaks of.
    pub states: Vec<Vec<Fact>>,
    /// The state in which each source starts. There may be fewer if not all are written out.
    pub starts: Vec<usize>,
    /// The equation of each state; or of the first few, if there are too many.
    pub equations: Vec<Equation>,
}

/// One state's equation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Equation {
    /// Where the next draw leads.
    pub arrows: Vec<Arrow>,
    /// The chance of `given` from here, once all the equations are written out and solved.
    pub given: Option<Fraction>,
    /// Likewise the chance or mean asked for, counting as 0 the games that `given` rules out.
    pub joint: Option<Fraction>,
}

impl Equations {
    /// Whether every state has its equation, and so its solution.
    pub fn is_whole(&self) -> bool {
        self.equations.iter().all(|equation| equation.joint.is_some())
    }

    pub(super) fn new(outline: &Outline) -> Self {
        let (mut met, mut arrows) = explore(outline, MAX_STATES);
        let is_whole = arrows.len() == met.len();
        if is_whole {
            let mut sorted: Vec<_> = met.into_iter().zip(arrows).collect();
            sorted.sort_by_cached_key(|(state, _)| order(&outline.chain.facts(*state)));
            (met, arrows) = sorted.into_iter().unzip();
        } else {
            (met, arrows) = explore(outline, FIRST_FEW);
        }
        let place = |state| met.iter().position(|&known| known == state);
        for arrow in arrows.iter_mut().flatten() {
            if let Target::State(state) = &mut arrow.to {
                *state = place(*state).expect("every target was met");
            }
        }
        let given = is_whole.then(|| solve(&arrows, |arrow| counts(arrow.to)));
        let joint = given.as_ref().map(|given| solve(&arrows, |arrow| earns(arrow, given)));
        let equation = |(index, arrows): (usize, _)| {
            let [given, joint] =
                [&given, &joint].map(|all| all.as_ref().map(|all| all[index].clone()));
            Equation { arrows, given, joint }
        };
        Self {
            states: met.iter().map(|&state| outline.chain.facts(state)).collect(),
            starts: (0..outline.priors.len()).map_while(place).collect(),
            equations: arrows.into_iter().enumerate().map(equation).collect(),
        }
    }
}

/// The states met from the starts, nearest first, and the arrows of at most so many of them.
fn explore(outline: &Outline, most: usize) -> (Vec<usize>, Vec<Vec<Arrow>>) {
    let mut met: Vec<usize> = (0..outline.priors.len().min(most + 1)).collect();
    let mut all = Vec::new();
    while all.len() < met.len().min(most) {
        let arrows = outline.arrows(met[all.len()], false, |_| false);
        for arrow in &arrows {
            match arrow.to {
                Target::State(next) if !met.contains(&next) => met.push(next),
                _ => {}
            }
        }
        all.push(arrows);
    }
    (met, all)
}

/// What an arrow adds to `joint`, besides the `joint` of a state that it leads to.
pub(super) fn earns(arrow: &Arrow, given: &[Fraction]) -> Fraction {
    match arrow.to {
        Target::State(next) => &arrow.gain * &given[next],
        Target::End(end) => {
            end.worth().map_or_else(Zero::zero, |worth| &arrow.gain + fraction(worth, 1))
        }
    }
}

pub(super) fn counts(to: Target) -> Fraction {
    match to {
        Target::End(end) if end != Outcome::Excluded => Fraction::one(),
        _ => Fraction::zero(),
    }
}

/// The values for which each state's is the sum of chance × (`earns` + the value where it leads).
fn solve(arrows: &[Vec<Arrow>], earns: impl Fn(&Arrow) -> Fraction) -> Vec<Fraction> {
    let size = arrows.len();
    let row = |(state, arrows): (usize, &Vec<Arrow>)| {
        let mut row = vec![Fraction::zero(); size + 1];
        row[state] = Fraction::one();
        for arrow in arrows {
            row[size] += &arrow.chance * earns(arrow);
            if let Target::State(next) = arrow.to {
                row[next] -= &arrow.chance;
            }
        }
        over_one_denominator(&row).0
    };
    let solved = linear::solve(arrows.iter().enumerate().map(row).collect());
    let solved = solved.expect("every game ends, so the equations have one solution");
    solved.numerators.iter().map(|above| reduced(above, &solved.denominator)).collect()
}
