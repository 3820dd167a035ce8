//! The chain as a reader sees it: moves to the same place are one arrow, and a game whose outcome
//! is already certain is not followed further.

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use crate::math::Fraction;
use crate::math::arithmetic::reduced;
use crate::math::lab::answer::Solved;
use crate::math::lab::chain::{Chain, Move, To, Which};
use crate::math::lab::{Ask, Face, Measure, Outcome, Question};

/// What comes up on an arrow or a branch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Choice {
    /// The source with this index is chosen.
    Source(usize),
    /// This face.
    Face(Face),
    /// The same face as an earlier draw.
    SameAs(Measure),
    /// A face that has come before.
    Repeat,
    /// A face that has not.
    New,
    /// Any face that no other arrow takes.
    Other,
    /// Any face at all.
    Any,
}

/// Where an arrow leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// To the state with this index.
    State(usize),
    /// To a game that is over, or whose outcome is certain. A value leaves out the arrows' gains.
    End(Outcome),
}

/// The draws that lead from one state to the same place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Arrow {
    /// Any of these.
    pub on: Vec<Choice>,
    /// Their chance.
    pub chance: Fraction,
    /// What they add to the `n`, `sum` or `count` asked about, on average.
    pub gain: Fraction,
    /// Where they lead.
    pub to: Target,
}

pub struct Outline<'a> {
    pub chain: &'a Chain,
    pub priors: Vec<Fraction>,
    /// Whether it asks only how long a bounded game lasts, which its whole table shows best.
    pub asks_length: bool,
    /// For each state, the outcome of every game that passes through it, if they all agree.
    pub certain: Vec<Option<Outcome>>,
}

impl<'a> Outline<'a> {
    pub fn new(question: &Question, Solved { chain, components, .. }: &'a Solved) -> Self {
        let mut certain = vec![None; chain.states()];
        for (part, states) in components.parts.iter().enumerate() {
            let moves = states.iter().flat_map(|&state| chain.moves(state));
            let leaving = moves.filter(|step| components.place_in(part, step.to).is_none());
            let outcomes = leaving.map(|step| match step.to {
                To::State(next) => certain[next as usize],
                To::End(end) => Some(chain.ends[end as usize].outcome),
            });
            let agreed = outcomes.reduce(|a, b| a.filter(|_| a == b)).flatten();
            let agreed =
                agreed.filter(|&end| end == Outcome::Excluded || chain.plan.rewards.is_empty());
            states.iter().for_each(|&state| certain[state] = agreed);
        }
        let asks_length = !components.has_loops
            && question.given().is_none()
            && matches!(question.ask(), Ask::Chance(asked) if asked.is_about_draws());
        Self { chain, priors: question.draw().priors(), asks_length, certain }
    }

    /// The arrows from a state. `apart` keeps those with different gains apart, and `follows` says
    /// of a state with a certain outcome whether to go there all the same.
    pub fn arrows(&self, state: usize, apart: bool, follows: impl Fn(usize) -> bool) -> Vec<Arrow> {
        let chain = self.chain;
        let mut groups: Vec<((Target, i64), Vec<&Move>)> = Vec::new();
        for step in chain.moves(state) {
            let to = match step.to {
                To::End(end) => Target::End(chain.ends[end as usize].outcome),
                To::State(next) => (self.certain[next as usize]
                    .filter(|_| !follows(next as usize)))
                .map_or(Target::State(next as usize), Target::End),
            };
            let counts = apart && to != Target::End(Outcome::Excluded);
            let key = (to, if counts { chain.reward(step) } else { 0 });
            match groups.iter_mut().find(|(known, _)| *known == key) {
                Some((_, steps)) => steps.push(step),
                None => groups.push((key, vec![step])),
            }
        }
        let total: BigInt = chain.moves(state).iter().map(|step| chain.weight(state, step)).sum();
        let arrow = |((to, _), steps): &((Target, i64), Vec<&Move>)| {
            let weight: BigInt = steps.iter().map(|step| chain.weight(state, step)).sum();
            let gained: BigInt =
                steps.iter().map(|step| chain.weight(state, step) * chain.reward(step)).sum();
            let mut on = self.choices(state, steps);
            if groups.len() == 1 && on.len() > 1 {
                on = vec![Choice::Any];
            }
            Arrow { on, chance: reduced(&weight, &total), gain: reduced(&gained, &weight), to: *to }
        };
        groups.iter().map(arrow).collect()
    }

    fn choices(&self, state: usize, steps: &[&Move]) -> Vec<Choice> {
        let (chain, plan) = (self.chain, &self.chain.plan);
        let (mut faces, mut others) = (Vec::new(), Vec::new());
        for steps in steps.chunk_by(|a, b| a.kind == b.kind) {
            let kind = steps[0].kind;
            if steps.len() == chain.moves(state).iter().filter(|step| step.kind == kind).count() {
                faces.extend(chain.possible_faces(state, kind.into()));
                continue;
            }
            let is_repeat = |step: &&Move| step.which != Which::Other;
            let repeats =
                chain.moves(state).iter().filter(|step| step.kind == kind && is_repeat(step));
            let has_all_repeats =
                steps.iter().copied().filter(is_repeat).count() == repeats.count();
            for step in steps {
                let choice = match step.which {
                    Which::Other if plan.counts_distinct => Choice::New,
                    Which::Other => Choice::Other,
                    Which::Held(place) if !(plan.counts_distinct && has_all_repeats) => {
                        Choice::SameAs(chain.draw_at(place.into()))
                    }
                    _ if plan.counts_distinct => Choice::Repeat,
                    _ => Choice::Other,
                };
                if !others.contains(&choice) {
                    others.push(choice);
                }
            }
        }
        faces.sort_unstable();
        faces.into_iter().map(|face| Choice::Face(plan.faces[face].clone())).chain(others).collect()
    }
}
