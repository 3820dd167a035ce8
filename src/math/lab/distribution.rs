//! The chance of each value of the quantity asked about.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::Zero;
use serde::{Deserialize, Serialize};

use super::answer::{REDUCING, Solved};
use super::chain::Purpose;
use super::meter::{Meter, Running, cost};
use super::{Answer, Ask, Condition, Outcome, Quantity, Question, Relation, Trouble};
use crate::math::arithmetic::reduced;
use crate::math::job::Job;
use crate::math::{Fraction, to_float};

/// An endless distribution is cut so many standard deviations from its mean.
const DEVIATIONS: f64 = 3.5;

/// Finds the distribution of what a question asks about. A condition counts as 1 or 0.
///
/// It has to keep the quantity in the state, so it may be past a limit when the answer is not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Distribute(Question);

/// The values of a quantity, in the games that agree with `given`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Distribution {
    /// The values that can come, from the least.
    pub bars: Vec<Bar>,
    /// The chance of less than the first bar: zero unless the quantity can fall without end.
    pub below: Fraction,
    /// The chance of more than the last bar: zero unless it can rise without end.
    pub above: Fraction,
}

/// One value of a quantity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bar {
    /// The value.
    pub value: i64,
    /// The chance of exactly that.
    pub exactly: Fraction,
    /// The chance of that or less.
    pub at_most: Fraction,
}

impl Distribute {
    /// The job for this question.
    pub fn new(question: Question) -> Self {
        Self(question)
    }

    async fn distribution(self, meter: Meter) -> Result<Distribution, Trouble> {
        let question = &self.0;
        let mut solved = Solved::new(question, Purpose::Answer, &meter).await?;
        let (mut is_cut, mut falls) = (false, false);
        if let (Ask::Mean(quantity), [_, ..]) = (question.ask(), &solved.chain.plan.rewards[..]) {
            let rewards = &solved.chain.plan.rewards;
            let rises = rewards.iter().any(|&reward| reward > 0);
            falls = rewards.iter().any(|&reward| reward < 0);
            is_cut = solved.components.has_loops && rises != falls;
            let answer = solved.answer(question, &meter).await?;
            let tail = is_cut.then(|| tail(quantity, &answer, falls));
            drop(solved);
            solved = Solved::new(question, Purpose::Distribution(tail), &meter).await?;
        }
        let mut by_value = BTreeMap::<i64, BigInt>::new();
        let mut cut_off = BigInt::zero();
        for (end, [chance, ..]) in solved.chain.ends.iter().zip(&solved.flow.ends) {
            match end.outcome.worth() {
                _ if is_cut && end.outcome == Outcome::Yes => cut_off += chance,
                Some(value) => *by_value.entry(value).or_default() += chance,
                None => {}
            }
        }
        let all = by_value.values().sum::<BigInt>() + &cut_off;
        let (mut so_far, above) =
            if falls { (cut_off, BigInt::zero()) } else { (BigInt::zero(), cut_off) };
        let below = reduced(&so_far, &all);
        let mut bars = Vec::new();
        for (value, chance) in by_value {
            meter.spend(2 * REDUCING * cost(&all, &all)).await?;
            so_far += &chance;
            bars.push(Bar {
                value,
                exactly: reduced(&chance, &all),
                at_most: reduced(&so_far, &all),
            });
        }
        Ok(Distribution { bars, below, above: reduced(&above, &all) })
    }
}

/// The condition that the quantity is far out on its endless side.
fn tail(quantity: &Quantity, answer: &Answer, falls: bool) -> Condition {
    let reach = DEVIATIONS * answer.variance.as_ref().map_or(0.0, to_float).sqrt() + 1.0;
    let (relation, reach) = if falls { (Relation::Less, -reach) } else { (Relation::More, reach) };
    let edge = (to_float(&answer.value) + reach).round().clamp(-1e17, 1e17) as i64;
    Condition::Compare(quantity.clone(), relation, edge.into())
}

impl Job for Distribute {
    const NAME: &'static str = "lab-distribute";
    type Output = Result<Distribution, Trouble>;
    type State = Running<Self::Output>;

    fn advance(&self, running: &mut Self::State) -> Option<Self::Output> {
        running.advance(|meter| self.clone().distribution(meter))
    }

    fn progress(&self, running: &Self::State) -> Option<f32> {
        running.progress()
    }
}
