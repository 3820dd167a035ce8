//! One gambler's purse, as it grows with each right letter.

use suckerbet::math::penney::Face;

use super::gambler::amount;
use super::msg;
use crate::lesson::penney::proof::{Proof, Step};
use crate::ui::penney::coins::{cell, coin};
use crate::ui::prelude::*;

/// A longer word's ladder shows only so many rungs.
const RUNGS: usize = 6;

pub fn draw(proof: &Proof, step: Step) -> AnyView {
    let (faces, ride) = (proof.word(0).faces(), &proof.ride);
    let reached = match step {
        Step::Ride => ride.right(),
        Step::Stake => usize::from(faces.len() > 1),
        _ => faces.len(),
    };
    let rung = |right: usize, face: Option<Face>| {
        let is_asked = step == Step::Short && right + 1 == faces.len();
        let purse = proof.purse(proof.winnings(right), step);
        let is_known = right <= reached;
        let is_lost = step == Step::Ride && ride.is_bust;
        let tossed = right
            .checked_sub(1)
            .and_then(|place| ride.tosses.get(place))
            .filter(|_| step == Step::Ride);
        let mark = tossed.map(|&toss| Some(toss) == face);
        let toss = tossed
            .map(|&toss| coin(toss, if ride.bets % 2 == 0 { "flying even" } else { "flying odd" }));
        let is_latest = right == ride.tosses.len();
        view! {
            <div class="rung" class:asked=is_asked class:lost=is_lost class:unknown=!is_known class:latest=is_latest
                class:jackpot=right == faces.len()>
                <div class="pile">
                    <b>{if is_known { amount(&purse.amount) } else { "?".into() }}</b>
                    <i style:height=css_share(if is_known { purse.fill * scale(proof) } else { 0.0 }) />
                </div>
                {face.map_or_else(|| view! { <span class="hint">{t!(msg::the_stake)}</span> }.into_any(), |face| cell(coin(face, ""), mark))}
                {(step == Step::Ride).then(|| view! { <span class="tossed">{toss} {face.is_none().then(|| t!(msg::tossed))}</span> })}
            </div>
        }
    };
    let first =
        if step == Step::Ride { ride.tosses.len() } else { faces.len() }.saturating_sub(RUNGS - 1);
    let rungs = (first..=faces.len())
        .take(RUNGS)
        .map(|right| rung(right, right.checked_sub(1).map(|place| faces[place])));
    let rungs = Vec::from_iter(rungs);
    let style = format!("--rungs:{}", rungs.len());
    let unit = if proof.counts_jackpots(step) { t!(msg::in_jackpots) } else { t!(msg::in_stakes) };
    view! {
        <p class="hint unit">{unit}</p>
        <div class="ladder first" style=style>{rungs}</div>
    }
    .into_any()
}

/// Purses are drawn against the larger jackpot, but here the first word's fills the height.
fn scale(proof: &Proof) -> f64 {
    proof.purse(proof.winnings(proof.word(0).letters()), Step::Stake).fill.recip()
}
