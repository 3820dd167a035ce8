//! The cells of the heat map. There may be a thousand, so each changes only what differs.

use leptos::tachys::view::any_view::AnyViewState;

use crate::layout::heat::heat;
use crate::lesson::penney::table::{HeatMap, Place, Step};
use crate::ui::browser::set_attribute;
use crate::ui::prelude::*;

/// The `id` of a place's cell.
pub fn id_of(Place { row, column }: Place) -> String {
    format!("cell-{row}-{column}")
}

pub fn place_with(id: &str) -> Option<Place> {
    let (row, column) = id.strip_prefix("cell-")?.split_once('-')?;
    Some(Place { row: row.parse().ok()?, column: column.parse().ok()? })
}

/// How a cell is coloured.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub tone: Tone,
    pub heat: u32,
    pub is_framed: bool,
    pub is_dimmed: bool,
}

impl Look {
    pub fn of(
        map: &HeatMap,
        step: Step,
        spotlight: &[usize],
        Place { row, column }: Place,
    ) -> Self {
        let dominance = &map.rivals.dominance;
        let is_lit = spotlight.is_empty() || spotlight.contains(&column);
        Self {
            tone: if dominance.beats(row, column) { Tone::SECOND } else { Tone::FIRST },
            heat: heat(dominance.share(row, column)),
            is_framed: is_lit
                && step != Step::Read
                && dominance.best_replies(column).contains(&row),
            is_dimmed: !is_lit,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Column,
    Row,
}

#[derive(PartialEq)]
pub struct Heading {
    pub index: usize,
    pub word: Text,
    pub scope: Scope,
    pub is_lit: bool,
    pub is_answer: bool,
}

impl Steady for Heading {
    fn draw(&self) -> AnyView {
        let (scope, tone) = match self.scope {
            Scope::Column => ("col", Tone::FIRST),
            Scope::Row => ("row", Tone::SECOND),
        };
        let class = format!("{} {}", tone.class(), if self.is_lit { "lit" } else { "" });
        let word = self.word.clone();
        let word = if self.is_answer {
            let place = id_of(Place { row: self.index, column: self.index });
            view! { <button type="button" data-role="answer" data-place=place>{word}</button> }
                .into_any()
        } else {
            word.into_any()
        };
        view! { <th scope=scope class=class>{word}</th> }.into_any()
    }
}

steady_view!(Heading);

/// A word against itself.
#[derive(PartialEq)]
pub struct Diagonal {
    pub place: Place,
    pub is_chosen: bool,
}

impl Steady for Diagonal {
    fn draw(&self) -> AnyView {
        let [id, place] = [(); 2].map(|()| id_of(self.place));
        let selected = self.is_chosen.then_some("true");
        view! { <td id=id data-place=place aria-selected=selected class="same">"·"</td> }.into_any()
    }
}

steady_view!(Diagonal);

/// A reply against another word.
#[derive(PartialEq)]
pub struct Square {
    pub place: Place,
    pub look: Look,
    pub is_chosen: bool,
    pub shown: String,
    /// With `None`, the page keeps what it has.
    pub result: Option<Named>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Named {
    pub name: String,
    pub exact: String,
}

impl Square {
    fn class(&self) -> String {
        let emphasis = match self.look {
            Look { is_framed: true, .. } => "best",
            Look { is_dimmed: true, .. } => "dimmed",
            _ => "",
        };
        format!("{} {emphasis}", self.look.tone.class())
    }

    fn style(&self) -> String {
        format!("--heat:{}", self.look.heat)
    }

    fn selected(&self) -> Option<&'static str> {
        self.is_chosen.then_some("true")
    }
}

impl Steady for Square {
    fn draw(&self) -> AnyView {
        let [id, place] = [(); 2].map(|()| id_of(self.place));
        let Named { name, exact } = self.result.clone().unwrap_or_default();
        let shown = self.shown.clone();
        view! {
            <td id=id data-place=place aria-selected=self.selected() class=self.class() style=self.style()>
                <data data-name=name value=exact>{shown}</data>
            </td>
        }
        .into_any()
    }

    /// `before` has the same place, since rows and cells are matched by their order.
    fn redraw(&self, before: &Self, drawn: &mut AnyViewState) {
        let Some(cell) = drawn.elements().pop() else { return };
        if (Look { heat: before.look.heat, ..self.look }) != before.look {
            set_attribute(&cell, "class", Some(&self.class()));
        }
        if self.look.heat != before.look.heat {
            set_attribute(&cell, "style", Some(&self.style()));
        }
        if self.is_chosen != before.is_chosen {
            set_attribute(&cell, "aria-selected", self.selected());
        }
        let shown = Some(&self.shown).filter(|_| self.shown != before.shown);
        let result = self.result.as_ref().filter(|_| self.result != before.result);
        if shown.is_none() && result.is_none() {
            return;
        }
        let Some(data) = cell.first_element_child() else { return };
        if let Some((shown, text)) = shown.zip(data.first_child()) {
            text.set_node_value(Some(shown));
        }
        if let Some(Named { name, exact }) = result {
            set_attribute(&data, "data-name", Some(name));
            set_attribute(&data, "value", Some(exact));
        }
    }
}

steady_view!(Square);
