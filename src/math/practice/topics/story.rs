//! Bayes' rule away from the doors: a medical test, three prisoners, three factories.

use crate::math::monty::{Bayes, Story};
use crate::math::practice::pools::{chance, simple_chances, tenths};
use crate::math::practice::{Blank, Edition, Hint, Level, Phrase, Problem, Topic, Value};
use crate::math::{Fraction, Probability, fraction};

const POSSIBLE: &str = "every clue in the pools can be seen";

#[derive(Debug)]
pub struct Stories;

impl Topic for Stories {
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

fn percent(count: usize) -> Probability {
    chance(count, 100)
}

fn number(chance: &Probability) -> Value {
    Value::Number(chance.value().clone())
}

fn tests(rates: &[usize], hits: &[usize], alarms: &[usize]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for &rate in rates {
        for &hit in hits {
            problems.extend(alarms.iter().map(|&alarm| test([rate, hit, alarm].map(percent))));
        }
    }
    problems
}

/// How likely a positive test is, and illness after one.
fn test([rate, hit, alarm]: [Probability; 3]) -> Problem {
    let givens = Phrase::new("test")
        .with("story", Value::Name("test"))
        .with("rate", number(&rate))
        .with("hit", number(&hit))
        .with("alarm", number(&alarm));
    problem(givens, ["positive", "ill"], Story::Test { rate, hit, alarm }.bayes().expect(POSSIBLE))
}

/// How likely the warden is to name B, and A's pardon once he has.
fn prisoners() -> Vec<Problem> {
    let with_habit = |q: Probability| {
        let givens =
            Phrase::new("prisoners").with("story", Value::Name("prisoners")).with("q", number(&q));
        problem(givens, ["named", "pardoned"], Story::Prisoners(q).bayes().expect(POSSIBLE))
    };
    simple_chances().into_iter().map(with_habit).collect()
}

/// How likely a part is to be faulty, and a faulty one to come from the first factory.
fn factories() -> Vec<Problem> {
    let mut problems = Vec::new();
    for shares in tenths().into_iter().map(|shares| shares.map(Fraction::from)) {
        for faults in [[1, 2, 5], [5, 3, 2], [4, 1, 6]] {
            let faults = faults.map(|count| Fraction::from(percent(count)));
            let givens = Phrase::new("factories")
                .with("story", Value::Name("own"))
                .with("prior", Value::Numbers(shares.to_vec()))
                .with("given", Value::Numbers(faults.to_vec()));
            let bayes = Bayes::new(shares.iter().cloned().zip(faults)).expect(POSSIBLE);
            problems.push(problem(givens, ["faulty", "first_factory"], bayes));
        }
    }
    problems
}

/// Asks for the chance of the clue, and then for that of the first hypothesis.
fn problem(givens: Phrase, [seen, cause]: [&'static str; 2], bayes: Bayes) -> Problem {
    let Bayes { rows, evidence } = bayes;
    let first = &rows[Story::ASKED];
    let unweighted: Fraction = rows.iter().map(|row| &row.likelihood).sum();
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
    Problem::new(&Stories, givens, vec![seen, cause])
}
