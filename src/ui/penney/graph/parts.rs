//! An arrow, its odds and a word, as elements. A move of the bias leaves most of them as they were.

use super::msg;
use crate::layout::graph::{Area, Edge, Shaft};
use crate::lesson::penney::graph::Step;
use crate::lesson::penney::graph::figure::{ArrowMark, Figure, WordMark};
use crate::ui::penney::coins::coins;
use crate::ui::prelude::*;

fn css(Area { centre, half }: Area) -> String {
    let corner = centre - half;
    let [left, top, width, height] = [corner.x, corner.y, 2.0 * half.x, 2.0 * half.y].map(rem);
    format!("left:{left};top:{top};width:{width};height:{height}")
}

/// The classes that an arrow and its label share.
fn state(mark: &ArrowMark) -> String {
    format!("{} {}", mark.tone.class(), if mark.is_drawn { "drawn" } else { "" })
}

/// A wide line that catches a finger, the thin one, the ink that runs over it, and the head.
#[derive(Clone, PartialEq)]
pub struct Stroke {
    class: String,
    order: String,
    /// What pressing it picks, if it can be pressed.
    key: Option<String>,
    line: String,
    head: String,
}

impl Stroke {
    pub fn new(figure: &Figure, edge: &Edge, mark: &ArrowMark, shaft: &Shaft) -> Self {
        let weight = match edge.arrow.best {
            _ if edge.recedes => "receded",
            true => "best",
            false => "",
        };
        Self {
            class: format!("arrow {weight} {}", state(mark)),
            order: format!("--wait:{};--turn:{}", mark.wait, figure.words[edge.arrow.from].turn),
            key: (figure.step == Step::Explore).then(|| mark.key.clone()),
            line: shaft.line.clone(),
            head: shaft.head.clone(),
        }
    }
}

impl Steady for Stroke {
    fn draw(&self) -> AnyView {
        let Self { class, order, key, line, head } = self.clone();
        let [catch, ink] = [(); 2].map(|()| line.clone());
        view! {
            <g class=class style=order data-key=key>
                <path class="catch" d=catch />
                <path class="line" d=line pathLength="1" />
                <path class="flow" d=ink pathLength="1" />
                <path class="head" d=head />
            </g>
        }
        .into_any()
    }
}

steady_view!(Stroke);

#[derive(Clone, PartialEq)]
pub struct Label {
    class: String,
    area: Area,
    wait: usize,
    /// What pressing it picks, if it can be pressed.
    key: Option<String>,
    is_chosen: bool,
    name: Text,
    odds: Text,
}

impl Label {
    pub fn new(figure: &Figure, mark: &ArrowMark, shaft: &Shaft) -> Option<Self> {
        Some(Self {
            area: shaft.label?,
            class: format!("odds {}", state(mark)),
            wait: mark.wait,
            key: (figure.step == Step::Explore).then(|| mark.key.clone()),
            is_chosen: mark.is_chosen,
            name: mark.name.clone(),
            odds: mark.label.clone(),
        })
    }
}

impl Steady for Label {
    fn draw(&self) -> AnyView {
        let Self { class, area, wait, key, is_chosen, name, odds } = self.clone();
        let place = format!("{};--wait:{wait}", css(area));
        let is_idle = key.is_none();
        let pressed = key.as_ref().map(|_| is_chosen.to_string());
        view! {
            <button type="button" class=class style=place disabled=is_idle data-key=key aria-label=name aria-pressed=pressed>
                {odds}
            </button>
        }
        .into_any()
    }
}

steady_view!(Label);

#[derive(PartialEq)]
pub struct Pill {
    mark: WordMark,
    area: Area,
    is_answer: bool,
    is_exploring: bool,
    has_coins: bool,
    /// How many in a class picked it.
    count: u64,
}

impl Pill {
    pub fn new(figure: &Figure, mark: &WordMark, area: Area, has_coins: bool, count: u64) -> Self {
        Self {
            mark: mark.clone(),
            area,
            is_answer: matches!(figure.step, Step::Champion | Step::Reply(_)) && !mark.is_chosen,
            is_exploring: figure.step == Step::Explore,
            has_coins,
            count,
        }
    }
}

impl Steady for Pill {
    fn draw(&self) -> AnyView {
        let Self { ref mark, area, is_answer, is_exploring, has_coins, count } = *self;
        let tone = mark.tone.map_or("", Tone::class);
        let class = format!("pill {tone} {}", if mark.is_chosen { "asked" } else { "" });
        let place = format!("{};--turn:{}", css(area), mark.turn);
        let key = (is_answer || is_exploring).then(|| mark.word.to_string());
        let idle = key.is_none().to_string();
        let role = is_answer.then_some("answer");
        let pressed = is_exploring.then(|| mark.is_chosen.to_string());
        let face =
            if has_coins { coins(mark.word.faces()) } else { Text::from(&mark.word).into_any() };
        let badge = (count > 0).then(|| tally(count));
        view! {
            <button type="button" class=class style=place data-key=key data-role=role aria-disabled=idle aria-pressed=pressed>
                {face}
                {badge}
            </button>
        }
        .into_any()
    }
}

steady_view!(Pill);

/// How many in a class gave an answer.
pub fn tally(count: u64) -> AnyView {
    view! { <span class="tally" role="img" aria-label=t!(msg::picked_by, count)>{count}</span> }
        .into_any()
}
