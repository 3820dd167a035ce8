//! What goes with the ring: the disc inside it, and the crown that travels round it.

use super::msg;
use crate::layout::graph::{Circle, Layout, Point};
use crate::lesson::penney::graph::Step;
use crate::lesson::penney::graph::figure::Figure;
use crate::ui::prelude::*;

const CROWN: &str = include_str!("crown.svg");
const ROCK_PAPER_SCISSORS: &str = include_str!("rock-paper-scissors.svg");

/// The least width that the motto wraps into, in heights of the graph's type.
const MOTTO_WIDTH: f64 = 5.5;

#[derive(Clone, Copy, PartialEq)]
enum Middle {
    Empty,
    Motto,
    Game,
}

#[derive(PartialEq)]
pub struct Backdrop {
    circle: Circle,
    clearing: f64,
    is_closed: bool,
    middle: Middle,
}

impl Backdrop {
    pub fn new(figure: &Figure, layout: &Layout) -> Option<Self> {
        let is_closed = figure.shows_cycle && figure.plan.is_ring_closed();
        let has_room = layout.clearing >= MOTTO_WIDTH * layout.style.font;
        let middle = match figure.step {
            Step::Name if is_closed => Middle::Game,
            Step::Moral | Step::Explore if is_closed && has_room && figure.is_all_beaten => {
                Middle::Motto
            }
            _ => Middle::Empty,
        };
        Some(Self { circle: layout.circle?, clearing: layout.clearing, is_closed, middle })
    }
}

impl Steady for Backdrop {
    fn draw(&self) -> AnyView {
        let Circle { centre, radius } = self.circle;
        let [x, y, radius, clearing] = [centre.x, centre.y, radius, self.clearing].map(rem);
        let place = format!("left:{x};top:{y};--radius:{radius};--clearing:{clearing}");
        let class = if self.is_closed { "disc closed" } else { "disc" };
        let middle = match self.middle {
            Middle::Empty => ().into_any(),
            Middle::Motto => view! { <p class="motto">{t!(msg::motto)}</p> }.into_any(),
            Middle::Game => {
                view! { <div class="game" inner_html=ROCK_PAPER_SCISSORS /> }.into_any()
            }
        };
        view! { <div class=class style=place>{middle}</div> }.into_any()
    }
}

steady_view!(Backdrop);

/// It is placed by an angle and a distance from the hub, so that it glides along the circle.
#[derive(PartialEq)]
pub struct Crown {
    hub: Point,
    bearing: (f64, f64),
    /// Half the size of the word that it sits on.
    perch: Point,
    goes_round: bool,
}

impl Crown {
    pub fn new(figure: &Figure, layout: &Layout) -> Option<Self> {
        let wearer = figure.trail.last()?;
        let is_on_ring = figure.plan.is_ring_closed() && figure.plan.ring().contains(wearer);
        Some(Self {
            hub: layout.hub(),
            bearing: layout.bearing(&figure.trail),
            perch: layout.style.half,
            goes_round: is_on_ring && figure.shows_cycle,
        })
    }
}

impl Steady for Crown {
    fn draw(&self) -> AnyView {
        let Self { hub, bearing: (turns, distance), perch, goes_round } = *self;
        // Off the middle of its word, where arrows land.
        let [x, y, reach] = [hub.x - 0.55 * perch.x, hub.y - perch.y, distance].map(rem);
        let place = format!("left:{x};top:{y};--angle:{}turn;--reach:{reach}", css_number(turns));
        let class = if goes_round { "crown round" } else { "crown" };
        view! { <span class=class style=place inner_html=CROWN /> }.into_any()
    }
}

steady_view!(Crown);
