//! The mean wait for one word.

use super::givens::{bias, words};
use super::{Picture, Wording};
use crate::text::coins::players_word;
use crate::text::messages::{exercises as msg, hints};
use crate::text::{Text, t};

pub const WAIT: Wording = Wording {
    topic: "wait",
    name: || t!(msg::wait_name),
    question: || t!(msg::wait_question),
    method: || t!(hints::wait_method),
    conclusion: Text::default,
    statement: |problem| {
        let word = players_word(&words(problem.givens())[0], 0);
        match bias(problem.givens()) {
            Some(heads) => t!(msg::biased_wait, word, heads),
            None => t!(msg::fair_wait, word),
        }
    },
    label: |_| t!(msg::ask_wait),
    hint: |hint| match hint.name() {
        "no_overlaps" => Some(t!(hints::no_overlaps)),
        "only_overlaps" => Some(t!(hints::only_overlaps)),
        "separate_windows" => Some(t!(hints::separate_windows)),
        "chance_for_wait" => Some(t!(hints::chance_for_wait)),
        _ => None,
    },
    picture: |givens| Picture::Words(&[""], words(givens).to_vec()),
    solution: |problem, _| problem.givens().link_to("penney/wait"),
};
