//! From the teams' holdings to Conway's formula, in the numbers of this race.

use suckerbet::math::penney::{Holdings, Proof};
use suckerbet::math::to_float;

use super::{Act, Model, both_words, msg};
use crate::ui::penney::bars::{Bar, bars};
use crate::ui::prelude::*;

/// Of more purses than this, only the first and the last are written.
const WRITTEN_PURSES: usize = 3;

pub fn view(model: Model) -> AnyView {
    let draw = move || {
        let proof = model.proof.get()?;
        Some(match model.act.get() {
            Act::Waits => vec![lines([0, 1].map(|word| wait(&proof, word)).into()), waits(&proof)],
            Act::Equations => vec![payouts(&proof), lines(equations(&proof))],
            Act::Equate => {
                vec![payouts(&proof), lines([equations(&proof), equated(&proof)].concat())]
            }
            _ => vec![
                lines(conclusion(&proof)),
                view! { <div class="outcomes">{waits(&proof)}{wins(&proof)}</div> }.into_any(),
            ],
        })
    };
    view! { <div class="algebra">{draw}</div> }.into_any()
}

fn lines(formulas: Vec<Formula>) -> AnyView {
    view! { <div class="formula">{formulas.into_iter().map(|line| view! { <p>{Text::from(line)}</p> }).collect_view()}</div> }.into_any()
}

fn letter(word: usize) -> Formula {
    Formula::from(["A", "B"][word]).toned(Tone::Player(word))
}

fn star(x: usize, y: usize) -> Formula {
    formula![letter(x), "∗", letter(y)].classed("star")
}

fn chance_of(word: usize) -> Formula {
    formula!["P", "(", letter(word), ")"].group()
}

/// The purses added up: `16 + 4 = 20`.
fn added(Holdings { purses, total }: &Holdings) -> Formula {
    let terms = match &purses[..] {
        [] | [_] => return total.into(),
        [first, .., last] if purses.len() > WRITTEN_PURSES => {
            vec![first.into(), "…".into(), last.into()]
        }
        all => all.iter().map(Formula::from).collect(),
    };
    formula![Formula::sum(terms), "=", total]
}

fn wait(proof: &Proof, word: usize) -> Formula {
    formula![
        t!(msg::wait_for, word = &both_words(proof)[word]),
        "=",
        star(word, word),
        "=",
        added(&proof.payouts[word][word])
    ]
}

fn payouts(proof: &Proof) -> AnyView {
    let words = both_words(proof);
    let row = |team: usize| {
        let cell = |winner: usize| {
            let payout = formula![star(winner, team), "=", added(&proof.payouts[winner][team])];
            view! { <td>{Text::from(payout)}</td> }
        };
        view! { <tr><th scope="row">{t!(msg::holds, word = &words[team])}</th>{[0, 1].map(cell)}</tr> }
    };
    let heading = |word: &Text| view! { <th scope="col">{t!(msg::if_wins, word)}</th> };
    view! {
        <table class="payouts">
            <thead><tr><td />{words.each_ref().map(heading)}</tr></thead>
            <tbody>{[0, 1].map(row)}</tbody>
        </table>
    }
    .into_any()
}

fn equations(proof: &Proof) -> Vec<Formula> {
    let term = |winner: usize, team: usize| {
        formula![&proof.payouts[winner][team].total, "·", chance_of(winner)].group()
    };
    (0..2).map(|team| formula!["L", "=", term(0, team), "+", term(1, team)]).collect()
}

fn equated(proof: &Proof) -> Vec<Formula> {
    let side = |word: usize| {
        let [own, other] = [word, 1 - word].map(|team| &proof.payouts[word][team].total);
        formula!["(", own, "−", other, ")", "·", chance_of(word)].group()
    };
    vec![formula![side(0).classed("fresh"), "=", side(1).classed("fresh")]]
}

fn conclusion(proof: &Proof) -> Vec<Formula> {
    let symbols = |word: usize| formula![star(word, word), "−", star(word, 1 - word)];
    let numbers = |word: usize| {
        formula![&proof.payouts[word][word].total, "−", &proof.payouts[word][1 - word].total]
    };
    let term = |winner: usize| {
        formula![&proof.payouts[winner][0].total, "·", &proof.chances[winner]].group()
    };
    let length = Text::from(&proof.length).named("length", &proof.length);
    vec![
        formula![
            chance_of(1).over(chance_of(0)),
            "=",
            symbols(0).over(symbols(1)),
            "=",
            numbers(0).over(numbers(1)),
            "=",
            &proof.odds
        ],
        formula!["L", "=", term(0), "+", term(1), "=", length],
    ]
}

fn waits(proof: &Proof) -> AnyView {
    let longest = to_float(proof.wait(0)).max(to_float(proof.wait(1)));
    let bar = |(word, label): (usize, Text)| {
        let wait = proof.wait(word);
        let value = Text::from(wait).named(&format!("wait:{}", word + 1), wait);
        Bar { label, tone: Tone::Player(word), length: to_float(wait) / longest, value }
    };
    bars(t!(msg::mean_wait), both_words(proof).into_iter().enumerate().map(bar).collect())
}

fn wins(proof: &Proof) -> AnyView {
    let bar = |(word, label): (usize, Text)| {
        Bar::of_chance(label, Tone::Player(word), &proof.chances[word])
    };
    bars(t!(msg::comes_first), both_words(proof).into_iter().enumerate().map(bar).collect())
}
