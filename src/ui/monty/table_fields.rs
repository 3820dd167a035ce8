//! A host of the student's own, as a table of nine fields.

use suckerbet::math::Probability;
use suckerbet::math::monty::{Door, Doors};

use crate::lesson::monty::doors::number;
use crate::text::messages::monty::hosts as msg;
use crate::ui::prelude::*;

/// The signs that divide a link's lists, and the wide twins that stand for them inside an item.
/// The number reader takes a twin for the sign itself.
const TWINS: [(&str, &str); 2] = [(",", "，"), (";", "；")];

/// A narrow field for a chance that is one part of a key.
pub fn chance_input(
    label: Signal<Text>,
    text: Signal<String>,
    set: Callback<(String,)>,
) -> AnyView {
    const MAX_CHARACTERS: usize = 60;
    let shown =
        move || TWINS.iter().fold(text.get(), |text, (sign, twin)| text.replace(twin, sign));
    let edit = move |event| {
        let typed = event_target_value(&event);
        set.run((TWINS.iter().fold(typed, |text, (sign, twin)| text.replace(sign, twin)),));
    };
    let is_bad = move || text.read().parse::<Probability>().is_err().to_string();
    view! {
        <input type="text" autocomplete="off" spellcheck="false" maxlength=MAX_CHARACTERS
            aria-label=move || label.read().plain() aria-invalid=is_bad prop:value=shown on:input=edit />
    }
    .into_any()
}

/// The nine cells, whatever shape the link's table has.
fn cells(table: &str) -> [[String; 3]; 3] {
    let cell = |row, column| table.split(';').nth(row)?.split(',').nth(column);
    [0, 1, 2].map(|row| [0, 1, 2].map(|column| cell(row, column).unwrap_or_default().to_owned()))
}

#[component]
pub fn TableFields(param: Param, pick: Signal<Door>) -> impl IntoView {
    let action = move |column: usize| match Doors::first(3).except(pick.get()).iter().nth(column) {
        Some(door) => t!(msg::opens_door, door = number(door)),
        None => t!(msg::makes_no_offer),
    };
    let row = move |car: Door| {
        let heading = move || t!(msg::car_behind, door = number(car));
        let field = move |column: usize| {
            let set = move |(text,): (String,)| {
                let mut table = cells(&param.text());
                table[car.index()][column] = text;
                param.set(table.map(|row| row.join(",")).join(";"));
            };
            let label = Signal::derive(move || Text::join([heading(), action(column)], ": "));
            let text = Signal::derive(move || cells(&param.text())[car.index()][column].clone());
            view! { <td>{chance_input(label, text, Callback::new(set))}</td> }
        };
        view! { <tr><th scope="row">{heading()}</th>{[0, 1, 2].map(field)}</tr> }
    };
    let heading = move |column: usize| view! { <th scope="col">{move || action(column)}</th> };
    view! {
        <table class="host-table">
            <thead><tr><td />{[0, 1, 2].map(heading)}</tr></thead>
            <tbody>{Doors::first(3).iter().map(row).collect_view()}</tbody>
        </table>
    }
}
