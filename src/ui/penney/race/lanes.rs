//! A lane for each word: its exact chance, its share of the games played, and its mean wait.

use suckerbet::math::penney::{Race, Solution};
use suckerbet::math::{Fraction, to_float};

use super::{Act, Model, msg, name};
use crate::ui::penney::bars::css_share;
use crate::ui::penney::coins::{die_face, spelled};
use crate::ui::penney::words::MAX_TAPPED_LETTERS;
use crate::ui::prelude::*;

const ROOMY_LANES: usize = 4;
/// From this length, or this denominator, a word stands on a line of its own on a phone.
const LONG_WORD: usize = 5;
const LONG_DENOMINATOR: u32 = 1000;

pub fn view(model: Model) -> AnyView {
    // Apart from the rest, so that a game in progress redraws only the bars.
    let wins = Memo::new(move |_| model.dealer.wins());
    let is_revealed = Memo::new(move |_| model.act.get() > Act::Guess);
    let draw = move || {
        let answer = model.solution.get()?;
        let (race, solution) = (&answer.job, is_revealed.get().then_some(&*answer.output));
        let lanes = (0..race.words().len()).map(|player| lane(race, solution, player, wins));
        let is_crowded = race.words().len() > ROOMY_LANES;
        let is_long = race.words().iter().any(|word| word.letters() >= LONG_WORD)
            || answer
                .output
                .chances
                .iter()
                .chain(&answer.output.waits)
                .any(|value| *value.denom() >= LONG_DENOMINATOR.into());
        let headings = [t!(msg::word), t!(msg::won), t!(msg::chance), t!(msg::wait)];
        let length = solution.map_or_else(unknown, |solution| mean("length", &solution.length));
        Some(view! {
            <table class="lanes" class:crowded=is_crowded class:long=is_long>
                <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
                <tbody>{lanes.collect_view()}</tbody>
            </table>
            <p class="mean-length">{t!(msg::length, length)}</p>
        })
    };
    draw.into_any()
}

fn unknown() -> Text {
    "?".into()
}

/// A number of tosses, and if it is a short fraction, its decimal too.
fn mean(result: &str, tosses: &Fraction) -> Text {
    let is_short_fraction = !tosses.is_integer() && *tosses.numer() < 1_000_000.into();
    let about = is_short_fraction.then(|| decimal(tosses, 3).classed("about"));
    Text::join([Text::from(tosses).named(result, tosses)].into_iter().chain(about), "")
}

fn lane(race: &Race, solution: Option<&Solution>, player: usize, wins: Memo<Vec<u64>>) -> AnyView {
    let number = player + 1;
    let exact = solution.map(|solution| &solution.chances[player]);
    let win = exact.map_or_else(unknown, |win| chance(win).named(&format!("win:{number}"), win));
    let wait = solution.map(|solution| mean(&format!("wait:{number}"), &solution.waits[player]));
    let outline = format!("width:{}", css_share(exact.map_or(0.0, to_float)));
    let won = move || wins.read().get(player).copied().unwrap_or(0);
    let played = move || wins.read().iter().sum::<u64>();
    let sample = move || format!("width:{}", css_share(won() as f64 / played().max(1) as f64));
    view! {
        <tr class=Tone::Player(player).class()>
            <th scope="row"><div><span class="lane-number">{number}</span>{word(race, player)}</div></th>
            <td class="lane">
                <div>
                    <span class="track">
                        <span class="sample" style=sample />
                        <span class="theory" hidden=exact.is_none() style=outline />
                    </span>
                    <span class="won">{move || (played() != 0).then(won)}</span>
                </div>
            </td>
            <td>{win}</td>
            <td>{wait.unwrap_or_else(unknown)}</td>
        </tr>
    }
    .into_any()
}

/// As coins or dice while they fit, and otherwise in letters.
fn word(race: &Race, player: usize) -> AnyView {
    if race.words().iter().any(|word| word.letters() > MAX_TAPPED_LETTERS) {
        return name(race, player).into_any();
    }
    let faces = race.words()[player].faces();
    let row = faces.iter().map(|&face| die_face(race.die(), face, "")).collect_view();
    view! { <span class="coins" role="img" aria-label=spelled(race.die(), faces)>{row}</span> }
        .into_any()
}

pub fn table(model: Model) -> Option<Table> {
    let (answer, wins) = (model.solution.get()?, model.dealer.wins());
    let row = |player: usize| {
        vec![
            Cell::Words(name(&answer.job, player)),
            Cell::Exact(answer.output.chances[player].clone()),
            Cell::Exact(answer.output.waits[player].clone()),
            Cell::Count(wins.get(player).copied().unwrap_or(0)),
        ]
    };
    let columns = vec![t!(msg::word), t!(msg::chance), t!(msg::wait), t!(msg::won)];
    Some(Table { columns, rows: (0..answer.job.words().len()).map(row).collect() })
}
