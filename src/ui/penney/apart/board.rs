//! The positions of the game, and the four ways on from one of them.

use suckerbet::math::penney::{Finish, TossPair, Word};

use super::msg;
use crate::lesson::penney::apart::{Apart, Model};
use crate::lesson::penney::variants::name_of;
use crate::ui::penney::coins::{coin, letters};
use crate::ui::prelude::*;

/// The letters that a word has spelled.
fn spelled(model: &Model, player: usize, count: usize) -> Text {
    let text =
        if count == 0 { "–".into() } else { letters(&model.words[player].faces()[..count]) };
    text.classed("word").toned(Tone::Player(player))
}

fn position_name(model: &Model, position: [usize; 2]) -> Text {
    Text::join([0, 1].map(|player| spelled(model, player, position[player])), " | ")
}

/// The first word's chance from a position.
fn value(model: &Model, position: [usize; 2]) -> Text {
    model.odds.split_from(position).map(|split| percent(&split.wins[0])).unwrap_or_default()
}

/// A row for each beginning of the first word, and a column for each of the second. With `pick`,
/// the cells hold their chances and can be pressed.
pub fn board(model: &Model, marked: Signal<[usize; 2]>, pick: Option<Live<Apart>>) -> AnyView {
    let [rows, columns] = model.words.each_ref().map(Word::letters);
    let cell = |position: [usize; 2]| {
        let is_marked = move || marked.get() == position;
        let inside = match pick {
            Some(pick) => view! {
                <button type="button" aria-pressed=move || is_marked().to_string()
                    on:click=move |_| pick.press(|story, _| story.pick(position))>
                    {value(model, position)}
                </button>
            }
            .into_any(),
            None if position == [0, 0] => t!(msg::start).into_any(),
            None => "?".into_any(),
        };
        view! { <td class:marked=is_marked>{inside}</td> }
    };
    let row = |row: usize| {
        let cells = (0..columns).map(|column| cell([row, column])).collect_view();
        view! { <tr><th scope="row">{spelled(model, 0, row)}</th>{cells}</tr> }
    };
    let heading = |column: usize| view! { <th scope="col">{spelled(model, 1, column)}</th> };
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=t!(msg::board)>
            <table class="positions" style=format!("--rows:{rows};--columns:{columns}")>
                <thead><tr><td class="hint">{t!(msg::spelled)}</td>{(0..columns).map(heading).collect_view()}</tr></thead>
                <tbody>{(0..rows).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// A position's equation, a term to a row.
pub fn equation(model: &Model, position: [usize; 2], is_solved: bool) -> AnyView {
    let row = |way: TossPair| {
        let (goal, worth) = match way.finish {
            Some(finish) => {
                let worth = usize::from(finish == Finish::Win(0));
                let name = name_of(finish, &model.names);
                (
                    if finish == Finish::Tie { name } else { t!(msg::wins, word = name) },
                    worth.into(),
                )
            }
            None if is_solved => (position_name(model, way.position), value(model, way.position)),
            None => (position_name(model, way.position), "?".into()),
        };
        let face = |player: usize| view! { <span class=Tone::Player(player).class()>{coin(way.faces[player], "")}</span> };
        view! {
            <tr>
                <th scope="row">{face(0)} {face(1)}</th>
                <td>"→ " {goal}</td>
                <td>{Text::from(&way.chance)} " · " {worth}</td>
            </tr>
        }
    };
    let sum =
        if is_solved { Text::join(["≈".into(), value(model, position)], "") } else { "?".into() };
    view! {
        <table class="data-table four-ways">
            <tbody>{model.ways_from(position).into_iter().map(row).collect_view()}</tbody>
            <tfoot><tr><th scope="row" colspan="2">{t!(msg::sum, word = &model.names[0])}</th><td><b>{sum}</b></td></tr></tfoot>
        </table>
    }
    .into_any()
}
