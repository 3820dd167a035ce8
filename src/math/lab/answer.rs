//! The exact answer to a question.

use num_bigint::BigInt;
use num_traits::Zero;
use serde::{Deserialize, Serialize};

use super::chain::{Chain, Purpose};
use super::meter::{Meter, Running, cost, finish};
use super::solve::{Components, Flow, Moments, flow, gain};
use super::{Ask, Question, Trouble, Working};
use crate::math::Fraction;
use crate::math::arithmetic::{quotient, reduced};
use crate::math::job::Job;

/// Reducing a fraction is about so many times the work of multiplying its two numbers.
pub(super) const REDUCING: u64 = 20;

/// What a question comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// The chance of the condition asked about, or the mean of the quantity.
    pub value: Fraction,
    /// The variance of the quantity; `None` for a condition.
    pub variance: Option<Fraction>,
    /// The chance of `given`, or 1 if nothing is.
    pub given: Fraction,
    /// What each side of `or` adds. `value` is the sum of prior × joint, over that of prior × given.
    pub sources: Vec<SourceShare>,
    /// How many states the chain has, its ends aside.
    pub states: usize,
}

/// One column of the Bayes rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceShare {
    /// The chance that this source is chosen.
    pub prior: Fraction,
    /// With this source, the chance of `given`.
    pub given: Fraction,
    /// With this source, the chance that both `given` and the condition asked about hold. For a
    /// quantity, its mean if the games that `given` rules out are counted as 0.
    pub joint: Fraction,
}

/// Answers a question and writes out the working.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve(Question);

/// What [`Solve`] gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The result.
    pub answer: Answer,
    /// How a teacher would reach it.
    pub working: Working,
}

/// A question's chain, solved.
pub(super) struct Solved {
    pub chain: Chain,
    pub components: Components,
    pub flow: Flow,
}

impl Question {
    /// The exact answer, without the working.
    pub fn answer(&self) -> Result<Answer, Trouble> {
        let meter = Meter::default();
        finish(async {
            Solved::new(self, Purpose::Answer, &meter).await?.answer(self, &meter).await
        })
    }
}

impl Solved {
    pub async fn new(
        question: &Question,
        purpose: Purpose,
        meter: &Meter,
    ) -> Result<Self, Trouble> {
        let chain = Chain::new(question, purpose, meter).await?;
        let components = Components::new(&chain)?;
        if chain.ends.iter().all(|end| end.outcome == super::Outcome::Excluded) {
            return Err(Trouble::GivenImpossible);
        }
        let flow = flow(question, &chain, &components, meter).await?;
        Ok(Self { chain, components, flow })
    }

    pub async fn answer(&self, question: &Question, meter: &Meter) -> Result<Answer, Trouble> {
        let priors = question.draw().priors();
        let mut by_source = vec![Moments::default(); priors.len()];
        for (end, moments) in self.chain.ends.iter().zip(&self.flow.ends) {
            let Some(worth) = end.outcome.worth() else { continue };
            let sums = &mut by_source[end.source];
            sums[0] += &moments[0];
            for moment in [1, 2] {
                sums[moment] += gain(moments, moment, worth) + &moments[moment];
            }
        }
        let [counted, first, second]: Moments =
            std::array::from_fn(|moment| by_source.iter().map(|sums| &sums[moment]).sum());
        let all = &self.flow.denominator;
        meter.spend(REDUCING * cost(all, all) * (priors.len() as u64 + 2)).await?;
        let (value, given) = (reduced(&first, &counted), reduced(&counted, all));
        let variance = matches!(question.ask(), Ask::Mean(_))
            .then(|| reduced(&(second * &counted - &first * &first), &(&counted * &counted)));
        let share = |(prior, sums): (Fraction, &Moments)| {
            let within = |sum: &BigInt| {
                if sum.is_zero() { Fraction::zero() } else { quotient(&reduced(sum, all), &prior) }
            };
            SourceShare { given: within(&sums[0]), joint: within(&sums[1]), prior }
        };
        let sources = match &priors[..] {
            [prior] if question.given().is_none() => {
                vec![SourceShare {
                    prior: prior.clone(),
                    given: given.clone(),
                    joint: value.clone(),
                }]
            }
            _ => priors.into_iter().zip(&by_source).map(share).collect(),
        };
        Ok(Answer { value, variance, given, sources, states: self.chain.states() })
    }
}

impl Solve {
    /// The job for this question.
    pub fn new(question: Question) -> Self {
        Self(question)
    }
}

impl Job for Solve {
    const NAME: &'static str = "lab-solve";
    type Output = Result<Solution, Trouble>;
    type State = Running<Self::Output>;

    fn advance(&self, running: &mut Self::State) -> Option<Self::Output> {
        running.advance(|meter| {
            let question = self.0.clone();
            async move {
                let solved = Solved::new(&question, Purpose::Answer, &meter).await?;
                let answer = solved.answer(&question, &meter).await?;
                meter.pause_before(Working::work(&solved)).await;
                Ok(Solution { answer, working: Working::new(&question, &solved) })
            }
        })
    }

    fn progress(&self, running: &Self::State) -> Option<f32> {
        running.progress()
    }
}
