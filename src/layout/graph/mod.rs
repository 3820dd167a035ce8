//! The graph of who beats whom: where its words, arrows and odds go.

mod annealing;
mod geometry;
mod labels;
mod placement;
mod plan;
mod routing;
mod style;
#[cfg(test)]
mod tests;

use super::Size;
pub use geometry::{Area, Point, point};
pub use plan::{Edge, MAX_LETTERS_FOR_ALL_ARROWS, Plan};
use routing::{Route, Traffic};
pub use style::Style;

/// In a lower room, the odds of every arrow would hide each other.
const HEIGHT_FOR_ALL_LABELS: f64 = 380.0;
/// Kept free round the words. The top also holds a crown.
const MARGIN: Point = Point { x: 4.0, y: 16.0 };

/// A [`Plan`], placed.
pub struct Layout {
    /// It may be lower than its room.
    pub size: Size,
    pub style: Style,
    pub words: Vec<Area>,
    /// One for each of the plan's edges.
    pub shafts: Vec<Shaft>,
    /// The SVG points of the area that the cycle of a small graph encloses.
    pub enclosure: String,
}

pub struct Shaft {
    /// SVG points.
    pub line: String,
    pub head: String,
    pub label: Option<Area>,
}

impl Layout {
    pub fn new(plan: &Plan, room: Size) -> Self {
        let tallest = if plan.is_large() { room.height } else { (1.02 * room.width).min(520.0) };
        let size = Size { height: room.height.min(tallest), ..room };
        let style = Style::new(plan, size);
        let corner = point(size.width, size.height);
        let frame = Area { centre: corner * 0.5, half: corner * 0.5 };
        let inset = style.half + MARGIN;
        let span = corner - inset * 2.0;
        let area = |at: Point| Area {
            centre: inset + point(at.x * span.x, at.y * span.y),
            half: style.half,
        };
        let words = Vec::from_iter(plan.places(&style, size, span).into_iter().map(area));

        let mut routes: Vec<Route> = Vec::new();
        let mut traffic = Traffic::default();
        for &Edge { arrow, recedes, .. } in &plan.edges {
            let avoided = if recedes { &Traffic::default() } else { &traffic };
            let route = match plan.turn_on_ring(arrow) {
                Some(turn) => routing::arc(words[arrow.from], words[arrow.to], turn),
                None => routing::route(arrow.from, arrow.to, &words, frame, avoided),
            };
            traffic.add(&route);
            routes.push(route);
        }
        let labels = place_labels(plan, &style, &routes, &words, frame);
        let shaft = |(index, edge): (usize, &Edge)| {
            let scale = if edge.is_on_cycle && !edge.recedes { 1.0 } else { 0.75 };
            let [line, head] = routing::outline(&routes[index], scale * style.font);
            Shaft { line, head, label: labels.get(index).copied() }
        };
        let shafts = plan.edges.iter().enumerate().map(shaft).collect();
        Self { size, style, words, shafts, enclosure: enclosure(plan, &routes) }
    }
}

/// The labels of the first so many edges.
fn place_labels(
    plan: &Plan,
    style: &Style,
    routes: &[Route],
    words: &[Area],
    frame: Area,
) -> Vec<Area> {
    let is_tangled = plan.shows_all && plan.picked.is_none();
    let best_only = is_tangled && 2.0 * frame.half.y < HEIGHT_FOR_ALL_LABELS;
    let request = |edge: &Edge| {
        // A picked word's arrows crowd together near it, so their labels stand at the far ends.
        let stop =
            plan.picked.map_or(0.5, |word| if edge.arrow.from == word { 0.78 } else { 0.22 });
        // Inside the ring there are no other arrows to mistake a label for.
        let side = plan.turn_on_ring(edge.arrow).map_or(1.0, |turn| -turn.signum());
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

fn enclosure(plan: &Plan, routes: &[Route]) -> String {
    if !plan.has_open_ring() {
        return String::new();
    }
    let mut points = Vec::new();
    let mut word = placement::ring_words(plan.letters)[0];
    for _ in 0..4 {
        if let Some(index) = plan.edges.iter().position(|edge| edge.arrow.from == word) {
            points.extend(&routes[index]);
            word = plan.edges[index].arrow.to;
        }
    }
    routing::svg_points(&points)
}
