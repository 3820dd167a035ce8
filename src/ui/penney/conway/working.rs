//! The formula as it reduces, one stage at a time.

use suckerbet::math::penney::Conway;
use suckerbet::math::to_float;

use super::msg;
use crate::lesson::penney::conway::{Conway as Model, Step};
use crate::ui::prelude::*;

fn name(player: usize) -> Formula {
    Formula::from(["A", "B"][player]).toned(Tone::Player(player))
}

/// AA, AB, BB or BA.
pub fn names(index: usize) -> Formula {
    Formula::row(Conway::PAIRS[index].map(name).into())
}

/// K with its index, or the general weight.
pub fn symbol(conway: &Conway, index: usize) -> Formula {
    let [x, y] = Conway::PAIRS[index].map(name);
    if conway.classic {
        Formula::from("K").subscript(names(index))
    } else {
        formula![x, Text::from("∗"), y].group()
    }
}

pub fn at(model: &Model, step: Step) -> AnyView {
    let conway = &model.conway;
    let line = |formula: Formula| view! { <p class="formula">{Text::from(formula)}</p> };
    let wins =
        |player| Formula::from(t!(msg::wins_of, word = model.label(player)).classed("wins-of"));
    let reduced = |middle: Formula| {
        let result = Text::from(&conway.odds).named("odds", &conway.odds).classed("result");
        line(formula![wins(1).over(wins(0)), "=", middle, "=", result])
    };
    match step {
        Step::Itself => ().into_any(),
        Step::Overlap(_) => {
            let k = if conway.classic { t!(msg::what_k_is) } else { Text::default() };
            view! { <p class="hint">{Text::join([model.naming(), k], " ")}</p> }.into_any()
        }
        Step::Subtract => {
            let delay = |player: usize| {
                let [own, head_start] = [0, 1].map(|place| &conway.values[2 * player + place]);
                let delay = Formula::from([&conway.numerator, &conway.denominator][player]);
                let sum = formula![own, "−", head_start, "=", delay.toned(Tone::Player(player))];
                view! { <div><p class="hint">{t!(msg::delay_of, word = model.label(player))}</p>{line(sum)}</div> }
            };
            view! { <div class="delays">{delay(0)} {delay(1)}</div> }.into_any()
        }
        Step::Odds | Step::Share => {
            let [of_a, of_b] = [(&conway.numerator, 0), (&conway.denominator, 1)]
                .map(|(delay, player)| Formula::from(delay).toned(Tone::Player(player)));
            let sign = Formula::operator(t!(msg::divided_by));
            let words = t!(msg::quotient, a = model.label(0), b = model.label(1));
            view! { {reduced(formula![of_a, sign, of_b].group())} <p class="hint">{words}</p> }
                .into_any()
        }
        Step::Chances => {
            let [aa, ab, bb, ba] = [0, 1, 2, 3].map(|index| symbol(conway, index));
            let formula = formula![aa, "−", ab].over(formula![bb, "−", ba]);
            (reduced(formula), chances(model)).into_any()
        }
    }
}

fn chances(model: &Model) -> AnyView {
    let chances = &model.conway.chances;
    let share = |player: usize| Share {
        tone: Tone::Player(player),
        length: to_float(&chances[player]),
        label: Text::default(),
    };
    let value = |player: usize| {
        let value =
            chance(&chances[player]).named(&format!("win:{}", player + 1), &chances[player]);
        value.toned(Tone::Player(player))
    };
    view! { <div class="chances">{value(0)} <ShareBar shares=vec![share(0), share(1)] /> {value(1)}</div> }
        .into_any()
}

/// Why K at 1/2 no longer serves, if it does not.
pub fn why_weights_differ(Model { words, coin, conway }: &Model) -> Text {
    let cause = match (coin.is_fair(), words[0].letters() == words[1].letters()) {
        _ if conway.classic => return Text::default(),
        (true, _) => t!(msg::cause_lengths),
        (false, true) => t!(msg::cause_bias),
        (false, false) => t!(msg::cause_both),
    };
    t!(msg::general_weights, cause)
}
