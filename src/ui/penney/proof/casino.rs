//! The tosses, with the gambler who joined at each of them standing under it.

use suckerbet::math::penney::{Face, Gambler, Proof, Session, Team};
use suckerbet::math::{Fraction, to_float};

use super::run::Run;
use super::{Act, Model, both_words, msg};
use crate::ui::penney::bars::{Bar, bars};
use crate::ui::penney::coins::{coin, letters};
use crate::ui::prelude::*;

/// A column at its smallest, as in the style sheet.
const COLUMN: f64 = 44.0;
const COIN_HEIGHT: f64 = 44.0;
const GAMBLER_HEIGHT: f64 = 62.0;
const MAX_ZOOM: f64 = 1.4;
/// The floor is only enlarged while this many columns still fit.
const WIDE_FLOOR: f64 = 12.0;
/// A longer word's ladder shows only its first rungs and its last.
const RUNGS: usize = 4;

pub fn view(model: Model) -> AnyView {
    let has_run = Memo::new(move |_| model.runs.shown().is_some());
    let teams = move || if model.act.get() == Act::Together { 2 } else { 1 };
    let plan = move |size: Size| Some(Plan::new(model.proof.read().as_ref()?, teams(), size));
    let min_height =
        move |width: f64| plan(Size { width, height: 0.0 }).map_or(0.0, |plan| plan.height);
    let draw = move |size: Size| match (&*model.proof.read(), model.runs.shown(), plan(size)) {
        (Some(proof), Some(run), Some(plan)) => floor(proof, &run, &plan),
        _ => ().into_any(),
    };
    let rules = move || {
        model.proof.read().as_ref().filter(|_| teams() == 1).map(|proof| ladder(&proof.teams[0]))
    };
    let accounts = move || Some(accounts(model.proof.read().as_ref()?, &model.runs.shown()?));
    let can_repeat = move || {
        model.act.get() >= Act::Alone && model.runs.shown().is_some_and(|run| run.length.is_some())
    };
    view! {
        {rules}
        <Canvas min_height draw />
        {move || if has_run.get() { accounts.into_any() } else { model.runs.ending.absence() }}
        <div hidden=move || !can_repeat()><Button label=t!(msg::another_game) press=move || model.runs.play_another() /></div>
    }
    .into_any()
}

/// Room for every gambler who could still be betting, and for the next one.
struct Plan {
    in_row: usize,
    rows: usize,
    height: f64,
    zoom: f64,
}

impl Plan {
    fn new(proof: &Proof, teams: usize, room: Size) -> Self {
        let needed =
            1 + proof.teams[..teams].iter().map(|team| team.word().letters()).max().unwrap_or(0);
        let row = COIN_HEIGHT + teams as f64 * GAMBLER_HEIGHT;
        let widest = room.width / COLUMN / WIDE_FLOOR.max(needed as f64);
        let zoom = widest.min(room.height / row).clamp(1.0, MAX_ZOOM);
        let in_row = ((room.width / COLUMN / zoom + 1e-6) as usize).max(2);
        let rows = needed.div_ceil(in_row);
        Self { in_row, rows, height: rows as f64 * row, zoom }
    }
}

/// A purse in a few signs.
fn brief(amount: &Fraction) -> Text {
    if *amount.numer() < 10_000.into() {
        short(amount)
    } else {
        decimal(amount, 2).classed("rough")
    }
}

/// How one gambler's stake grows with each right letter.
fn ladder(team: &Team) -> AnyView {
    let count = team.word().letters();
    let rung = |(right, &face): (usize, &Face)| {
        let gap = (count > RUNGS && right + 1 == count).then_some("… ");
        (right + 1 < RUNGS || right + 1 == count).then(|| view! { <span>{gap}{coin(face, "")}"→"<b>{brief(&team.winnings()[right + 1])}</b></span> })
    };
    view! { <p class="ladder"><span>{t!(msg::stake)}</span>{team.word().faces().iter().enumerate().map(rung).collect_view()}</p> }
        .into_any()
}

fn floor(proof: &Proof, run: &Run, &Plan { in_row, rows, zoom, .. }: &Plan) -> AnyView {
    let is_over = run.winner.is_some();
    let tosses =
        &run.latest[run.latest.len().saturating_sub(in_row * rows - usize::from(!is_over))..];
    let teams = &proof.teams[..run.teams];
    let gamblers: Vec<Vec<Gambler>> =
        teams.iter().map(|team| team.gamblers(tosses).collect()).collect();
    let flight =
        if run.length.unwrap_or(0).is_multiple_of(2) { "flying even" } else { "flying odd" };
    let column = |(place, &face): (usize, &Face)| {
        let member = |(player, team): (usize, &Team)| {
            let gambler = gamblers[player][place];
            let kind = match gambler.bust {
                true => "bust",
                false if gambler.right == team.word().letters() => "jackpot",
                false => "",
            };
            figure(player, kind, brief(&team.purse(gambler)))
        };
        let class =
            match gamblers.iter().any(|team| team[..=place].iter().any(|gambler| !gambler.bust)) {
                _ if place + 1 == tosses.len() => flight,
                true => "",
                false => "faded",
            };
        view! { <div class="column">{coin(face, class)}{teams.iter().enumerate().map(member).collect_view()}</div> }
    };
    let newcomers = (!is_over).then(|| {
        let waiting =
            (0..run.teams).map(|player| figure(player, "newcomer", 1u64.into())).collect_view();
        view! { <div class="column"><span class="coin slot" />{waiting}</div> }
    });
    view! {
        <div class="floor" role="img" aria-label=t!(msg::floor, tosses = letters(tosses))
            style=format!("--in-row:{in_row};font-size:{}", rem(16.0 * zoom))>
            {tosses.iter().enumerate().map(column).collect_view()}
            {newcomers}
        </div>
    }
    .into_any()
}

fn figure(player: usize, kind: &str, purse: Text) -> AnyView {
    view! {
        <div class=format!("gambler {kind} {}", Tone::Player(player).class())>
            <svg viewBox="0 0 24 24"><circle cx=12 cy=7 r=5 /><path d="M3 23a9 9 0 0 1 18 0z" /></svg>
            {purse}
        </div>
    }
    .into_any()
}

/// What each team has staked, against what it holds.
fn accounts(proof: &Proof, run: &Run) -> AnyView {
    let held = proof.teams[..run.teams].iter().map(|team| team.holdings(&run.latest));
    let staked = run.length.unwrap_or(0) as f64;
    let scale = to_float(proof.wait(0)).max(to_float(proof.wait(run.teams - 1))).max(staked);
    let label = if run.teams == 1 { t!(msg::staked) } else { t!(msg::each_staked) };
    let value = run.length.map_or_else(|| "?".into(), Text::from);
    let mut rows = vec![Bar { label, tone: Tone::Muted, length: staked / scale, value }];
    rows.extend(held.zip(both_words(proof)).enumerate().map(|(player, (held, word))| Bar {
        label: t!(msg::holds, word),
        tone: Tone::Player(player),
        length: to_float(&held.total) / scale,
        value: (&held.total).into(),
    }));
    bars(Text::default(), rows)
}

/// The state of the game, in words.
pub fn report(proof: &Proof, run: &Run) -> Text {
    let words = both_words(proof);
    match (run.length, run.winner) {
        (None, _) => {
            let mean = if run.teams == 1 { proof.wait(0) } else { &proof.length };
            t!(
                msg::tell_too_long,
                mean = decimal(mean, 3),
                limit = Session::MAX_EXPECTED_TOSSES,
                word = &words[0]
            )
        }
        (Some(length), Some(0)) if run.teams == 1 => {
            t!(msg::tell_alone, word = &words[0], length, held = proof.wait(0))
        }
        (Some(length), Some(winner)) => t!(msg::tell_together, word = &words[winner], length),
        (Some(toss), None) => {
            let betting =
                proof.teams[..run.teams].iter().map(|team| team.holdings(&run.latest).purses.len());
            match betting.sum::<usize>() {
                0 => t!(msg::tell_all_bust, toss),
                count => t!(msg::tell_betting, toss, count),
            }
        }
    }
}
