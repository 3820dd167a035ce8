//! Many draws: the table that fills in a row at a time, and the sum behind one of its cells.

use suckerbet::math::lab;

use crate::lesson::lab::naming::{tone_of, whole};
use crate::lesson::lab::table::{Entry, Shown};
use crate::lesson::lab::{ALL_ROWS, CELL, Lab, Step};
use crate::text::messages::lab_figures as msg;
use crate::ui::prelude::*;

/// A longer table shows so many rows at its top and at its foot.
const HEAD: usize = 3;
const FOOT: usize = 2;

pub fn draw(live: Live<Lab>, lab: &Lab, table: &lab::Table, step: Step) -> AnyView {
    let shown = Shown::new(lab, table);
    let rows = shown.rows.len();
    let filled = if let Step::Row(row) = step { row + 1 } else { rows };
    let is_filling = matches!(step, Step::Row(_) | Step::Rows);
    let picked = lab.cell.filter(|&place| place.0 < filled && shown.entry(place).is_some());
    let focus = picked.or_else(|| shown.telling_cell(filled - 1).filter(|_| is_filling));
    let explained = focus.and_then(|place| shown.entry(place));
    let feeds = |(row, column)| {
        let is_above = focus.is_some_and(|(below, _)| below == row + 1);
        is_above && explained.is_some_and(|it| it.cell.from.iter().any(|way| way.0 == Some(column)))
    };
    let button = |place: (usize, usize), entry: &Entry, is_named: bool| {
        let class = entry.outcome.map(|outcome| format!("marked {}", tone_of(outcome).class()));
        let name = match entry.outcome {
            Some(lab::Outcome::Value(value)) => whole(value),
            _ if is_named => entry.name.clone(),
            _ => entry.name.classed("unseen"),
        };
        let is_seen = is_named || matches!(entry.outcome, Some(lab::Outcome::Value(_)));
        let press = move |_| live.run(Act::new().set(CELL, format!("{}:{}", place.0, place.1)));
        view! {
            <button type="button" class=format!("{} {}", class.unwrap_or_default(), if feeds(place) { "feeds" } else { "" })
                aria-pressed=(focus == Some(place)).to_string() on:click=press>
                {Text::join([name, short(&entry.cell.chance)], if is_seen { ": " } else { " " })}
            </button>
        }
        .into_any()
    };
    let columns = shown.headings.len();
    let is_cut = rows > HEAD + FOOT + 1 && !lab.shows_all_rows;
    let row = |(index, entries): (usize, &Vec<Option<Entry>>)| {
        if is_cut && (HEAD..rows - FOOT).contains(&index) {
            let all = (filled == rows).then(|| view! {
                <button type="button" class="text-button unpictured" on:click=move |_| live.run(Act::new().switch(ALL_ROWS, true))>{t!(msg::all_rows, rows)}</button>
            });
            return (index == HEAD).then(|| view! { <tr class="gap"><th scope="row">"…"</th><td colspan=columns>{all}</td></tr> }.into_any());
        }
        let cell = |(column, entry): (usize, &Option<Entry>)| {
            let entry = entry.as_ref().filter(|_| index < filled);
            view! { <td>{entry.map(|entry| button((index, column), entry, column >= shown.states && shown.names_stops))}</td> }.into_any()
        };
        let last = |(at, entry)| button((index, columns + at), entry, true);
        let cells = match index + 1 == rows && !shown.finals.is_empty() {
            true => {
                let finals = (filled == rows)
                    .then(|| shown.finals.iter().enumerate().map(last).collect_view());
                view! { <td colspan=columns.max(1)><div class="finals">{finals}</div></td> }
                    .into_any()
            }
            false => entries.iter().enumerate().map(cell).collect_view().into_any(),
        };
        let name = Text::join([lab.naming.draw(), (index + 1).into()], "\u{a0}");
        Some(view! { <tr><th scope="row">{name}</th>{cells}</tr> }.into_any())
    };
    let heading = |heading: &Text| view! { <th scope="col">{heading.clone()}</th> }.into_any();
    view! {
        <div class="scroll lab-table" tabindex="0" role="group" aria-label=t!(msg::table) style=format!("--rows:{}", rows.min(HEAD + FOOT + 1))>
            <table>
                <thead><tr><th scope="col" class="topic">{shown.topic.clone()}</th>{shown.headings.iter().map(heading).collect_view()}</tr></thead>
                <tbody>{shown.rows.iter().enumerate().filter_map(row).collect_view()}</tbody>
            </table>
        </div>
        {(is_filling || explained.is_some()).then(|| view! { <div class="lab-sums"><p>{explained.map(Entry::sum)}</p></div> })}
    }
    .into_any()
}
