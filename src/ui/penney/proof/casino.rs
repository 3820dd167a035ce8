//! The tosses, with the gambler who joined at each of them standing under it.

use suckerbet::math::penney::{Face, Gambler, Proof, Team};
use suckerbet::math::{Fraction, to_float};

use super::run::{Run, Runs};
use super::story::Step;
use super::{labels, msg};
use crate::layout::casino::Floor;
use crate::ui::penney::coins::{coin, letters};
use crate::ui::prelude::*;

/// A longer word's ladder shows only its first rungs and its last.
const RUNGS: usize = 4;

pub fn view(proof: Memo<Option<Proof>>, runs: Runs) -> AnyView {
    let teams = Memo::new(move |_| runs.shown.read().as_ref().map_or(1, |run| run.teams));
    let plan = move |room: Size| {
        let proof = proof.read();
        let teams = &proof.as_ref()?.teams[..teams.get()];
        Some(Floor::new(teams.iter().map(|team| team.word().letters()).max()?, teams.len(), room))
    };
    let min_height =
        move |width: f64| plan(Size { width, height: 0.0 }).map_or(0.0, |it| it.height);
    let draw = move |room: Size| match (&*proof.read(), &*runs.shown.read(), plan(room)) {
        (Some(proof), Some(run), Some(plan)) => floor(proof, run, plan),
        _ => ().into_any(),
    };
    let accounts = move || Some(accounts(proof.read().as_ref()?, runs.shown.read().as_ref()?));
    let flight = runs.playback.flight_seconds();
    view! {
        <div class="casino" style=move || format!("--flight:{}s", flight.get())>
            <Canvas min_height draw />
            {accounts}
        </div>
    }
    .into_any()
}

/// A purse in a few signs.
fn brief(amount: &Fraction) -> Text {
    if *amount.numer() < 10_000.into() {
        return short(amount);
    }
    // As many digits as the team's total has, while they fit, so that the purses add up to it.
    about(amount, if to_float(amount) < 1e5 { 4 } else { 2 }).classed("rough")
}

/// How one gambler's stake grows with each right letter. At first the reader works that out.
pub fn ladder(proof: &Proof, step: Step) -> Option<AnyView> {
    let is_asked = match step {
        Step::Stake => true,
        Step::Toss(_) => false,
        _ => return None,
    };
    let team = &proof.teams[0];
    let count = team.word().letters();
    let rung = |(right, &face): (usize, &Face)| {
        let is_last = right + 1 == count;
        let purse = if is_asked && (right > 0 || is_last) {
            "?".into()
        } else {
            brief(&team.winnings()[right + 1])
        };
        let gap = (!is_asked && count > RUNGS && is_last).then_some("…");
        (is_asked || right + 1 < RUNGS || is_last)
            .then(|| view! { {gap}<span class="rung">{coin(face, "")}<b>{purse}</b></span> })
    };
    let rungs = team.word().faces().iter().enumerate().map(rung).collect_view();
    let stake = if is_asked { gambler(0, "", 1u64.into()) } else { t!(msg::ladder).into_any() };
    Some(
        view! { <div class=if is_asked { "ladder large" } else { "ladder" }>{stake}{rungs}</div> }
            .into_any(),
    )
}

fn floor(proof: &Proof, run: &Run, Floor { in_row, rows, zoom, .. }: Floor) -> AnyView {
    let is_over = run.winner.is_some();
    let room = in_row * rows - usize::from(!is_over);
    let tosses = &run.latest[run.latest.len().saturating_sub(room)..];
    let teams = &proof.teams[..run.teams];
    let gamblers: Vec<Vec<Gambler>> =
        teams.iter().map(|team| team.gamblers(tosses).collect()).collect();
    let flight =
        if run.length.unwrap_or(0).is_multiple_of(2) { "flying even" } else { "flying odd" };
    let column = |(place, &face): (usize, &Face)| {
        let member = |(player, team): (usize, &Team)| {
            let member = gamblers[player][place];
            let kind = match member.bust {
                true => "bust",
                false if member.right == team.word().letters() => "jackpot",
                false => "",
            };
            gambler(player, kind, brief(&team.purse(member)))
        };
        let matters = gamblers.iter().any(|team| team[..=place].iter().any(|it| !it.bust));
        let class = match matters {
            _ if place + 1 == tosses.len() => flight,
            true => "",
            false => "faded",
        };
        view! { <div class="column">{coin(face, class)}{teams.iter().enumerate().map(member).collect_view()}</div> }
    };
    let newcomers = (!is_over).then(|| {
        let waiting =
            (0..run.teams).map(|player| gambler(player, "newcomer", 1u64.into())).collect_view();
        view! { <div class="column"><span class="coin slot" />{waiting}</div> }
    });
    let columns = in_row.min(tosses.len() + usize::from(!is_over));
    view! {
        <div class="floor" role="img" aria-label=t!(msg::floor, tosses = letters(tosses))
            style=format!("--in-row:{columns};--zoom:{zoom:.3}")>
            {tosses.iter().enumerate().map(column).collect_view()}
            {newcomers}
        </div>
    }
    .into_any()
}

fn gambler(player: usize, kind: &str, purse: Text) -> AnyView {
    view! {
        <div class=format!("gambler {kind} {}", Tone::Player(player).class())>
            <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx=12 cy=7 r=5 /><path d="M3 23a9 9 0 0 1 18 0z" /></svg>
            {purse}
        </div>
    }
    .into_any()
}

/// What each team has staked, against what it holds.
fn accounts(proof: &Proof, run: &Run) -> AnyView {
    let staked = run.length.unwrap_or(0) as f64;
    let scale = to_float(proof.wait(0)).max(to_float(proof.wait(run.teams - 1))).max(staked);
    let label = if run.teams == 1 { t!(msg::staked) } else { t!(msg::each_staked) };
    let value = run.length.map_or_else(|| "?".into(), Text::from);
    let holdings = proof.teams[..run.teams].iter().map(|team| team.holdings(&run.latest).total);
    let held = holdings.zip(labels(proof)).enumerate().map(|(player, (held, word))| {
        Bar::new(
            t!(msg::holds, word),
            Tone::Player(player),
            to_float(&held) / scale,
            (&held).into(),
        )
    });
    let bars: Vec<Bar> =
        [Bar::new(label, Tone::Muted, staked / scale, value)].into_iter().chain(held).collect();
    view! { <Bars bars /> }.into_any()
}
