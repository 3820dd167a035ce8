//! The heat map. At the last step it takes the focus as a whole, and the arrow keys walk it.

use leptos::ev::{KeyboardEvent, MouseEvent};
use suckerbet::math::to_float;

use super::cells::{Diagonal, Heading, Look, Named, Scope, Square, id_of, place_with};
use super::{msg, wash};
use crate::layout::heat::{rough_odds, rough_percent};
use crate::lesson::penney::table::{HeatMap, Measure, Place, Step};
use crate::text::coins::letters;
use crate::ui::browser::attribute_at;
use crate::ui::prelude::*;

/// With more words, there are too many numbers to read as they change.
const FEW_WORDS: usize = 8;

#[component]
pub fn Grid(live: Live<HeatMap>) -> impl IntoView {
    let visit = Visit::current();
    let choose = move |place| live.press(|map, step| map.press(step, place));
    let click = move |event: MouseEvent| {
        let id = attribute_at(&event, "data-place");
        id.and_then(|id| place_with(&id)).into_iter().for_each(choose);
    };
    let chosen = live.select(|map, step| (step == Step::Explore).then_some(map.chosen));
    let walk = move |event: KeyboardEvent| {
        let Some(Place { row, column }) = chosen.get_untracked() else { return };
        let place = match event.key().as_str() {
            "ArrowUp" => Place { row: row.saturating_sub(1), column },
            "ArrowDown" => Place { row: row + 1, column },
            "ArrowLeft" => Place { row, column: column.saturating_sub(1) },
            "ArrowRight" => Place { row, column: column + 1 },
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        choose(place);
    };
    let letters = live.select(|map, _| Some(map.rivals.letters()));
    let class = move || format!("heat-map letters-{}", letters.get().unwrap_or_default());
    // The number of words, while the wash stands in for their cells.
    let washed = live.select(move |map, _| {
        Some(map.rivals.count()).filter(|&count| count > FEW_WORDS && visit.is_dragging())
    });
    let written = Memo::new(move |last: Option<&Option<(HeatMap, Step, bool)>>| match last {
        Some(last) if washed.get().is_some() => last.clone(),
        _ => {
            washed.track();
            live.at().map(|(map, step)| ((*map).clone(), step, !visit.is_dragging()))
        }
    });
    let rows = move || {
        let (map, step, has_results) = written.get()?;
        Some(Figure::new(&map, step, has_results).rows())
    };
    let overlay = move |count: usize| {
        let paths =
            move || live.at().map(|(map, step)| wash::paths(&map, step)).unwrap_or_default();
        view! { <svg class="wash" aria-hidden="true" viewBox=format!("0 0 {count} {count}") preserveAspectRatio="none" inner_html=paths /> }
    };
    view! {
        <div class="scroll">
            <div class=class>
                <table role=move || chosen.get().map(|_| "grid") tabindex="0" aria-label=t!(msg::title)
                    aria-activedescendant=move || chosen.get().map(id_of) on:click=click on:keydown=walk>
                    {rows}
                </table>
                {move || washed.get().map(overlay)}
            </div>
        </div>
    }
}

struct Figure<'a> {
    map: &'a HeatMap,
    step: Step,
    /// Whether the exact results behind the numbers are kept up to date.
    has_results: bool,
    /// The words as links write them.
    keys: Vec<String>,
    /// All cells are written alike, so that they compare.
    fractions_fit: bool,
    spotlight: Vec<usize>,
    decimal_mark: &'static str,
}

impl<'a> Figure<'a> {
    fn new(map: &'a HeatMap, step: Step, has_results: bool) -> Self {
        let dominance = &map.rivals.dominance;
        let limit = 100.into();
        let is_short = |Place { row, column }| *dominance.chance(row, column).denom() < limit;
        Self {
            map,
            step,
            has_results,
            keys: dominance.words().iter().map(ToString::to_string).collect(),
            fractions_fit: map.rivals.count() <= FEW_WORDS && map.places().all(is_short),
            spotlight: map.spotlight(step),
            decimal_mark: Language::current().rules().decimal_mark,
        }
    }

    fn rows(&self) -> AnyView {
        let all = || 0..self.map.rivals.count();
        let column_heading =
            |column: usize| self.heading(column, Scope::Column, self.step == Step::Columns);
        let row = |row: usize| {
            let is_answer = self.step == Step::Read && row != self.map.chosen.column;
            let heading = self.heading(row, Scope::Row, is_answer);
            let cells = Vec::from_iter(all().map(|column| self.cell(Place { row, column })));
            view! { <tr>{heading}{cells}</tr> }
        };
        let unit = match self.map.measure {
            _ if self.fractions_fit => "",
            Measure::Chance => "≈ %",
            Measure::Odds => "≈",
        };
        let headings = Vec::from_iter(all().map(column_heading));
        let rows = Vec::from_iter(all().map(row));
        view! {
            <thead><tr><td>{unit}</td>{headings}</tr></thead>
            <tbody>{rows}</tbody>
        }
        .into_any()
    }

    fn heading(&self, index: usize, scope: Scope, is_answer: bool) -> Heading {
        let is_lit = scope == Scope::Column && self.spotlight.contains(&index);
        let word = letters(self.map.rivals.word(index).faces());
        Heading { index, word, scope, is_lit, is_answer }
    }

    fn cell(&self, place: Place) -> AnyView {
        let Place { row, column } = place;
        let is_chosen = self.step == Step::Explore && place == self.map.chosen;
        if row == column {
            return Diagonal { place, is_chosen }.into_any();
        }
        let look = Look::of(self.map, self.step, &self.spotlight, place);
        let result = self.has_results.then(|| Named {
            name: ["cell", &self.keys[row], &self.keys[column]].join(":"),
            exact: self.map.value(place).to_string(),
        });
        Square { place, look, is_chosen, shown: self.shown(place), result }.into_any()
    }

    fn shown(&self, place: Place) -> String {
        let value = || self.map.value(place);
        match self.map.measure {
            _ if self.fractions_fit => value().to_string(),
            Measure::Chance => {
                rough_percent(self.map.rivals.dominance.share(place.row, place.column))
            }
            Measure::Odds => rough_odds(to_float(&value())).replace('.', self.decimal_mark),
        }
    }
}
