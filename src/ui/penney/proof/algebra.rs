//! From the teams' holdings to Conway's formula, in the numbers of this race.

use suckerbet::math::penney::{Holdings, Proof};
use suckerbet::math::to_float;

use super::story::Step;
use super::{labels, msg};
use crate::ui::penney::coins::coins;
use crate::ui::prelude::*;

/// Of more purses than this, only the first and the last are written.
const WRITTEN_PURSES: usize = 3;

pub fn at(proof: &Proof, step: Step) -> Option<AnyView> {
    let parts = match step {
        Step::Stake | Step::Toss(_) | Step::Alone | Step::Fair | Step::Teams | Step::Together => {
            return None;
        }
        Step::Waits => vec![endings(proof), waits(proof)],
        Step::Payouts => vec![payouts(proof)],
        Step::Equations => vec![payouts(proof), lines(equations(proof))],
        Step::Equate => vec![lines([equations(proof), equated(proof)].concat())],
        Step::Formula => vec![lines(conclusion(proof)), summary(proof)],
    };
    Some(view! { <div class="algebra">{parts}</div> }.into_any())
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

/// Each word over the purses that its own team holds at the end.
fn endings(proof: &Proof) -> AnyView {
    let ending = |word: usize| {
        let purses = Text::from(added(&proof.payouts[word][word])).toned(Tone::Player(word));
        view! { <div>{coins(proof.teams[word].word().faces())}<p class="formula">{purses}</p></div> }
    };
    view! { <div class="endings">{[0, 1].map(ending)}</div> }.into_any()
}

fn payouts(proof: &Proof) -> AnyView {
    let words = labels(proof);
    let row = |team: usize| {
        let cell = |winner: usize| {
            let payout = Text::from(added(&proof.payouts[winner][team]));
            view! { <td><p class="hint">{Text::from(star(winner, team))}</p>{payout}</td> }
        };
        view! { <tr><th scope="row">{t!(msg::team_of, word = &words[team])}</th>{[0, 1].map(cell)}</tr> }
    };
    let heading = |word: &Text| view! { <th scope="col">{t!(msg::if_wins, word)}</th> };
    view! {
        <table class="data-table payouts">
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

fn named_wait(proof: &Proof, word: usize) -> Text {
    Text::from(proof.wait(word)).named(&format!("wait:{}", word + 1), proof.wait(word))
}

fn waits(proof: &Proof) -> AnyView {
    let longest = to_float(proof.wait(0)).max(to_float(proof.wait(1)));
    let bar = |(word, label): (usize, Text)| {
        Bar::new(
            label,
            Tone::Player(word),
            to_float(proof.wait(word)) / longest,
            named_wait(proof, word),
        )
    };
    let bars: Vec<Bar> = labels(proof).into_iter().enumerate().map(bar).collect();
    view! { <Bars bars caption=t!(msg::mean_wait) /> }.into_any()
}

/// Each word's wait beside its chance.
fn summary(proof: &Proof) -> AnyView {
    let row = |(word, label): (usize, Text)| {
        view! {
            <tr>
                <th scope="row">{Text::from(letter(word))}" = "{label}</th>
                <td>{named_wait(proof, word)}</td>
                <td>{chance(&proof.chances[word])}</td>
            </tr>
        }
    };
    view! {
        <table class="data-table">
            <thead><tr><td /><th scope="col">{t!(msg::waits_alone)}</th><th scope="col">{t!(msg::comes_first)}</th></tr></thead>
            <tbody>{labels(proof).into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
