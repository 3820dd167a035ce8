//! The exercises on Penney's game.

use suckerbet::input::Link;
use suckerbet::math::penney::{Face, Word};
use suckerbet::math::practice::{Blank, Phrase, Problem};

use super::givens::{bias, number, right_word, value, words};
use super::{Picture, Wording};
use crate::text::coins::{letters, players_word};
use crate::text::messages::{exercises as msg, hints};
use crate::text::{Text, t};

pub const CORRELATION: Wording = Wording {
    topic: "correlation",
    name: || t!(msg::correlation_name),
    question: || t!(msg::correlation_question),
    method: || t!(hints::correlation_method),
    statement: |problem| {
        let [x, y] = players(problem.givens());
        let asks_value = problem.blanks().len() > 1;
        let value = if asks_value { t!(msg::correlation_value) } else { Text::default() };
        Text::join([t!(msg::correlation, x, y), value], " ")
    },
    picture: |givens| Picture::Words(&["X", "Y"], words(givens).to_vec()),
    solution: |problem, _| problem.givens().link_to("penney/shifts"),
    ..ODDS
};

pub const ODDS: Wording = Wording {
    topic: "odds",
    name: || t!(msg::odds_name),
    question: || t!(msg::head_start_question),
    method: || t!(hints::odds_method),
    conclusion: Text::default,
    statement: |problem| Text::join([race(problem.givens()), t!(msg::odds)], " "),
    label,
    hint,
    picture: |givens| Picture::Words(&["A", "B"], words(givens).to_vec()),
    solution: |problem, _| problem.givens().link_to("penney/conway"),
};

pub const BEAT: Wording = Wording {
    topic: "beat",
    name: || t!(msg::beat_name),
    method: || t!(hints::beat_method),
    statement: |problem| {
        let givens = problem.givens();
        let task =
            if givens.name() == "beat_best" { t!(msg::beat_best) } else { t!(msg::beat_any) };
        Text::join([t!(msg::beat, word = players_word(&words(givens)[0], 0)), task], " ")
    },
    solution: |problem, _| {
        worked_race(&words(problem.givens())[0], right_word(&problem.blanks()[0]))
    },
    ..ODDS
};

pub const STATES: Wording = Wording {
    topic: "states",
    name: || t!(msg::states_name),
    question: || t!(msg::states_question),
    method: || t!(hints::states_method),
    statement: |problem| Text::join([race(problem.givens()), t!(msg::states)], " "),
    solution: |problem, _| problem.givens().link_to("penney/states"),
    ..ODDS
};

pub const UNBEATABLE: Wording = Wording {
    topic: "unbeatable",
    name: || t!(msg::unbeatable_name),
    conclusion: || t!(msg::proved),
    statement: |problem| t!(msg::unbeatable, word = players_word(&words(problem.givens())[0], 0)),
    picture: |_| Picture::None,
    ..TABLE
};

pub const TABLE: Wording = Wording {
    topic: "table",
    name: || t!(msg::table_name),
    question: || t!(msg::table_question),
    method: || t!(hints::table_method),
    statement: |_| t!(msg::table),
    picture: |givens| Picture::Table(words(givens).to_vec()),
    solution: worked_cell,
    ..ODDS
};

/// One race alone. The whole table would give away the other of Pevzner's two exercises.
fn worked_cell(_: &Problem, blank: &Blank) -> Link {
    let row_and_column = words(blank.ask());
    worked_race(&row_and_column[1], &row_and_column[0])
}

pub fn worked_race(a: &Word, b: &Word) -> Link {
    Link::to("penney/conway").with("words", format!("{a},{b}"))
}

fn players(givens: &Phrase) -> [Text; 2] {
    [0, 1].map(|player| players_word(&words(givens)[player], player))
}

pub fn race(givens: &Phrase) -> Text {
    let [a, b] = players(givens);
    match bias(givens) {
        Some(heads) => t!(msg::biased_race, a, b, heads),
        None => t!(msg::fair_race, a, b),
    }
}

fn state(tosses: &[Face]) -> Text {
    if tosses.is_empty() { t!(hints::the_start) } else { letters(tosses).classed("word") }
}

fn label(ask: &Phrase) -> Text {
    match ask.name() {
        "digits" => t!(msg::ask_digits),
        "value" => t!(msg::ask_value),
        "odds" => t!(msg::ask_odds),
        "wins" => {
            let b = players_word(&words(ask)[0], 1);
            t!(msg::ask_wins, b, a = players_word(&words(ask)[1], 0))
        }
        "reply" => t!(msg::ask_reply),
        "reply_chance" => t!(msg::ask_reply_chance),
        "from_start" => t!(msg::ask_from_start),
        _ => t!(msg::ask_from, state = state(value!(ask, "state", Tosses))),
    }
}

fn hint(hint: &Phrase) -> Option<Text> {
    Some(match hint.name() {
        "swapped_words" => t!(hints::swapped_words),
        "reversed_digits" => t!(hints::reversed_digits),
        "letter_by_letter" => t!(hints::letter_by_letter),
        "wrong_shift" => {
            let places = *value!(hint, "shift", Count);
            t!(hints::wrong_shift, places, digit = places + 1)
        }
        "powers_from_one" => t!(hints::powers_from_one),
        "binary_number" => t!(hints::binary_number),
        "even_race" => t!(hints::even_race),
        "other_player" => t!(hints::other_player),
        "only_waits" => t!(hints::only_waits),
        "cross_terms" => t!(hints::cross_terms),
        "one_window" => t!(hints::one_window),
        "next_toss" => {
            let [heads, tails] = ["heads", "tails"].map(|key| state(value!(hint, key, Tosses)));
            t!(hints::next_toss, heads, tails)
        }
        "follows_the_word" => t!(hints::follows_the_word),
        "does_not_beat" => t!(hints::does_not_beat, chance = number(hint, "chance")),
        "not_best" => t!(hints::not_best, chance = number(hint, "chance")),
        "flip_rule" => t!(hints::flip_rule),
        _ => return None,
    })
}
