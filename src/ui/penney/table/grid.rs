//! The heat map: a grid that takes the focus as a whole, and is walked with the arrow keys.

use leptos::ev::{KeyboardEvent, MouseEvent};
use suckerbet::math::penney::Dominance;
use suckerbet::math::to_float;

use super::{Act, Measure, Model, Place, cells, msg};
use crate::ui::browser::target_within;
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

/// Below 1, so that a small lead already shows its colour.
const HEAT_CURVE: f64 = 0.75;

pub fn view(model: Model) -> AnyView {
    // As one string, since a thousand reactive cells could not keep up with a slider.
    let rows = move || {
        let measure = model.measure.get().ok()?;
        model.with(|table| Sheet::new(table, measure, model.act.get(), model.chosen.get()).html())
    };
    let pick = move |event: MouseEvent| {
        let id = target_within(&event, "td[id]").map(|cell| cell.id());
        id.and_then(|id| place_of(&id)).into_iter().for_each(|place| model.choose(place));
    };
    let walk = move |event: KeyboardEvent| {
        let (row, column) = model.chosen.get();
        let place = match event.key().as_str() {
            "ArrowUp" => (row.saturating_sub(1), column),
            "ArrowDown" => (row + 1, column),
            "ArrowLeft" => (row, column.saturating_sub(1)),
            "ArrowRight" => (row, column + 1),
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        model.choose(place);
    };
    let class = move || {
        format!("heat-map letters-{}", model.answer.get().map_or(0, |answer| answer.job.letters))
    };
    view! {
        <div class="scroll">
            <table class=class role="grid" tabindex="0" aria-label=t!(msg::title) on:click=pick on:keydown=walk
                aria-activedescendant=move || id_of(model.chosen.get()) inner_html=move || rows().unwrap_or_default() />
        </div>
    }
    .into_any()
}

fn id_of((row, column): Place) -> String {
    format!("cell-{row}-{column}")
}

fn place_of(id: &str) -> Option<Place> {
    let (row, column) = id.strip_prefix("cell-")?.split_once('-')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

struct Sheet<'a> {
    table: &'a Dominance,
    measure: Measure,
    act: Act,
    chosen: Place,
    fractions_fit: bool,
    /// The columns that the lesson points at; with none, all are shown alike.
    spotlight: Vec<usize>,
}

impl<'a> Sheet<'a> {
    fn new(table: &'a Dominance, measure: Measure, act: Act, chosen: Place) -> Self {
        let spotlight = match act {
            Act::Read | Act::OneColumn => vec![chosen.1],
            Act::AllColumns => Vec::new(),
            Act::Openings => table.best_openings(),
        };
        Self { table, measure, act, chosen, fractions_fit: cells::fractions_fit(table), spotlight }
    }

    fn html(&self) -> String {
        let names: Vec<String> =
            self.table.words().iter().map(|word| letters(word.faces()).markup()).collect();
        let heading = |(column, name): (usize, &String)| {
            let class = if self.spotlight.contains(&column) { "lit" } else { "" };
            format!("<th scope=\"col\" class=\"first {class}\"><span>{name}</span></th>")
        };
        let row = |(row, name): (usize, &String)| {
            let cells: String = (0..names.len()).map(|column| self.cell((row, column))).collect();
            format!("<tr><th scope=\"row\" class=\"second\">{name}</th>{cells}</tr>")
        };
        let unit = if self.fractions_fit || self.measure == Measure::Odds { "" } else { "%" };
        let headings: String = names.iter().enumerate().map(heading).collect();
        let rows: String = names.iter().enumerate().map(row).collect();
        format!("<thead><tr><td>{unit}</td>{headings}</tr></thead><tbody>{rows}</tbody>")
    }

    fn cell(&self, place @ (row, column): Place) -> String {
        let (id, is_chosen) = (id_of(place), place == self.chosen);
        if row == column {
            return format!("<td id=\"{id}\" aria-selected=\"{is_chosen}\" class=\"same\">·</td>");
        }
        let value = cells::value(self.table, self.measure, place);
        let shown = if self.fractions_fit {
            short(&value).markup()
        } else {
            escape(&cells::rough(&value, self.measure))
        };
        let lead = 2.0 * to_float(self.table.chance(row, column)) - 1.0;
        let tone = if lead > 0.0 { Tone::SECOND } else { Tone::FIRST }.class();
        let is_marked =
            self.act > Act::OneColumn || self.act == Act::OneColumn && column == self.chosen.1;
        let (best, star) = match is_marked && self.table.best_replies(column).contains(&row) {
            true => (" best", "<i>★</i>"),
            false => ("", ""),
        };
        let (b, a, heat) = (
            &self.table.words()[row],
            &self.table.words()[column],
            (lead.abs().powf(HEAT_CURVE) * 100.0).round() as u32,
        );
        format!(
            "<td id=\"{id}\" aria-selected=\"{is_chosen}\" class=\"{tone}{best}\" style=\"--heat:{heat}\">\
             <data data-name=\"cell:{b}:{a}\" value=\"{value}\">{shown}</data>{star}</td>"
        )
    }
}
