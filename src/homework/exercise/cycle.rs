//! Closing a cycle of words.

use suckerbet::math::penney::Word;
use suckerbet::math::practice::{Phrase, Problem};

use super::givens::{count, number, right_word, words};
use super::penney::worked_race;
use super::{Picture, Wording, players_name};
use crate::text::coins::players_word;
use crate::text::messages::{exercises as msg, hints};
use crate::text::{Text, t};

pub const CYCLE: Wording = Wording {
    topic: "cycle",
    name: || t!(msg::cycle_name),
    question: || t!(msg::cycle_question),
    method: || t!(hints::cycle_method),
    conclusion: || t!(msg::cycle_closed),
    statement,
    label: |ask| t!(msg::ask_word, name = players_name(count(ask, "place"))),
    hint,
    picture: |givens| Picture::Cycle(places(givens)),
    // One race alone. The graph would close every other cycle of the set too.
    solution: |_, blank| worked_race(&words(blank.ask())[0], right_word(blank)),
};

/// The words in their order round the cycle, with its gaps.
fn places(givens: &Phrase) -> Vec<Option<Word>> {
    let given = words(givens).iter().cloned().map(Some);
    match givens.name() {
        "two_gaps" => given.flat_map(|word| [word, None]).collect(),
        _ => given.chain([None]).collect(),
    }
}

fn statement(problem: &Problem) -> Text {
    let places = places(problem.givens());
    let [a, b, c] = [0, 1, 2].map(|place| {
        places[place].as_ref().map(|word| players_word(word, place)).unwrap_or_default()
    });
    match places[..] {
        [_, _, _] => t!(msg::cycle_of_three, a, b),
        [_, None, ..] => t!(msg::cycle_of_gaps, a, c),
        _ => t!(msg::cycle_of_four, a, b, c),
    }
}

fn hint(hint: &Phrase) -> Option<Text> {
    let word = |place: usize| &words(hint)[place];
    Some(match hint.name() {
        "backwards" => t!(hints::backwards, weaker = word(0), stronger = word(1)),
        "too_weak" => t!(hints::too_weak, word = word(0), chance = number(hint, "chance")),
        "too_strong" => t!(hints::too_strong, word = word(0), chance = number(hint, "chance")),
        _ => return None,
    })
}
