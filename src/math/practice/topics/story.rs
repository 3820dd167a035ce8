//! Bayes' rule away from the doors: a medical test, three prisoners, three factories.

use crate::math::monty::Bayes;
use crate::math::practice::pools::{simple_chances, tenths};
use crate::math::practice::{Blank, Edition, Hint, Level, Phrase, Problem, Topic, Value};
use crate::math::{Fraction, fraction};

#[derive(Debug)]
pub struct Story;

impl Topic for Story {
    fn name(&self) -> &'static str {
        "story"
    }

    fn chapter(&self) -> &'static str {
        "monty"
    }

    fn since(&self) -> Edition {
        Edition::Second
    }

    fn problems(&self, level: Level) -> Vec<Problem> {
        match level {
            Level::Easy => tests(&[10, 20, 30, 40], &[60, 70, 80, 90], &[10, 20, 30]),
            Level::Medium => {
                [tests(&[1, 2, 4, 5], &[80, 90, 95], &[2, 5, 10]), prisoners()].concat()
            }
            Level::Hard => factories(),
        }
    }
}

fn percent(count: u8) -> Fraction {
    fraction(count, 100)
}

/// How likely a positive test is, and illness after one.
fn tests(rates: &[u8], hits: &[u8], alarms: &[u8]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for &rate in rates {
        for &hit in hits {
            for &alarm in alarms {
                let givens = Phrase::new("test")
                    .with("story", Value::Name("test"))
                    .with("rate", Value::Number(percent(rate)))
                    .with("hit", Value::Number(percent(hit)))
                    .with("alarm", Value::Number(percent(alarm)));
                let priors = [rate, 100 - rate].map(percent);
                problems.push(problem(
                    givens,
                    ["positive", "ill"],
                    &priors,
                    &[hit, alarm].map(percent),
                ));
            }
        }
    }
    problems
}

/// How likely the warden is to name B, and A's pardon once he has.
fn prisoners() -> Vec<Problem> {
    let with_habit = |q: Fraction| {
        let givens = Phrase::new("prisoners")
            .with("story", Value::Name("prisoners"))
            .with("q", Value::Number(q.clone()));
        let names_b = [q, fraction(0, 1), fraction(1, 1)];
        problem(givens, ["named", "pardoned"], &vec![fraction(1, 3); 3], &names_b)
    };
    simple_chances().into_iter().map(Fraction::from).map(with_habit).collect()
}

/// How likely a part is to be faulty, and a faulty one to come from the first factory.
fn factories() -> Vec<Problem> {
    let mut problems = Vec::new();
    for shares in tenths().into_iter().map(|shares| shares.map(Fraction::from)) {
        for faults in [[1, 2, 5], [5, 3, 2], [4, 1, 6]].map(|faults| faults.map(percent)) {
            let givens = Phrase::new("factories")
                .with("story", Value::Name("own"))
                .with("prior", Value::Numbers(shares.to_vec()))
                .with("given", Value::Numbers(faults.to_vec()));
            problems.push(problem(givens, ["faulty", "first_factory"], &shares, &faults));
        }
    }
    problems
}

/// Asks for the chance of what was seen, and then for that of the first hypothesis.
fn problem(
    givens: Phrase,
    [seen, cause]: [&'static str; 2],
    priors: &[Fraction],
    likelihoods: &[Fraction],
) -> Problem {
    let hypotheses = priors.iter().cloned().zip(likelihoods.iter().cloned());
    let Bayes { rows, evidence } = Bayes::new(hypotheses).expect("what was seen can happen");
    let first = &rows[0];
    let unweighted: Fraction = likelihoods.iter().sum();
    let seen = Blank::chance(Phrase::new(seen), evidence)
        .trap(first.joint.clone(), Phrase::new("one_cause"))
        .trap(first.likelihood.clone(), Phrase::new("one_cause"))
        .trap(&unweighted / fraction(rows.len(), 1), Phrase::new("priors_ignored"))
        .trap(unweighted.clone(), Phrase::new("priors_ignored"));
    let cause = Blank::chance(Phrase::new(cause), first.posterior.clone())
        .trap(first.likelihood.clone(), Phrase::new("reversed_condition"))
        .trap(first.prior.clone(), Phrase::new("evidence_ignored"))
        .trap(&first.likelihood / unweighted, Phrase::new("priors_ignored"))
        .trap(first.joint.clone(), Hint::NotDivided);
    Problem::new(&Story, givens, vec![seen, cause])
}
