//! A lane for each word: its share of the games played, its exact chance, and its mean wait.

use suckerbet::math::{Fraction, to_float};

use super::{Model, Step, msg};
use crate::ui::penney::coins::{die_face, spelled};
use crate::ui::prelude::*;

/// With more words than this, the lanes are narrow.
const ROOMY_LANES: usize = 4;
/// Past this many letters, or this denominator, a chance has its percentage under it.
const SHORT_WORD: usize = 5;
const SHORT_DENOMINATOR: u32 = 9999;

/// The words at the start, as coins or dice.
pub fn entrants(model: &Model) -> AnyView {
    let die = model.race.die();
    let entrant = |player: usize| {
        let faces = model.race.words()[player].faces();
        view! {
            <li class=Tone::Player(player).class() style=format!("--letters:{}", faces.len())>
                <span class="coins" role="img" aria-label=spelled(die, faces)>
                    {faces.iter().map(|&face| die_face(die, face, "")).collect_view()}
                </span>
            </li>
        }
    };
    let is_crowded = model.players().len() > ROOMY_LANES;
    view! { <ol class="entrants" class:crowded=is_crowded>{model.players().map(entrant).collect_view()}</ol> }
        .into_any()
}

/// The answer for a word with no rival, whose wait is the whole game.
pub fn alone(model: &Model) -> AnyView {
    let solution = &model.solution;
    let win = &solution.chances[0];
    let wait = tosses("wait:1", &solution.waits[0]).named("length", &solution.length);
    view! {
        {entrants(model)}
        <p class="lone-wait">{wait}</p>
        <p class="hint lone-note">{t!(msg::lone_wait, chance = percent(win).named("win:1", win))}</p>
    }
    .into_any()
}

pub fn lanes(model: &Model, step: Step, wins: &[u64]) -> AnyView {
    let solution = &model.solution;
    let shows_chances = step >= Step::Chances;
    let shows_waits = step >= Step::Waits;
    let played = wins.iter().sum::<u64>();
    let lane = |player: usize| {
        let number = player + 1;
        let tone = Tone::Player(player);
        let exact = shows_chances.then(|| to_float(&solution.chances[player]));
        let won = wins.get(player).copied().unwrap_or(0);
        let share = won as f64 / played.max(1) as f64;
        let win = &solution.chances[player];
        let win = shows_chances.then(|| chance(win).named(&format!("win:{number}"), win));
        let wait = shows_waits.then(|| tosses(&format!("wait:{number}"), &solution.waits[player]));
        view! {
            <tr class=tone.class()>
                <th scope="row">{model.name(player)}</th>
                <td class="lane"><div><span class="won">{Text::from(won)}</span> <Meter share tone exact /></div></td>
                {[win, wait].into_iter().flatten().map(|value| view! { <td>{value}</td> }).collect_view()}
            </tr>
        }
    };
    let headings = [
        Some(t!(msg::word)),
        Some(t!(msg::won)),
        shows_chances.then(|| t!(msg::chance)),
        shows_waits.then(|| t!(msg::wait)),
    ];
    let heading = |heading: Text| view! { <th scope="col">{heading}</th> };
    let length = shows_waits.then(|| t!(msg::length, length = tosses("length", &solution.length)));
    let is_crowded = model.players().len() > ROOMY_LANES || step == Step::Yours;
    let is_long = model.race.words().iter().any(|word| word.letters() > SHORT_WORD)
        || solution.chances.iter().any(|chance| *chance.denom() > SHORT_DENOMINATOR.into());
    view! {
        <div class="lanes" class:crowded=is_crowded class:long=is_long>
            <table class="data-table">
                <thead><tr>{headings.into_iter().flatten().map(heading).collect_view()}</tr></thead>
                <tbody>{model.players().map(lane).collect_view()}</tbody>
            </table>
            {length.map(|length| view! { <p class="hint">{length}</p> })}
        </div>
    }
    .into_any()
}

fn tosses(result: &str, mean: &Fraction) -> Text {
    Text::from(mean).named(result, mean)
}

pub fn table(model: &Model, wins: &[u64]) -> Table {
    let row = |player: usize| {
        vec![
            Cell::Words(spelled(model.race.die(), model.race.words()[player].faces())),
            Cell::Exact(model.solution.chances[player].clone()),
            Cell::Exact(model.solution.waits[player].clone()),
            Cell::Count(wins.get(player).copied().unwrap_or(0)),
        ]
    };
    let columns = vec![t!(msg::word), t!(msg::chance), t!(msg::wait), t!(msg::won)];
    Table { columns, rows: model.players().map(row).collect() }
}
