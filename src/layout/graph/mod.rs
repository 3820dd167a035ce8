//! The graph of who beats whom: where its words, arrows and odds go.

mod geometry;
mod labels;
mod placement;
mod plan;
mod ring;
mod routing;
mod springs;
mod style;
#[cfg(test)]
mod tests;
mod trees;

use std::f64::consts::TAU;

use super::Size;
pub use geometry::{Area, Circle, Point, point};
use plan::Arrangement;
pub use plan::{Edge, MAX_LETTERS_FOR_ALL_ARROWS, Plan};
use routing::{Route, Traffic};
pub use style::Style;

/// In a lower room, the odds of every arrow would hide each other.
const HEIGHT_FOR_ALL_LABELS: f64 = 320.0;
/// Kept free round the words.
const MARGIN: f64 = 4.0;
/// Kept free above them for the crown, in heights of the type.
const HEADROOM: f64 = 0.9;

/// A [`Plan`], placed.
pub struct Layout {
    pub size: Size,
    pub style: Style,
    pub words: Vec<Area>,
    /// One for each of the plan's edges.
    pub shafts: Vec<Shaft>,
    /// What the words of the ring stand on.
    pub circle: Option<Circle>,
    /// The width that is free in the middle of the ring.
    pub clearing: f64,
}

pub struct Shaft {
    /// SVG paths.
    pub line: String,
    pub head: String,
    pub label: Option<Area>,
}

impl Layout {
    pub fn new(plan: &Plan, size: Size) -> Self {
        let style = Style::new(plan, size);
        let middle = point(size.width, size.height) * 0.5;
        let frame = Area { centre: middle, half: middle };
        let lowered = point(0.0, 0.5 * HEADROOM * style.font);
        let bounds = Area { centre: middle + lowered, half: middle - lowered - style.half };
        let (places, circle) = plan.places(&style, size, bounds.grown(-MARGIN));
        let words =
            Vec::from_iter(places.into_iter().map(|centre| Area { centre, half: style.half }));

        let routes = routes(plan, &words, frame);
        let labels = place_labels(plan, &style, &routes, &words, frame);
        let shaft = |(index, edge): (usize, &Edge)| {
            let scale = if edge.is_on_cycle && !edge.recedes { 1.0 } else { 0.75 };
            let [line, head] = routing::outline(&routes[index], scale * style.font);
            Shaft { line, head, label: labels.get(index).copied().flatten() }
        };
        let shafts = plan.edges.iter().enumerate().map(shaft).collect();
        let taken = words.iter().chain(labels.iter().flatten());
        let clearing = circle.map_or(0.0, |circle| clearing(circle, style.font, taken, &routes));
        Self { size, style, words, shafts, circle, clearing }
    }

    /// The middle of the ring, or else of the room.
    pub fn hub(&self) -> Point {
        self.circle.map_or(point(self.size.width, self.size.height) * 0.5, |circle| circle.centre)
    }

    /// Where a `trail` of words ends, as turns clockwise from the top and a distance from the hub.
    /// The turns add up along it, so that whatever follows the trail goes round and never back.
    pub fn bearing(&self, trail: &[usize]) -> (f64, f64) {
        trail.iter().fold((0.0, 0.0), |(before, _): (f64, f64), &word| {
            let off = self.words[word].centre - self.hub();
            let turns = off.x.atan2(-off.y) / TAU;
            (turns + (before - turns).round(), off.length())
        })
    }
}

fn routes(plan: &Plan, words: &[Area], frame: Area) -> Vec<Route> {
    let mut traffic = Traffic::default();
    let route = |&Edge { arrow, recedes, .. }: &Edge| {
        // The arrows of a star never cross, and those that recede may be crossed.
        let keeps_apart = !recedes && plan.arrangement() != Arrangement::Star;
        let avoided = if keeps_apart { &traffic } else { &Traffic::default() };
        let route = match plan.turn_on_ring(arrow) {
            Some(turn) => routing::arc(words[arrow.from], words[arrow.to], turn),
            None => routing::route(arrow.from, arrow.to, words, frame, avoided),
        };
        if keeps_apart {
            traffic.add(&route);
        }
        route
    };
    plan.edges.iter().map(route).collect()
}

/// The width of the widest free box, a few lines of type high, in the middle of a `circle`.
fn clearing<'a>(
    circle: Circle,
    font: f64,
    taken: impl Iterator<Item = &'a Area>,
    routes: &[Route],
) -> f64 {
    let marks = routes.iter().flatten().map(|&centre| Area { centre, half: Point::default() });
    let beside = |area: Area| {
        let off = area.centre - circle.centre;
        (off.y.abs() - area.half.y < 1.4 * font).then(|| off.x.abs() - area.half.x)
    };
    2.0 * taken.copied().chain(marks).filter_map(beside).fold(circle.radius, f64::min)
}

/// The labels of the first so many edges.
fn place_labels(
    plan: &Plan,
    style: &Style,
    routes: &[Route],
    words: &[Area],
    frame: Area,
) -> Vec<Option<Area>> {
    let is_tangled = plan.shows_all && plan.picked.is_none();
    let best_only = is_tangled && 2.0 * frame.half.y < HEIGHT_FOR_ALL_LABELS;
    let request = |edge: &Edge| {
        // A picked word's arrows crowd together near it, so their labels stand at the far ends.
        let stop =
            plan.picked.map_or(0.5, |word| if edge.arrow.from == word { 0.78 } else { 0.22 });
        // Inside the ring there are no other arrows to mistake a label for.
        let side = if plan.turn_on_ring(edge.arrow).is_some() { -1.0 } else { 1.0 };
        labels::Request { half: style.label, stop, side }
    };
    let labelled = plan
        .edges
        .iter()
        .filter(|edge| plan.has_labels && !edge.recedes && (edge.arrow.best || !best_only));
    let requests = Vec::from_iter(labelled.map(request));
    let beside = !is_tangled && plan.picked.is_none();
    labels::place(&routes[..requests.len()], &requests, words, frame, beside)
}
