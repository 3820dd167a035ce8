//! The doors, with goats and a car behind them.

use leptos::ev::MouseEvent;
use suckerbet::math::monty::{Door, Doors};

pub use crate::lesson::monty::doors::Wall;
use crate::lesson::monty::doors::{STAY, SWITCH, number};
use crate::text::messages::monty::doors as msg;
use crate::ui::browser::attribute_at;
use crate::ui::prelude::*;

pub const CAR: &str = include_str!("art/car.svg");
pub const GOAT: &str = include_str!("art/goat.svg");

/// Up to this many doors have room for a tag beneath. More are drawn as small tiles.
const FEW: usize = 6;

/// In a cell narrower than this, in design pixels, an open door has room for its prize alone.
const TINY: f64 = 44.0;

/// A cell's height over its width. The style sheet draws the door to match.
const ASPECT: f64 = 1.2;

/// How the doors are packed, each in a cell of a grid.
struct Packing {
    /// The least width of a cell that a finger can hit, in design pixels.
    least: f64,
    /// The room for a tag under each row, in design pixels.
    tag: f64,
}

impl Packing {
    fn of(count: usize) -> Self {
        match count {
            ..=FEW => Self { least: TINY, tag: 22.0 },
            _ => Self { least: 26.0, tag: 0.0 },
        }
    }

    fn min_height(&self, count: usize, width: f64) -> f64 {
        let columns = (width / self.least).max(1.0) as usize;
        count.div_ceil(columns) as f64 * (self.least * ASPECT + self.tag)
    }

    /// The number of columns that makes the doors largest, and the width of a cell then.
    fn fit(&self, count: usize, size: Size) -> (usize, f64) {
        let cell = |columns: usize| {
            let row = size.height / count.div_ceil(columns) as f64;
            (size.width / columns as f64).min((row - self.tag) / ASPECT)
        };
        let fewest = if count <= FEW { count } else { 1 };
        let options = (fewest..=count).rev().map(|columns| (columns, cell(columns)));
        options.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((1, self.least))
    }
}

/// The doors as buttons, as large as their room allows.
#[component]
pub fn DoorRow(
    #[prop(into)] wall: Signal<Wall>,
    #[prop(into)] press: Callback<(Door,)>,
    /// In design pixels. Many doors may need more.
    min_height: f64,
    /// Whether the doors are the answers to the step's question.
    #[prop(into, optional)]
    asks: Signal<bool>,
) -> impl IntoView {
    let least = move |width: f64| {
        let count = wall.read().count;
        Packing::of(count).min_height(count, width).max(min_height)
    };
    let click = move |event: MouseEvent| {
        let name = attribute_at(&event, "data-door");
        let mut doors = Doors::first(wall.read_untracked().count).iter();
        doors
            .find(|door| Some(door.to_string()) == name)
            .into_iter()
            .for_each(|it| press.run((it,)));
    };
    let draw = move |size: Size| {
        let wall = wall.get();
        let (columns, cell) = Packing::of(wall.count).fit(wall.count.max(1), size);
        let doors =
            Doors::first(wall.count).iter().map(|door| Doorway::new(&wall, door, asks.get()));
        view! {
            <div class="doors" class:many={wall.count > FEW} class:tiny={cell < TINY}
                role="group" aria-label=t!(msg::doors) on:click=click
                style=format!("--columns:{columns};--cell:{}", rem(cell - 0.05))>
                {doors.collect_view()}
            </div>
        }
        .into_any()
    };
    view! { <Canvas min_height=least draw /> }
}

/// One door, as the player sees it.
#[derive(PartialEq)]
struct Doorway {
    door: Door,
    /// Whether it has a car, if it is open.
    has_car: Option<bool>,
    is_picked: bool,
    is_switched_to: bool,
    is_inert: bool,
    is_answer: bool,
}

impl Doorway {
    fn new(wall: &Wall, door: Door, is_answer: bool) -> Self {
        Self {
            door,
            has_car: wall.open.contains(door).then(|| wall.cars.contains(door)),
            is_picked: wall.pick == Some(door),
            is_switched_to: wall.switched == Some(door),
            is_inert: wall.inert.contains(door),
            is_answer,
        }
    }
}

impl Steady for Doorway {
    fn draw(&self) -> AnyView {
        let Self { door, is_inert, is_answer, .. } = *self;
        let (state, drawing, prize) = match self.has_car {
            None => ("closed", "", Text::default()),
            Some(true) => ("open car", CAR, t!(msg::car)),
            Some(false) => ("open", GOAT, t!(msg::goat)),
        };
        let (role, tag) = match self {
            Self { is_switched_to: true, .. } => (SWITCH.class(), t!(msg::switched)),
            Self { is_picked: true, .. } => (STAY.class(), t!(msg::pick)),
            _ => ("", Text::default()),
        };
        let label = Text::join([t!(msg::label, door = number(door)), prize, tag.clone()], ", ");
        let pressed = (!is_inert).then(|| door.to_string());
        view! {
            <button type="button" class=format!("door {state} {role}") aria-disabled=is_inert.to_string()
                data-role=is_answer.then_some("answer") data-door=pressed>
                <span class="unseen" inner_html=move || label.markup() />
                <span class="doorway" aria-hidden="true">
                    <span class="prize" inner_html=drawing />
                    <span class="leaf" inner_html=include_str!("art/leaf.svg") />
                    <span class="door-number">{door.to_string()}</span>
                </span>
                <span class="door-tag" aria-hidden="true" inner_html=move || tag.markup() />
            </button>
        }
        .into_any()
    }
}

steady_view!(Doorway);
