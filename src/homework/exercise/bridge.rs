//! The exercises on bridge odds.

use suckerbet::input::Link;
use suckerbet::math::Probability;
use suckerbet::math::bridge::{Holding, RestrictedChoice};
use suckerbet::math::practice::{Blank, Phrase, Problem};

use super::givens::{number, value};
use super::{Picture, Wording};
use crate::text::messages::{exercises as msg, hints};
use crate::text::ranks::rank_text;
use crate::text::{Text, odds, t};

pub const SPLIT: Wording = Wording {
    topic: "split",
    name: || t!(msg::split_name),
    question: || t!(msg::split_question),
    method: || t!(hints::split_method),
    conclusion: Text::default,
    statement: |problem| {
        let missing = cards(*value!(problem.givens(), "missing", Cards));
        let vacant = value!(problem.givens(), "vacant", Vacant);
        t!(msg::split, missing, west = vacant.west(), east = vacant.east())
    },
    label: |ask| match ask.name() {
        "split" => t!(msg::ask_split, held = *value!(ask, "held", Count)),
        _ => t!(msg::ask_layout, cards = cards(*value!(ask, "cards", Cards))),
    },
    hint,
    picture: |givens| {
        Picture::Cards(*value!(givens, "missing", Cards), Some(*value!(givens, "vacant", Vacant)))
    },
    solution: worked_split,
};

pub const CHOICE: Wording = Wording {
    topic: "choice",
    name: || t!(msg::choice_name),
    question: || t!(msg::choice_question),
    method: || t!(hints::choice_method),
    conclusion: Text::default,
    statement: choice,
    label: |_| t!(msg::ask_finesse),
    hint,
    picture: |_| "QJxx".parse().map_or(Picture::None, |missing| Picture::Cards(missing, None)),
    solution: |problem, _| problem.givens().link_to("bridge/choice"),
};

fn cards(holding: Holding) -> Text {
    Text::join(holding.ranks().map(rank_text), "\u{a0}").classed("word")
}

fn worked_split(problem: &Problem, _: &Blank) -> Link {
    let held = value!(problem.blanks()[1].ask(), "held", Count);
    problem.givens().link_to("bridge/layouts").with("row", format!("split:{held}"))
}

fn choice(problem: &Problem) -> Text {
    let habit = number(problem.givens(), "q");
    let priors = match Probability::try_from(habit.clone()) {
        Ok(habit) if problem.givens().name() == "choice_with_priors" => {
            t!(msg::priors, priors = odds(&RestrictedChoice::new(&habit).break_even()))
        }
        _ => t!(msg::no_priors),
    };
    Text::join([t!(msg::choice, habit), priors], " ")
}

fn hint(hint: &Phrase) -> Option<Text> {
    Some(match hint.name() {
        "coin_for_each_card" => t!(hints::coin_for_each_card),
        "places_not_used_up" => t!(hints::places_not_used_up),
        "other_seat" => t!(hints::other_seat),
        "layout_and_split" => t!(hints::layout_and_split),
        "no_choice" => t!(hints::no_choice),
        "even_layouts" => t!(hints::even_layouts),
        "other_play" => t!(hints::other_play),
        _ => return None,
    })
}
