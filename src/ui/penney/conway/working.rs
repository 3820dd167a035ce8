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
    let wins =
        |player| Formula::from(t!(msg::wins_of, word = model.label(player)).classed("wins-of"));
    let lead = |player: usize| {
        Formula::from([&conway.numerator, &conway.denominator][player]).toned(Tone::Player(player))
    };
    let quotient = |part: &dyn Fn(usize) -> Formula| {
        formula![part(0), "−", part(1)].over(formula![part(2), "−", part(3)])
    };
    let symbols = quotient(&|index| symbol(conway, index));
    let numbers = quotient(&|index| slot(conway, index, step));
    let result = Text::from(&conway.odds).classed("result");
    let result = if step == Step::Tried { result } else { result.named("odds", &conway.odds) };
    let line = |formula: Formula| view! { <p class="formula">{Text::from(formula)}</p> }.into_any();
    let odds = |value: Formula| line(formula![wins(1).over(wins(0)), "=", value]);
    match step {
        Step::Itself | Step::Overlap(_) | Step::Subtract => {
            let difference = |player: usize| {
                let [own, rival] = [0, 1].map(|place| slot(conway, 2 * player + place, step));
                let sum = if step == Step::Subtract {
                    formula!["=", lead(player)]
                } else {
                    Formula::default()
                };
                let label =
                    (step == Step::Subtract).then(|| t!(msg::lead_of, word = model.label(player)));
                view! { <div>{line(formula![own, "−", rival, sum])} <p class="hint">{label}</p></div> }
            };
            view! { <div class="leads">{difference(0)} {difference(1)}</div> }.into_any()
        }
        Step::Odds | Step::Share | Step::Tried => odds(formula![numbers, "=", result]),
        Step::Formula => (
            odds(symbols),
            line(formula!["=", numbers, "=", result]),
            view! { <p class="hint">{model.naming()}</p> },
        )
            .into_any(),
        Step::Try => (odds(symbols), view! { <p class="hint">{t!(msg::try_hint)}</p> }).into_any(),
        Step::Chances => (odds(formula![symbols, "=", result]), chances(model)).into_any(),
    }
}

/// One of the four numbers in the formula, or its empty place. The newest flies in from its card.
fn slot(conway: &Conway, index: usize, step: Step) -> Formula {
    if index >= step.known() {
        return Formula::from(Text::from("?").classed("slot empty"));
    }
    let motion =
        if step == Step::Overlap(index) { format!("arriving-{index}") } else { String::new() };
    let value = Text::from(conway.values[index].to_string());
    let value = if conway.values[index].to_string().len() > 7 {
        about(&conway.values[index], 3)
    } else {
        value
    };
    Formula::from(
        value.toned(Tone::Player(Conway::PAIRS[index][1])).classed(&format!("slot {motion}")),
    )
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
