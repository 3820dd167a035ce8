//! Follows chance through a chain, from its starts to its ends, exactly.
//!
//! The strongly connected parts are solved a level at a time. All numbers of a level are whole and
//! share one denominator, which each level multiplies by a factor. Nothing is reduced on the way.

mod components;
mod elimination;

use std::mem::take;

pub(super) use components::Components;
use elimination::{Elimination, SparseRow};
use num_bigint::BigInt;
use num_traits::{One, Zero};

use super::chain::{BUILDING, Chain, To};
use super::meter::{Meter, cost, words};
use super::{Limit, Question, Trouble};
use crate::math::arithmetic::{gcd, over_one_denominator};
use crate::math::job::share;

/// The chance of some games, then the same weighted by their reward, and by its square.
pub(super) type Moments = [BigInt; 3];

/// What reaches each end of a chain.
pub(super) struct Flow {
    pub ends: Vec<Moments>,
    pub denominator: BigInt,
}

/// What has reached a state or an end so far, over the denominator after so many levels.
#[derive(Clone, Default)]
struct Inflow {
    moments: Moments,
    level: usize,
}

/// The equations of one part: each state's visits are what flows in, from outside and from inside.
enum System {
    /// One state, and the weight of the moves that leave it.
    Single(BigInt),
    Several(Elimination),
}

struct Solver<'a> {
    chain: &'a Chain,
    components: &'a Components,
    meter: &'a Meter,
    /// How many of the [`Moments`] are wanted.
    wanted: usize,
    /// Those of the states, then those of the ends.
    inflows: Vec<Inflow>,
    /// How many of them are not zero.
    waiting: u64,
    /// What each level so far multiplied the denominator by.
    factors: Vec<BigInt>,
}

pub(super) async fn flow(
    question: &Question,
    chain: &Chain,
    components: &Components,
    meter: &Meter,
) -> Result<Flow, Trouble> {
    let wanted = if chain.plan.rewards.is_empty() { 1 } else { 3 };
    let mut inflows = vec![Inflow::default(); chain.states() + chain.ends.len()];
    let (priors, mut denominator) = over_one_denominator(&question.draw().priors());
    let waiting = priors.len() as u64;
    for (start, prior) in inflows.iter_mut().zip(priors) {
        start.moments[0] = prior;
    }
    let mut solver =
        Solver { chain, components, meter, wanted, inflows, waiting, factors: Vec::new() };
    let levels = components.levels(chain);
    for (done, level) in levels.iter().enumerate() {
        solver.level(level).await?;
        meter.spend(cost(&denominator, &solver.factors[done])).await?;
        denominator *= &solver.factors[done];
        Limit::Memory.check(8 * words(&denominator) * solver.waiting * wanted as u64)?;
        meter.report(BUILDING + (1.0 - BUILDING) * share(done, levels.len()));
    }
    let mut ends = Vec::new();
    for end in chain.states()..solver.inflows.len() {
        meter.spend(solver.lift(end, levels.len())).await?;
        ends.push(take(&mut solver.inflows[end].moments));
    }
    Ok(Flow { ends, denominator })
}

impl System {
    fn determinant(&self) -> &BigInt {
        match self {
            Self::Single(leaving) => leaving,
            Self::Several(elimination) => elimination.determinant(),
        }
    }
}

impl Solver<'_> {
    async fn level(&mut self, parts: &[usize]) -> Result<(), Trouble> {
        let mut systems = Vec::with_capacity(parts.len());
        let (mut factor, mut bytes, mut loops) = (BigInt::one(), 0, false);
        for &part in parts {
            let system = self.system(part).await?;
            let determinant = system.determinant();
            self.meter.spend(cost(&factor, determinant)).await?;
            if factor != *determinant {
                factor *= determinant / gcd(factor.clone(), determinant.clone());
            }
            if let System::Several(elimination) = &system {
                bytes += elimination.bytes;
                Limit::Memory.check(bytes)?;
            }
            let moves = self.chain.moves(self.components.parts[part][0]);
            loops |= moves.iter().any(|step| self.components.place_in(part, step.to).is_some());
            systems.push(system);
        }
        // Round a loop each moment feeds the next, and each is divided by the determinant again.
        self.factors.push(if loops { factor.pow(self.wanted as u32) } else { factor });
        for (&part, system) in parts.iter().zip(&systems) {
            let visits = self.visits(part, system).await?;
            self.pass_on(part, &visits).await?;
        }
        Ok(())
    }

    /// The unknowns are each state's visits divided by the total weight of its moves.
    async fn system(&self, part: usize) -> Result<System, Trouble> {
        let (chain, states) = (self.chain, &self.components.parts[part]);
        let inside = |to| self.components.place_in(part, to);
        if let [state] = states[..] {
            let leaving = chain.moves(state).iter().filter(|step| inside(step.to).is_none());
            return Ok(System::Single(leaving.map(|step| chain.weight(state, step)).sum()));
        }
        let mut rows = vec![SparseRow::new(); states.len()];
        let mut entries = 0;
        for (from, &state) in states.iter().enumerate() {
            for step in chain.moves(state) {
                let weight = chain.weight(state, step);
                if let Some(to) = inside(step.to) {
                    entries += u64::from(!rows[to].contains_key(&from));
                    *rows[to].entry(from).or_default() -= &weight;
                }
                *rows[from].entry(from).or_default() += weight;
            }
            Limit::Memory.check(100 * entries)?;
            self.meter.spend(200 * chain.moves(state).len() as u64).await?;
        }
        Elimination::new(rows, self.meter).await.map(System::Several)
    }

    /// The unknowns of a part, over this level's denominator.
    async fn visits(&mut self, part: usize, system: &System) -> Result<Vec<Moments>, Trouble> {
        let (chain, components) = (self.chain, self.components);
        let (states, level) = (&components.parts[part], self.factors.len() - 1);
        let scale = &self.factors[level] / system.determinant();
        let mut visits = Vec::with_capacity(states.len());
        for &state in states {
            let mut work = self.lift(state, level);
            let mut moments = take(&mut self.inflows[state].moments);
            self.waiting -= u64::from(!moments[0].is_zero());
            if !scale.is_one() {
                work += 3 * cost(&moments[0], &scale);
                moments.iter_mut().for_each(|moment| *moment *= &scale);
            }
            visits.push(moments);
            self.meter.spend(work).await?;
        }
        for moment in 0..self.wanted {
            if moment > 0 {
                let mut earned = vec![BigInt::zero(); states.len()];
                for (&state, from) in states.iter().zip(&visits) {
                    for step in chain.moves(state) {
                        let Some(to) = components.place_in(part, step.to) else { continue };
                        earned[to] +=
                            gain(from, moment, chain.reward(step)) * chain.weight(state, step);
                    }
                }
                for (to, earned) in visits.iter_mut().zip(earned).filter(|(_, sum)| !sum.is_zero())
                {
                    self.meter.spend(cost(&earned, system.determinant())).await?;
                    to[moment] += earned / system.determinant();
                }
            }
            if let System::Several(elimination) = system {
                let side = visits.iter_mut().map(|moments| take(&mut moments[moment])).collect();
                let solved = elimination.solve(side, self.meter).await?;
                visits.iter_mut().zip(solved).for_each(|(moments, value)| moments[moment] = value);
            }
        }
        Ok(visits)
    }

    /// Adds what leaves a part to where it lands.
    async fn pass_on(&mut self, part: usize, visits: &[Moments]) -> Result<(), Trouble> {
        let (chain, components) = (self.chain, self.components);
        for (&state, from) in components.parts[part].iter().zip(visits) {
            let mut work = 0;
            for step in chain.moves(state) {
                let to = match step.to {
                    _ if components.place_in(part, step.to).is_some() => continue,
                    To::State(next) => next as usize,
                    To::End(end) => chain.states() + end as usize,
                };
                work += self.lift(to, self.factors.len());
                let (weight, reward) = (chain.weight(state, step), chain.reward(step));
                let moments = &mut self.inflows[to].moments;
                self.waiting += u64::from(moments[0].is_zero());
                for moment in 0..self.wanted {
                    work += 2 * cost(&from[moment], &weight);
                    if moment > 0 && reward != 0 {
                        moments[moment] += (gain(from, moment, reward) + &from[moment]) * &weight;
                    } else if weight.is_one() {
                        moments[moment] += &from[moment];
                    } else {
                        moments[moment] += &from[moment] * &weight;
                    }
                }
            }
            self.meter.spend(work).await?;
        }
        Ok(())
    }

    /// Brings an inflow to the denominator after so many levels, and gives the work done.
    fn lift(&mut self, index: usize, level: usize) -> u64 {
        let inflow = &mut self.inflows[index];
        let mut work = 0;
        for moment in inflow.moments.iter_mut().filter(|moment| !moment.is_zero()) {
            for factor in &self.factors[inflow.level..level] {
                work += cost(moment, factor);
                *moment *= factor;
            }
        }
        inflow.level = level;
        work
    }
}

/// What a reward adds to the first or the second moment: (R + r)² − R² is 2rR + r².
pub(super) fn gain(before: &Moments, moment: usize, reward: i64) -> BigInt {
    match moment {
        1 => &before[0] * reward,
        _ => (&before[1] * 2 + &before[0] * reward) * reward,
    }
}
