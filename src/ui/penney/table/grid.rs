//! The heat map. At the last step it takes the focus as a whole, and the arrow keys walk it.

use leptos::ev::{KeyboardEvent, MouseEvent};
use suckerbet::math::to_float;

use super::cells::{Diagonal, Heading, Named, Scope, Square};
use super::{Measure, Model, Place, Step, msg};
use crate::layout::heat::{heat, rough_heat, rough_odds, rough_percent};
use crate::ui::browser::attribute_at;
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

/// How much of each cell is kept up to date. Under a slider, there is no time for it all.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// What the eye sees, without the exact results behind it.
    Numbers,
    Colours,
}

#[component]
pub fn Grid(
    model: Memo<Option<Model>>,
    script: Script<Step>,
    cell: Param,
    detail: Memo<Detail>,
) -> impl IntoView {
    let choose = move |Place { row, column }| {
        let words = model.read().as_ref().and_then(|model| {
            let words = model.dominance.words();
            Some([words.get(row)?.to_string(), words.get(column)?.to_string()])
        });
        let Some([reply, word]) = words else { return };
        let asked = model.read().as_ref().map(|model| model.chosen.column);
        match script.step() {
            Step::Read if asked != Some(row) => script.answer(reply),
            Step::Columns => script.answer(word),
            Step::Explore => cell.set(format!("{reply}:{word}")),
            Step::Read | Step::Column | Step::Openings => {}
        }
    };
    let click = move |event: MouseEvent| {
        let id = attribute_at(&event, "data-place");
        id.and_then(|id| Place::named(&id)).into_iter().for_each(choose);
    };
    let is_exploring = move || script.step() == Step::Explore;
    let chosen = move || model.read().as_ref().map(|model| model.chosen).filter(|_| is_exploring());
    let walk = move |event: KeyboardEvent| {
        let Some(Place { row, column }) = chosen() else { return };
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
    let class = move || {
        let letters = model.read().as_ref().map_or(0, |it| it.word(0).letters());
        let look = if detail.get() == Detail::Colours { "colours-only" } else { "" };
        format!("heat-map letters-{letters} {look}")
    };
    let rows =
        move || Some(Figure::new(model.read().as_ref()?, script.step(), detail.get()).rows());
    view! {
        <div class="scroll">
            <table class=class role=move || is_exploring().then_some("grid") tabindex="0" aria-label=t!(msg::title)
                aria-activedescendant=move || chosen().map(Place::name) on:click=click on:keydown=walk>
                {rows}
            </table>
        </div>
    }
}

struct Figure<'a> {
    model: &'a Model,
    step: Step,
    detail: Detail,
    /// The words as links write them.
    keys: Vec<String>,
    /// All cells are written alike, so that they compare.
    fractions_fit: bool,
    /// The columns that the words speak of; with none, all are shown alike.
    spotlight: Vec<usize>,
    decimal_mark: &'static str,
}

impl<'a> Figure<'a> {
    fn new(model: &'a Model, step: Step, detail: Detail) -> Self {
        let dominance = &model.dominance;
        let spotlight = match step {
            Step::Read | Step::Column => vec![model.chosen.column],
            Step::Openings => dominance.best_openings(),
            Step::Columns | Step::Explore => Vec::new(),
        };
        let limit = 100.into();
        let is_short = |row| (0..row).all(|column| *dominance.chance(row, column).denom() < limit);
        Self {
            model,
            step,
            detail,
            keys: dominance.words().iter().map(ToString::to_string).collect(),
            fractions_fit: model.count() <= 8 && (0..model.count()).all(is_short),
            spotlight,
            decimal_mark: Language::current().rules().decimal_mark,
        }
    }

    fn rows(&self) -> AnyView {
        let all = || 0..self.model.count();
        let column_heading =
            |column: usize| self.heading(column, Scope::Column, self.step == Step::Columns);
        let row = |row: usize| {
            let is_answer = self.step == Step::Read && row != self.model.chosen.column;
            let heading = self.heading(row, Scope::Row, is_answer);
            let cells = Vec::from_iter(all().map(|column| self.cell(Place { row, column })));
            view! { <tr>{heading}{cells}</tr> }
        };
        let unit = match self.model.measure {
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
        let word = letters(self.model.word(index).faces());
        Heading { index, word, scope, is_lit, is_answer }
    }

    fn cell(&self, place: Place) -> AnyView {
        let Place { row, column } = place;
        let dominance = &self.model.dominance;
        let is_chosen = self.step == Step::Explore && place == self.model.chosen;
        if row == column {
            return Diagonal { place, is_chosen }.into_any();
        }
        let share = to_float(dominance.chance(row, column));
        let is_lit = self.spotlight.is_empty() || self.spotlight.contains(&column);
        let is_framed =
            is_lit && self.step != Step::Read && dominance.best_replies(column).contains(&row);
        let tone = if dominance.beats(row, column) { Tone::SECOND } else { Tone::FIRST };
        let emphasis = match (is_framed, is_lit) {
            (true, _) => "best",
            (false, true) => "",
            (false, false) => "dimmed",
        };
        let heat = if self.detail == Detail::Full { heat(share) } else { rough_heat(share) };
        let shown = (self.detail != Detail::Colours).then(|| self.shown(place, share));
        let result = (self.detail == Detail::Full).then(|| Named {
            name: ["cell", &self.keys[row], &self.keys[column]].join(":"),
            exact: self.model.value(place).to_string(),
        });
        Square { place, tone, emphasis, heat, is_chosen, shown, result }.into_any()
    }

    fn shown(&self, place: Place, share: f64) -> String {
        let value = || self.model.value(place);
        match self.model.measure {
            _ if self.fractions_fit => value().to_string(),
            Measure::Chance => rough_percent(share),
            Measure::Odds => rough_odds(to_float(&value())).replace('.', self.decimal_mark),
        }
    }
}
