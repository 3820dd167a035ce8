//! The line of arithmetic under the figure.

use super::msg;
use crate::lesson::penney::proof::{Proof, Step};
use crate::ui::prelude::*;

pub fn at(proof: &Proof, step: Step) -> Option<AnyView> {
    let lines = match step {
        Step::Divide => division(proof, step).map(|line| line.classed("formula")).into(),
        Step::Length => vec![length(proof).classed("formula")],
        Step::Formula => vec![chances(proof), waits(proof).classed("hint")],
        _ => return None,
    };
    Some(view! { <div class="working">{lines.into_iter().map(|line| view! { <p data-as="line">{line}</p> }).collect_view()}</div> }.into_any())
}

/// The balance, and then the ratio, with the word that wins more often on top.
fn division(proof: &Proof, step: Step) -> [Text; 2] {
    let leads = [0, 1].map(|word| proof.lead(word, step));
    let light = usize::from(leads[1] < leads[0]);
    let wins = |word: usize| {
        Formula::from(t!(msg::wins_of, word = &proof.labels()[word]).classed("wins-of"))
    };
    let lead = |word: usize| Formula::from(&leads[word]).toned(Tone::Player(word));
    let sign = Formula::operator(t!(msg::divided_by));
    let times = &leads[1 - light] / &leads[light];
    let ratio = wins(light).over(wins(1 - light));
    [
        formula![wins(0), "×", lead(0), "=", wins(1), "×", lead(1)],
        formula![ratio, "=", lead(1 - light), sign, lead(light), "=", &times],
    ]
    .map(Text::from)
}

fn length(proof: &Proof) -> Text {
    let casino = &proof.casino;
    let term = |winner: usize| {
        formula![&casino.chances[winner], "·", &casino.payouts[winner][0].total].group()
    };
    formula![term(0), "+", term(1), "=", Text::from(&casino.length).named("length", &casino.length)]
        .into()
}

fn chances(proof: &Proof) -> Text {
    let side = |word: usize| {
        let value = &proof.casino.chances[word];
        let value = chance(value).named(&format!("win:{}", word + 1), value);
        t!(msg::wins_share, word = &proof.labels()[word], chance = value).classed("side")
    };
    Text::join([side(0), side(1)], " ").classed("chances")
}

pub fn named_wait(proof: &Proof, word: usize) -> Text {
    let wait = proof.casino.wait(word);
    super::gambler::amount(wait)
        .named(&format!("wait:{}", word + 1), wait)
        .toned(Tone::Player(word))
}

fn waits(proof: &Proof) -> Text {
    let length = super::gambler::amount(&proof.casino.length).named("length", &proof.casino.length);
    t!(msg::waits_line, first = named_wait(proof, 0), second = named_wait(proof, 1), length)
}
