//! The heat map. At the last step it takes the focus as a whole, and the arrow keys walk it.
//!
//! Its cells hold plain text and nothing reactive, so a slider changes them in place, and only
//! where they differ.

use leptos::ev::{KeyboardEvent, MouseEvent};
use suckerbet::math::to_float;

use super::{Measure, Model, Place, Step, msg};
use crate::lesson::layout::heat::{heat, rough_odds, rough_percent};
use crate::ui::browser::target_within;
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

#[component]
pub fn Grid(model: Memo<Option<Model>>, script: Script<Step>, cell: Param) -> impl IntoView {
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
        let id =
            target_within(&event, "[data-place]").and_then(|it| it.get_attribute("data-place"));
        id.and_then(|id| place_named(&id)).into_iter().for_each(choose);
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
        format!("heat-map letters-{}", model.read().as_ref().map_or(0, |it| it.word(0).letters()))
    };
    let rows = move || model.read().as_ref().map(|model| Figure::new(model, script.step()).rows());
    view! {
        <div class="scroll">
            <table class=class role=move || is_exploring().then_some("grid") tabindex="0" aria-label=t!(msg::title)
                aria-activedescendant=move || chosen().map(name_of) on:click=click on:keydown=walk>
                {rows}
            </table>
        </div>
    }
}

fn name_of(Place { row, column }: Place) -> String {
    format!("cell-{row}-{column}")
}

fn place_named(name: &str) -> Option<Place> {
    let (row, column) = name.strip_prefix("cell-")?.split_once('-')?;
    Some(Place { row: row.parse().ok()?, column: column.parse().ok()? })
}

struct Figure<'a> {
    model: &'a Model,
    step: Step,
    /// The words as links write them.
    keys: Vec<String>,
    /// All cells are written alike, so that they compare.
    fractions_fit: bool,
    /// The columns that the words speak of; with none, all are shown alike.
    spotlight: Vec<usize>,
    decimal_mark: &'static str,
}

impl<'a> Figure<'a> {
    fn new(model: &'a Model, step: Step) -> Self {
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
            keys: dominance.words().iter().map(ToString::to_string).collect(),
            fractions_fit: model.count() <= 8 && (0..model.count()).all(is_short),
            spotlight,
            decimal_mark: Language::current().rules().decimal_mark,
        }
    }

    fn rows(&self) -> AnyView {
        let all = || 0..self.model.count();
        let column_heading = |column: usize| {
            let class = if self.spotlight.contains(&column) { "first lit" } else { "first" };
            let word = self.heading(column, self.step == Step::Columns);
            view! { <th scope="col" class=class>{word}</th> }
        };
        let row = |row: usize| {
            let word =
                self.heading(row, self.step == Step::Read && row != self.model.chosen.column);
            let cells = Vec::from_iter(all().map(|column| self.cell(Place { row, column })));
            view! { <tr><th scope="row" class="second">{word}</th>{cells}</tr> }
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

    fn heading(&self, index: usize, is_answer: bool) -> AnyView {
        let word = letters(self.model.word(index).faces()).plain();
        if !is_answer {
            return view! { <span>{word}</span> }.into_any();
        }
        let place = name_of(Place { row: index, column: index });
        view! { <button type="button" data-role="answer" data-place=place><span>{word}</span></button> }.into_any()
    }

    fn cell(&self, place: Place) -> AnyView {
        let Place { row, column } = place;
        let dominance = &self.model.dominance;
        let name = name_of(place);
        let id = name.clone();
        let is_chosen = self.step == Step::Explore && place == self.model.chosen;
        let selected = is_chosen.then_some("true");
        if row == column {
            return view! { <td id=id data-place=name aria-selected=selected class="same">"·"</td> }.into_any();
        }
        let value = self.model.value(place);
        let exact = value.to_string();
        let share = to_float(dominance.chance(row, column));
        let shown = match self.model.measure {
            _ if self.fractions_fit => exact.clone(),
            Measure::Chance => rough_percent(share),
            Measure::Odds => rough_odds(to_float(&value)).replace('.', self.decimal_mark),
        };
        let is_lit = self.spotlight.is_empty() || self.spotlight.contains(&column);
        let is_framed =
            is_lit && self.step != Step::Read && dominance.best_replies(column).contains(&row);
        let tone = if dominance.beats(row, column) { Tone::SECOND } else { Tone::FIRST };
        let emphasis = match (is_framed, is_lit) {
            (true, _) => "best",
            (false, true) => "",
            (false, false) => "dimmed",
        };
        let class = format!("{} {emphasis}", tone.class());
        let style = format!("--heat:{}", heat(share));
        let result = format!("cell:{}:{}", self.keys[row], self.keys[column]);
        view! {
            <td id=id data-place=name aria-selected=selected class=class style=style>
                <data data-name=result value=exact>{shown}</data>
            </td>
        }
        .into_any()
    }
}
