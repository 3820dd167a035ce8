//! Every line against every layout.

use suckerbet::math::bridge::NamedLine;

use super::msg;
use crate::lesson::bridge::lines::model::{Model, Opened, TABLE, letter, wins};
use crate::ui::bridge::cards::holding_text;
use crate::ui::bridge::tiles::mark;
use crate::ui::prelude::*;

/// A square is a short cut for a pointer. The list of lines leads a finger or a keyboard to the same tricks.
pub fn view(model: &Model) -> AnyView {
    let visit = Visit::current();
    let heads = TABLE
        .layouts()
        .iter()
        .map(|layout| view! { <th scope="col">{holding_text(layout.west)}</th> });
    let row = |line: NamedLine| {
        let square = |layout: usize| {
            let is_won = wins(line, layout);
            let open = move |_| visit.run(Opened { line, layout: Some(layout) }.open());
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
