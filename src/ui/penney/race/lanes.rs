//! A lane for each word: its share of the games played, its exact chance, and its mean wait.

use suckerbet::math::{Fraction, to_float};

use super::msg;
use crate::lesson::penney::race::{OwnRace, Step};
use crate::ui::penney::coins::{die_face, spelled};
use crate::ui::prelude::*;

/// With more words than this, the lanes are narrow.
const ROOMY_LANES: usize = 4;
/// A longer word is written in letters, not laid out in coins or dice.
const SHORT_WORD: usize = 5;
/// With a larger denominator, a chance is too wide to stand beside its percentage.
const SHORT_DENOMINATOR: u32 = 9999;

/// A word as coins or dice.
fn tokens(story: &OwnRace, player: usize) -> AnyView {
    let (die, faces) = (story.race().die(), story.race().words()[player].faces());
    let tokens = faces.iter().map(|&face| die_face(die, face, "")).collect_view();
    view! { <span class="coins" role="img" aria-label=spelled(die, faces)>{tokens}</span> }
        .into_any()
}

/// The words at the start.
pub fn entrants(story: &OwnRace) -> AnyView {
    let entrant = |player: usize| {
        let letters = format!("--letters:{}", story.race().words()[player].letters());
        view! { <li class=Tone::Player(player).class() style=letters>{tokens(story, player)}</li> }
    };
    let class = if story.players().len() > ROOMY_LANES { "entrants crowded" } else { "entrants" };
    let count = format!("--lanes:{}", story.players().len());
    view! { <ol class=class style=count>{story.players().map(entrant).collect_view()}</ol> }
        .into_any()
}

/// The answer for a word with no rival, whose wait is the whole game.
pub fn alone(story: &OwnRace) -> AnyView {
    let solution = &story.solution;
    let win = &solution.chances[0];
    let wait = Text::from(&solution.length)
        .named("wait:1", &solution.waits[0])
        .named("length", &solution.length);
    view! {
        {entrants(story)}
        <p class="lone-wait">{wait}</p>
        <p class="hint lone-note">{t!(msg::lone_wait, chance = percent(win).named("win:1", win))}</p>
    }
    .into_any()
}

pub fn lanes(story: &OwnRace, step: Step, wins: &[u64]) -> AnyView {
    let solution = &story.solution;
    let shows_chances = step >= Step::Chances;
    let shows_waits = step >= Step::Waits;
    let played = wins.iter().sum::<u64>();
    let is_crowded = story.players().len() > ROOMY_LANES || step == Step::Yours && story.can_bend();
    let has_short_words = story.race().words().iter().all(|word| word.letters() <= SHORT_WORD);
    let is_long = !has_short_words || !solution.chances.iter().all(is_short);
    // A narrow lane has no height for a stacked fraction.
    let number = |result: &str, value: &Fraction| {
        let is_flat = is_crowded && !value.is_integer() && is_short(value);
        if is_flat { Text::from(value.to_string()) } else { value.into() }.named(result, value)
    };
    let lane = |player: usize| {
        let (tone, win) = (Tone::Player(player), &solution.chances[player]);
        let exact = shows_chances.then(|| to_float(win));
        let won = wins.get(player).copied().unwrap_or(0);
        let share = won as f64 / played.max(1) as f64;
        let win = shows_chances.then(|| {
            let fraction = number(&format!("win:{}", player + 1), win);
            Text::join([fraction, percent(win).classed("percent")], " ").classed("chance")
        });
        let wait =
            shows_waits.then(|| number(&format!("wait:{}", player + 1), &solution.waits[player]));
        let word = match has_short_words && !is_crowded {
            true => tokens(story, player),
            false => story.name(player).into_any(),
        };
        let lane = view! { <td><div><span class="won">{Text::from(won)}</span> <Meter share tone exact /></div></td> };
        let row = view! {
            <tr>
                <th scope="row">{word}</th>
                {Holder::new("lane", lane)}
                {[win, wait].into_iter().flatten().map(|value| view! { <td>{value}</td> }).collect_view()}
            </tr>
        };
        Holder::new(tone.class(), row)
    };
    let headings = [
        Some(t!(msg::word)),
        Some(t!(msg::won)),
        shows_chances.then(|| t!(msg::chance)),
        shows_waits.then(|| t!(msg::wait)),
    ];
    let heading = |heading: Text| view! { <th scope="col">{heading}</th> };
    let length = shows_waits.then(|| t!(msg::length, length = number("length", &solution.length)));
    let count = format!("--lanes:{}", story.players().len());
    let table = view! {
        <table>
            <thead><tr>{headings.into_iter().flatten().map(heading).collect_view()}</tr></thead>
            <tbody>{story.players().map(lane).collect_view()}</tbody>
        </table>
    };
    let lanes = view! {
        <div>{Holder::new("data-table", table)} {length.map(|length| view! { <p class="hint">{length}</p> })}</div>
    };
    let crowded = if is_crowded { "crowded" } else { "" };
    let long = if is_long { "long" } else { "" };
    Holder::new(format!("lanes {crowded} {long}"), lanes).styled(count).into_any()
}

fn is_short(value: &Fraction) -> bool {
    *value.denom() <= SHORT_DENOMINATOR.into()
}
