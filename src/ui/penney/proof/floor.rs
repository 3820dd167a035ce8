//! The gamblers under the tosses, each with his word and his purse.

use suckerbet::math::penney::Face;
use suckerbet::math::{Fraction, to_float};

use super::msg;
use crate::lesson::penney::proof::casino::{Floor, Purse, Row, WINDOW};
use crate::lesson::penney::proof::{NOBODY, Proof, Shown, Step};
use crate::text::coins::letters;
use crate::ui::penney::coins::{cell, coin};
use crate::ui::prelude::*;

/// A longer run of tosses shows only its end.
const MAX_COLUMNS: usize = 6;
/// How many of a gambler's coins are drawn past the last toss.
const OVERHANG: usize = 2;

/// A purse in a few signs, on one line.
pub fn amount(amount: &Fraction) -> Text {
    match amount.to_string() {
        exact if exact.len() <= 6 => exact.into(),
        _ => about(amount, if to_float(amount) < 1e5 { 4 } else { 2 }).classed("rough"),
    }
}

/// What a floor shows of its rows.
#[derive(Clone, Copy)]
enum Reveal {
    All,
    /// With each row's digit in the shift diagram.
    Digits,
    /// The reader is to find who is standing among the rows from this one on.
    AskedFrom(usize),
}

fn purse(purse: Option<&Purse>) -> AnyView {
    view! {
        <span class="purse">
            <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx=12 cy=7 r=5 /><path d="M3 23a9 9 0 0 1 18 0z" /></svg>
            <span class="bag"><i style:width=css_share(purse.map_or(0.0, |purse| purse.fill)) /></span>
            <b>{purse.map_or("?".into(), |purse| amount(&purse.amount))}</b>
        </span>
    }
    .into_any()
}

/// `hidden` is how many of the first tosses are out of view.
fn row(row: &Row, tosses: usize, hidden: usize, reveal: Reveal) -> AnyView {
    let Row { team, word, gambler, .. } = row;
    let asked = match reveal {
        Reveal::AskedFrom(first) if gambler.joined >= first => Some(Visit::current()),
        _ => None,
    };
    let letter = |(place, &face): (usize, &Face)| {
        let is_lit = if asked.is_some() {
            gambler.joined + place < tosses
        } else {
            !gambler.bust && place < gambler.right
        };
        let is_miss = asked.is_none() && gambler.bust && place == gambler.right;
        cell(coin(face, if is_lit { "" } else { "faded" }), is_miss.then_some(false))
    };
    let in_view = word
        .iter()
        .enumerate()
        .take((tosses - gambler.joined).max(1) + OVERHANG)
        .skip(hidden.saturating_sub(gambler.joined));
    let digit = matches!(reveal, Reveal::Digits)
        .then(|| view! { <span class="digit">{u8::from(!gambler.bust)}</span> });
    let inside = view! {
        <span class="cells" style=format!("--places:{}", if word.is_empty() { 0 } else { gambler.joined.saturating_sub(hidden) })>
            {in_view.map(letter).collect_view()}
            {word.is_empty().then(|| view! { <span class="hint">{t!(msg::the_rest)}</span> })}
        </span>
        {digit}
        {purse(asked.is_none().then_some(&row.purse))}
    };
    let class = format!("gambler {}", Tone::Player(*team).class());
    let joined = gambler.joined;
    match asked {
        Some(visit) => view! {
            <button type="button" class=class data-role="answer" aria-label=t!(msg::row, number = joined + 1)
                on:click=move |_| visit.run(Act::new().answer(joined))>{inside}</button>
        }
        .into_any(),
        None => view! { <div class=class class:bust=gambler.bust>{inside}</div> }.into_any(),
    }
}

struct Panel {
    tone: Tone,
    heading: Text,
    floor: Floor,
    /// Over the purses.
    unit: Text,
    foot: AnyView,
}

impl Panel {
    fn new(proof: &Proof, step: Step, winner: usize, floor: Floor) -> Self {
        let unit =
            if proof.counts_jackpots(step) { t!(msg::jackpots_held) } else { t!(msg::stakes_held) };
        let heading = t!(msg::when_wins, word = &proof.labels()[winner]);
        Self { tone: Tone::Player(winner), heading, floor, unit, foot: ().into_any() }
    }

    fn with_foot(self, foot: Text) -> Self {
        Self { foot: foot.into_any(), ..self }
    }

    fn draw(self, class: &str, reveal: Reveal, latest: &'static str) -> AnyView {
        let Floor { tosses, is_cut, rows } = &self.floor;
        let hidden = tosses.len().saturating_sub(MAX_COLUMNS);
        let toss = |(place, &face): (usize, &Face)| {
            cell(coin(face, if place + 1 == tosses.len() { latest } else { "" }), None)
        };
        view! {
            <div class=format!("casino {class} {}", self.tone.class())>
                <p class="heading" data-as="line">{self.heading}</p>
                <div class="tossed">
                    <span class="cells" class:cut={hidden > 0 || *is_cut} role="img" aria-label=t!(msg::floor, tosses = letters(tosses))>
                        {tosses.iter().enumerate().skip(hidden).map(toss).collect_view()}
                        {rows.last().is_some_and(|row| row.gambler.joined == tosses.len()).then(|| view! { <span class="next-toss">"?"</span> })}
                    </span>
                    <span class="hint">{self.unit}</span>
                </div>
                <div class="gamblers">{rows.iter().map(|it| row(it, tosses.len(), hidden, reveal)).collect_view()}</div>
                <div class="foot" data-as="line">{self.foot}</div>
            </div>
        }
        .into_any()
    }
}

/// Panels that share one size of coin, which fits so many rows under so many tosses.
fn panels(class: &str, rows: usize, tosses: usize, panels: Vec<AnyView>) -> AnyView {
    let columns = tosses.min(MAX_COLUMNS) + OVERHANG.min(tosses - 1);
    view! { <div class=format!("casinos {class}") style=format!("--rows:{rows};--columns:{columns}")>{panels}</div> }.into_any()
}

fn sum(proof: &Proof, winner: usize, step: Step) -> Text {
    t!(msg::holds, word = &proof.labels()[winner], held = amount(&proof.held(winner, winner, step)))
}

/// The first team, in a game of its own word.
pub fn running(proof: &Proof, step: Step, shown: &Shown) -> AnyView {
    // Of a game too long to play, only the ending is known.
    let is_unplayed = step != Step::Team && shown.length == 0 && !shown.standing.is_running;
    let is_ending = is_unplayed || shown.is_over && proof.word(0).letters() > WINDOW;
    let floor =
        if is_ending { proof.ending(0, &[0], step) } else { proof.running_floor(shown, step) };
    let held = proof.casino.teams[0]
        .holdings(if is_unplayed { proof.word(0).faces() } else { &shown.tosses })
        .total;
    let foot = match step {
        Step::Team if shown.length == 0 => "\u{a0}".into(),
        Step::Team => t!(msg::paid, count = shown.length),
        _ if is_unplayed => sum(proof, 0, step),
        _ => t!(msg::accounts, staked = shown.length, held = amount(&held)),
    };
    let heading = t!(msg::team_of, word = &proof.labels()[0]);
    let flight = if shown.length.is_multiple_of(2) { "flying even" } else { "flying odd" };
    let panel = Panel { heading, ..Panel::new(proof, step, 0, floor) }.with_foot(foot);
    panels("one", WINDOW, WINDOW, vec![panel.draw("", Reveal::All, flight)])
}

/// One team's last gamblers, when the first word has just won.
pub fn search(proof: &Proof, step: Step, live: Live<Proof>) -> AnyView {
    let team = usize::from(step == Step::Rivals);
    let tosses = proof.word(0).faces();
    let floor = if tosses.len() <= WINDOW {
        proof.floor(tosses, team, step)
    } else {
        proof.ending(0, &[0], step)
    };
    let rows = floor.rows.len();
    let panel = Panel::new(proof, step, 0, floor);
    let panel = if step == Step::Found {
        panel.with_foot(sum(proof, 0, step)).draw("", Reveal::Digits, "")
    } else {
        let foot = view! {
            <button type="button" class="button" data-role="answer" on:click=move |_| live.run(Act::new().answer(NOBODY))>{t!(msg::nobody)}</button>
        };
        Panel { foot: foot.into_any(), ..panel }.draw("", Reveal::AskedFrom(1 - team), "")
    };
    panels("one", rows, tosses.len(), vec![panel])
}

fn longest(proof: &Proof) -> usize {
    proof.word(0).letters().max(proof.word(1).letters())
}

/// Both teams' purses at each of the two endings. A phone shows as much as the step speaks of.
pub fn endings(proof: &Proof, step: Step) -> AnyView {
    let floors = [0, 1].map(|winner| proof.ending(winner, &[winner, 1 - winner], step));
    let rows = floors.iter().map(|floor| floor.rows.len()).max().unwrap_or(1);
    let panel = |(winner, floor): (usize, Floor)| {
        let [own, rival] = [winner, 1 - winner]
            .map(|team| amount(&proof.held(winner, team, step)).toned(Tone::Player(team)));
        let word = &proof.labels()[winner];
        let lead = match step {
            Step::Lead(asked) if asked <= winner => t!(msg::lead_asked, word),
            Step::Formula => t!(
                msg::lead_is,
                own,
                rival,
                lead = amount(&proof.lead(winner, step))
                    .named(&format!("lead:{}", winner + 1), &proof.casino.leads[winner])
            ),
            _ => t!(msg::lead_is, own, rival, lead = amount(&proof.lead(winner, step))),
        };
        let class = match step {
            Step::Lead(0) if winner == 1 => "waiting",
            Step::Lead(1) if winner == 0 => "folded",
            _ => "",
        };
        Panel::new(proof, step, winner, floor).with_foot(lead).draw(class, Reveal::All, "")
    };
    let class = match step {
        Step::Lead(_) => "two in-turn",
        Step::Subtract | Step::Fair | Step::Stakes => "two together",
        Step::Length => "two together worked",
        Step::Divide => "two above summed",
        _ => "two above",
    };
    panels(class, rows, longest(proof), floors.into_iter().enumerate().map(panel).collect())
}

/// Each word's own purses, which add up to its mean wait.
pub fn waits(proof: &Proof) -> AnyView {
    let floors = [0, 1].map(|word| proof.ending(word, &[word], Step::Waits));
    let rows = floors.iter().map(|floor| floor.rows.len()).max().unwrap_or(1);
    let panel = |(word, floor): (usize, Floor)| {
        let foot = t!(msg::mean_wait, wait = super::working::named_wait(proof, word));
        Panel::new(proof, Step::Waits, word, floor).with_foot(foot).draw("", Reveal::All, "")
    };
    panels(
        "two together",
        rows,
        longest(proof),
        floors.into_iter().enumerate().map(panel).collect(),
    )
}
