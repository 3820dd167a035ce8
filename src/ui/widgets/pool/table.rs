//! The pasted sheet: a choice above each column, a tick before each row, and how the row was read.

use std::sync::Arc;

use leptos::prelude::*;

use super::msg;
use super::select::Select;
use crate::lesson::pool::import::{Import, Role};
use crate::lesson::pool::reading::{Reading, Row};
use crate::lesson::pool::sheet::{Sheet, at};
use crate::lesson::pool::wording::shortened;
use crate::text::{Text, Tone, t};
use crate::ui::reactive::remount;
use crate::ui::widgets::Button;

/// A longer sheet shows its beginning and its last rows, until the rest is asked for.
const FIRST_ROWS: usize = 60;
const LAST_ROWS: usize = 3;

#[component]
pub fn SheetTable(
    import: RwSignal<Import>,
    reading: Memo<Reading>,
    labels: Signal<[Text; 2]>,
) -> impl IntoView {
    let sheet = Memo::new(move |_| import.read().sheet.clone());
    let is_whole = RwSignal::new(false);
    let table = move |(sheet, shows_all): (Arc<Sheet>, bool)| {
        let columns = sheet.columns();
        let count = sheet.rows.len();
        let is_cut = !shows_all && count > FIRST_ROWS + LAST_ROWS;
        let (head, tail) =
            if is_cut { (0..FIRST_ROWS, count - LAST_ROWS..count) } else { (0..count, 0..0) };
        let row = |row| row_view(import, reading, &sheet, &columns, row);
        let span = columns.len() + 2;
        let gap = is_cut.then(|| view! {
            <tr><td colspan=span><Button label=t!(msg::all_rows, rows = count) press=move || is_whole.set(true) /></td></tr>
        });
        view! {
            <table class="data-table pool-sheet">
                <thead>
                    <tr>
                        <th scope="col">{t!(msg::row)}</th>
                        {columns.iter().map(|&column| role_choice(import, &labels.get(), column)).collect_view()}
                        <th scope="col">{t!(msg::read_as)}</th>
                    </tr>
                </thead>
                <tbody>{head.map(row).collect_view()} {gap} {tail.map(row).collect_view()}</tbody>
            </table>
        }
        .into_any()
    };
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=t!(msg::table)>
            {remount(move || (sheet.get(), is_whole.get()), table)}
        </div>
    }
}

fn role_choice(import: RwSignal<Import>, labels: &[Text; 2], column: usize) -> AnyView {
    let role = move || import.read().role(column);
    let options = Role::ALL.map(|role| role.name(labels)).to_vec();
    view! {
        <th scope="col" class:used=move || role() != Role::Nothing>
            <Select label=t!(msg::column, number = column + 1) options
                chosen=move || Role::ALL.iter().position(|&it| it == role()).unwrap_or(0)
                choose=move |index: usize| import.write().set_role(column, Role::ALL[index]) />
        </th>
    }
    .into_any()
}

fn row_view(
    import: RwSignal<Import>,
    reading: Memo<Reading>,
    sheet: &Sheet,
    columns: &[usize],
    row: usize,
) -> AnyView {
    let state = Memo::new(move |_| reading.read().rows.get(row).copied().unwrap_or(Row::Unread));
    let cell = |&column: &usize| {
        let text = shortened(&at(&sheet.rows[row], column).text);
        view! { <td class:used=move || import.read().role(column) != Role::Nothing>{text}</td> }
    };
    let result = move || match state.get() {
        Row::Wins(wins) => {
            Text::join([0, 1].map(|side| Text::from(wins[side]).toned(Tone::Player(side))), " : ")
        }
        Row::Doubtful(_) => "?".into(),
        Row::Empty => "–".into(),
        Row::LeftOut | Row::Unread => Text::default(),
    };
    view! {
        <tr class:left-out=move || state.get() == Row::LeftOut class:doubtful=move || matches!(state.get(), Row::Doubtful(_))>
            <th scope="row">
                <label class="toggle">
                    <input type="checkbox" aria-label=t!(msg::count_row, number = sheet.lines[row])
                        prop:checked=move || state.get() != Row::LeftOut
                        on:change=move |event| import.write().keep(row, event_target_checked(&event)) />
                    {sheet.lines[row]}
                </label>
            </th>
            {columns.iter().map(cell).collect_view()}
            <td>{result}</td>
        </tr>
    }
    .into_any()
}
