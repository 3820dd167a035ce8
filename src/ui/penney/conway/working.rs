//! The formula as it reduces, and what is said along the way.

use suckerbet::math::fraction;
use suckerbet::math::penney::Conway;

use super::{DIVIDED, Derivation, SHARED_OUT, SUBTRACTED, msg};
use crate::ui::penney::coins::players_word;
use crate::ui::prelude::*;

fn name(word: usize) -> Formula {
    Formula::from(["A", "B"][word]).toned(Tone::Player(word))
}

/// AA, AB, BB or BA.
pub fn names(index: usize) -> Formula {
    Formula::row(Conway::PAIRS[index].map(name).into())
}

/// K with its index, or the general weight.
pub fn symbol(derivation: &Derivation, index: usize) -> Formula {
    let [x, y] = Conway::PAIRS[index].map(name);
    if derivation.conway.classic {
        Formula::from("K").subscript(names(index))
    } else {
        formula![x, Text::from("∗"), y].group()
    }
}

fn ratio([aa, ab, bb, ba]: [Formula; 4]) -> Formula {
    formula![aa, "−", ab].over(formula![bb, "−", ba])
}

pub fn formula(derivation: &Derivation) -> Text {
    let Derivation { conway, step, .. } = derivation;
    let slot = |index: usize| match *step {
        step if step == index + 1 => Formula::from(&conway.values[index]).classed("dropped"),
        step if step > index => Formula::from(&conway.values[index]),
        _ => Formula::from("?").classed("empty-slot"),
    };
    let wins = |word| formula!["P", "(", name(word), ")"];
    let equals = |right: Formula| formula!["=", right].group();
    let result = Text::from(&conway.odds).named("odds", &conway.odds).classed("result");
    let stages = [
        (0, wins(1).over(wins(0))),
        (0, equals(ratio([0, 1, 2, 3].map(|index| symbol(derivation, index))))),
        (0, equals(ratio([0, 1, 2, 3].map(slot)))),
        (SUBTRACTED, equals(formula![&conway.numerator, ":", &conway.denominator])),
        (DIVIDED, equals(result.into())),
    ];
    Formula::row(
        stages.into_iter().filter(|(from, _)| step >= from).map(|(_, part)| part).collect(),
    )
    .into()
}

/// Why K at 1/2 no longer serves, if it does not.
pub fn what_changed(Derivation { words, coin, conway, .. }: &Derivation) -> Text {
    let cause = match (coin.is_fair(), words[0].letters() == words[1].letters()) {
        _ if conway.classic => return Text::default(),
        (true, _) => t!(msg::cause_lengths),
        (false, true) => t!(msg::cause_bias),
        (false, false) => t!(msg::cause_both),
    };
    t!(msg::general_weights, cause)
}

fn words_of(derivation: &Derivation, index: usize) -> [Text; 2] {
    Conway::PAIRS[index].map(|word| players_word(&derivation.words[word], word))
}

pub fn question(derivation: &Derivation) -> Text {
    let [a, b] = words_of(derivation, 1);
    match derivation.step {
        0 => t!(msg::question_first, a, b),
        index @ 1..=3 => {
            let [x, y] = words_of(derivation, index);
            if index == 2 { t!(msg::question_itself, x) } else { t!(msg::question_overlap, x, y) }
        }
        SUBTRACTED => t!(msg::question_odds, a, b),
        DIVIDED => t!(msg::question_chances, odds = odds(&derivation.conway.odds)),
        SHARED_OUT => t!(msg::question_next),
        _ => t!(msg::question_subtract),
    }
}

pub fn caption(derivation: &Derivation) -> Text {
    let Conway { correlations, values, numerator, denominator, odds: ratio, chances, .. } =
        &derivation.conway;
    let [a, b] = words_of(derivation, 1);
    match derivation.step {
        0 => t!(msg::opening),
        SUBTRACTED => t!(msg::subtracted, numerator, denominator),
        DIVIDED if *ratio == fraction(1, 1) => t!(msg::even),
        DIVIDED => t!(msg::divided, a, b, odds = odds(ratio)),
        SHARED_OUT => {
            match (u64::try_from(chances[1].numer()), u64::try_from(chances[1].denom())) {
                (Ok(wins), Ok(games @ ..100)) => {
                    t!(msg::shared_out, b, odds = odds(ratio), wins, games)
                }
                _ => {
                    t!(msg::shared_out_long, b, odds = odds(ratio), percent = percent(&chances[1]))
                }
            }
        }
        step => {
            let ([x, y], value) = (words_of(derivation, step - 1), &values[step - 1]);
            match correlations[step - 1].overlaps().count() {
                0 => t!(msg::no_overlap, x, y),
                1 if x == y => t!(msg::only_whole, x, value),
                count if x == y => t!(msg::overlaps_itself, x, count, value),
                count => t!(msg::overlaps, x, y, count, value),
            }
        }
    }
}
