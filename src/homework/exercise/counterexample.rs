//! Refuting a plausible rule about who wins a race.

use suckerbet::math::practice::{Phrase, Problem};

use super::givens::{bias, number, right_word, words};
use super::{Picture, Wording, players_name};
use crate::text::coins::{joined, players_word};
use crate::text::messages::{exercises as msg, hints};
use crate::text::{Text, t};

pub const COUNTEREXAMPLE: Wording = Wording {
    topic: "counterexample",
    name: || t!(msg::counterexample_name),
    question: || t!(msg::counterexample_question),
    method: || t!(hints::counterexample_method),
    conclusion: || t!(msg::refuted),
    statement,
    label: |_| t!(msg::ask_word, name = players_name(1)),
    hint,
    picture: |givens| Picture::Words(&["A", "B"], words(givens).to_vec()),
    // The race shows each word's wait beside its chance.
    solution: |problem, blank| {
        let pair = joined([&words(problem.givens())[0], right_word(blank)]);
        problem.givens().link_to("penney/race").with("words", pair)
    },
};

fn statement(problem: &Problem) -> Text {
    let givens = problem.givens();
    let coin = match bias(givens) {
        Some(heads) => t!(msg::biased_rule, heads),
        None => t!(msg::fair_rule),
    };
    let rule = match givens.name() {
        "equal_waits" => t!(msg::equal_waits),
        "shorter_wait" => t!(msg::shorter_wait),
        "longer_wait" => t!(msg::longer_wait),
        _ => t!(msg::fewer_heads),
    };
    Text::join([coin, t!(msg::refute, rule, word = players_word(&words(givens)[0], 0))], " ")
}

fn hint(hint: &Phrase) -> Option<Text> {
    let value = |key| number(hint, key);
    Some(match hint.name() {
        "waits_differ" => t!(hints::waits_differ, given = value("given"), own = value("own")),
        "waits_equal" => t!(hints::waits_equal, given = value("given")),
        "heads_equal" => t!(hints::heads_equal),
        "wait_rule_holds" => {
            let [given, own, chance] = ["given", "own", "chance"].map(|key| Text::from(value(key)));
            t!(hints::wait_rule_holds, given, own, chance)
        }
        "heads_rule_holds" => t!(hints::heads_rule_holds, chance = value("chance")),
        _ => return None,
    })
}
