//! Every line against every layout, on screen and as CSV.

use suckerbet::math::bridge::{LineTable, NamedLine, Seat};

use super::model::{Model, Opened, TABLE, letter, name, wins, won};
use super::{Keys, msg};
use crate::ui::bridge::cards::{holding_text, seat_name};
use crate::ui::bridge::places::{place_cells, place_columns};
use crate::ui::bridge::tiles::mark;
use crate::ui::prelude::*;

/// A square is a short cut for a pointer. The list of lines leads a finger or a keyboard to the same tricks.
pub fn view(model: &Model, keys: Keys) -> AnyView {
    let heads = TABLE
        .layouts()
        .iter()
        .map(|layout| view! { <th scope="col">{holding_text(layout.west)}</th> });
    let row = |line: NamedLine| {
        let square = |layout: usize| {
            let is_won = wins(line, layout);
            let open = move |_| keys.open(Opened { line, layout: Some(layout) });
            view! { <td class="square" class:won=is_won on:click=open>{mark(is_won)}</td> }
        };
        let is_best = model.best.contains(&line);
        view! {
            <tr class:best=is_best>
                <th scope="row">{letter(line)}</th>
                {(0..TABLE.layouts().len()).map(square).collect_view()}
                <td>{percent(model.chance(line))}</td>
            </tr>
        }
    };
    view! {
        <table class="matrix">
            <thead><tr><td /> {heads.collect_view()} <th scope="col"><span class="unseen">{t!(msg::chance)}</span></th></tr></thead>
            <tbody>{NamedLine::ALL.map(row)}</tbody>
        </table>
    }
    .into_any()
}

pub fn csv(model: &Model) -> Table {
    let hands = LineTable::hearts().spelled_out().map(|cards| Cell::Words(holding_text(cards)));
    let row = |line: NamedLine| {
        let won =
            Text::join(won(line).map(|layout| holding_text(TABLE.layouts()[layout].west)), " ");
        let own =
            [Cell::Words(name(line)), Cell::Words(won), Cell::Exact(model.chance(line).clone())];
        [&hands[..], &place_cells(model.vacant), &own].concat()
    };
    let own = [t!(msg::line), t!(msg::layouts_won), t!(msg::chance)];
    let columns = [&[Seat::North, Seat::South].map(seat_name)[..], &place_columns(), &own].concat();
    Table { columns, rows: NamedLine::ALL.map(row).into() }
}
