//! Bayes' rule away from the doors.

use suckerbet::math::practice::Problem;
use suckerbet::math::{Fraction, fraction};

use super::givens::{number, value};
use super::{Picture, Wording};
use crate::text::messages::{exercises as msg, hints};
use crate::text::{Text, percent_sign, short, t};

pub const STORY: Wording = Wording {
    topic: "story",
    name: || t!(msg::story_name),
    question: || t!(msg::story_question),
    method: || t!(hints::story_method),
    conclusion: Text::default,
    statement,
    label: |ask| match ask.name() {
        "positive" => t!(msg::ask_positive),
        "ill" => t!(msg::ask_ill),
        "named" => t!(msg::ask_named),
        "pardoned" => t!(msg::ask_pardoned),
        "faulty" => t!(msg::ask_faulty),
        _ => t!(msg::ask_first_factory),
    },
    hint: |hint| match hint.name() {
        "one_cause" => Some(t!(hints::one_cause)),
        "priors_ignored" => Some(t!(hints::priors_ignored)),
        "reversed_condition" => Some(t!(hints::reversed_condition)),
        "evidence_ignored" => Some(t!(hints::evidence_ignored)),
        _ => None,
    },
    picture: |_| Picture::None,
    solution: |problem, _| problem.givens().link_to("monty/stories"),
};

fn statement(problem: &Problem) -> Text {
    let givens = problem.givens();
    match givens.name() {
        "test" => {
            let [rate, hit, alarm] = ["rate", "hit", "alarm"].map(|it| percent(number(givens, it)));
            t!(msg::test, rate, hit, alarm)
        }
        "prisoners" => t!(msg::prisoners, q = number(givens, "q")),
        _ => {
            let list = |key| Text::list(value!(givens, key, Numbers).iter().map(percent));
            t!(msg::factories, shares = list("prior"), faults = list("given"))
        }
    }
}

/// Exact, since the student computes with it.
fn percent(chance: &Fraction) -> Text {
    percent_sign(&short(&(chance * fraction(100, 1))))
}
