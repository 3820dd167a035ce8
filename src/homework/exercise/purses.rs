//! The gamblers' purses and the seesaw, in the words of `penney/proof`.

use suckerbet::math::practice::{Phrase, Problem};

use super::givens::{count, words};
use super::penney::race;
use super::{Picture, Wording, players_name};
use crate::text::messages::{exercises as msg, hints};
use crate::text::{Text, t};

pub const PURSES: Wording = Wording {
    topic: "purses",
    name: || t!(msg::purses_name),
    question: || t!(msg::purses_question),
    method: || t!(hints::purses_method),
    conclusion: Text::default,
    statement,
    label: |ask| match ask.name() {
        "purse" => {
            let [team, winner] = ["team", "winner"].map(|key| players_name(count(ask, key)));
            t!(msg::ask_purse, team, winner)
        }
        _ => t!(msg::ask_level, a = players_name(0), b = players_name(1)),
    },
    hint,
    picture: |givens| Picture::Words(&["A", "B"], words(givens).to_vec()),
    // These steps count in the exercise's unit. The last one is always in stakes.
    solution: |problem, blank| {
        let step = if blank.ask().name() == "purse" { "subtract" } else { "divide" };
        problem.givens().link_to("penney/proof").with("step", step)
    },
};

fn statement(problem: &Problem) -> Text {
    let givens = problem.givens();
    let task = if givens.name() == "in_stakes" { t!(msg::in_stakes) } else { t!(msg::in_jackpots) };
    Text::join([race(givens), t!(msg::purses), task], " ")
}

fn hint(hint: &Phrase) -> Option<Text> {
    Some(match hint.name() {
        "one_purse" => t!(hints::one_purse),
        "jackpot_left_out" => t!(hints::jackpot_left_out),
        "lead_for_purse" => t!(hints::lead_for_purse),
        "losers_hold_nothing" => t!(hints::losers_hold_nothing),
        "other_ending" => t!(hints::other_ending),
        "stakes_for_jackpots" => t!(hints::stakes_for_jackpots),
        "gamblers_counted" => t!(hints::gamblers_counted),
        "leads_for_wins" => t!(hints::leads_for_wins),
        "equal_piles" => t!(hints::equal_piles),
        "purses_for_leads" => t!(hints::purses_for_leads),
        "mixed_endings" => t!(hints::mixed_endings),
        _ => return None,
    })
}
