//! The arrows between the states, and where their coins stand.

use suckerbet::math::penney::Move;

use super::{Edge, HALF_BOX, Layout, Point, SIGNPOST_HEIGHT, edges};
use crate::layout::curve::curve;

const COIN: f64 = 20.0;
/// The least distance from a coin's centre to a box.
const CLEARANCE: f64 = 6.5;
/// How far above or below its arrow a coin may stand and still touch it.
const NUDGE: f64 = 6.0;

pub struct Arrow {
    pub edge: Edge,
    /// Empty for a signpost, which stands under its state and names its goal.
    pub points: Vec<Point>,
    /// Where its coin, or the signpost, goes.
    pub label: Point,
}

impl Layout<'_> {
    pub fn arrows(&self) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for from in 0..self.grid.automaton.states().len() {
            let (x, mut y) = self.centre(Move::To(from));
            y += HALF_BOX.1 - SIGNPOST_HEIGHT / 2.0;
            for edge in edges(self.grid.automaton, from) {
                if self.grid.is_back(&edge) && !self.grid.has_arcs() {
                    y += SIGNPOST_HEIGHT;
                    arrows.push(Arrow { edge, points: Vec::new(), label: (x, y) });
                } else {
                    arrows.push(self.curve(edge));
                }
            }
        }
        let boxes = Vec::from_iter(self.places().map(|place| self.centre(place)));
        let (across, down) = (self.half_box.0 + CLEARANCE, self.half_box.1 + CLEARANCE);
        let is_on_box = |(x, y): Point| {
            boxes.iter().any(|at| (x - at.0).abs() < across && (y - at.1).abs() < down)
        };
        // Arrows back come later in the list, and have the most room to give way.
        for index in (0..arrows.len()).rev() {
            make_way(&mut arrows, index, is_on_box);
        }
        arrows
    }

    fn curve(&self, edge: Edge) -> Arrow {
        let from = Move::To(edge.from);
        let start = self.centre(from);
        let end = self.centre(edge.to);
        let side = 2.0 * self.grid.lane(from);
        let columns_back = self.grid.column(from) - self.grid.column(edge.to);
        let crosses = columns_back >= 0.0 && side * self.grid.lane(edge.to) < 0.0;
        let shifted = |(x, y): Point, dx: f64, dy: f64| (x + dx, y + dy);
        let controls = if columns_back < 0.0 {
            [start, end]
        } else if from == edge.to {
            let outward = if side == 0.0 { -1.0 } else { side };
            [shifted(start, 42.0, 66.0 * outward), shifted(start, -42.0, 66.0 * outward)]
        } else if crosses {
            // Each keeps to its own side, so that two opposite arrows part.
            let dx = (end.0 - start.0) / 3.0;
            let dy = (end.1 - start.1) / 3.0;
            [shifted(start, dx + 20.0 * side, dy), shifted(end, 20.0 * side - dx, -dy)]
        } else {
            // Back around the outside, the further the wider.
            let outward = if side == 0.0 { 1.0 } else { side };
            let y = start.1 + outward * (42.0 + 12.0 * columns_back).min(68.0);
            [(start.0 - 10.0, y), (end.0 + 14.0, y)]
        };
        let is_clear = |&(x, y): &Point| {
            let is_off =
                |at: Point| (x - at.0).abs() > self.half_box.0 || (y - at.1).abs() > HALF_BOX.1;
            is_off(start) && is_off(end)
        };
        let points = Vec::from_iter(curve([start, controls[0], controls[1], end]).filter(is_clear));
        // A coin keeps off the arrow's head, and off the middle where two arrows cross.
        let percent = match columns_back {
            ..0.0 => 38,
            1.0.. if crosses => 20,
            _ => 50,
        };
        let label = points.get(points.len() * percent / 100).copied().unwrap_or(start);
        // A short upright arrow would be hidden by its coin, so that stands beside it.
        let beside = if crosses && columns_back == 0.0 { 13.0 * side } else { 0.0 };
        Arrow { edge, points, label: shifted(label, beside, 0.0) }
    }
}

/// Moves a coin along its arrow to the nearest free spot, if it would cover another or a box.
/// Where the whole arrow is crowded, the coin stands just off it.
fn make_way(arrows: &mut [Arrow], index: usize, is_on_box: impl Fn(Point) -> bool) {
    let is_free = |&(x, y): &Point| {
        let mut others = arrows.iter().enumerate().filter(|&(other, _)| other != index);
        others.all(|(_, other)| (other.label.0 - x).hypot(other.label.1 - y) >= COIN)
            && !is_on_box((x, y))
    };
    let Arrow { points, label, .. } = &arrows[index];
    let distance = |at: &Point| (at.0 - label.0).hypot(at.1 - label.1);
    let nearest = |spots: Vec<Point>| {
        spots.into_iter().filter(is_free).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    };
    let on_arrow = [*label].into_iter().chain(points.iter().copied()).collect();
    let beside = || points.iter().flat_map(|&(x, y)| [(x, y - NUDGE), (x, y + NUDGE)]).collect();
    let spot = nearest(on_arrow).or_else(|| nearest(beside()));
    if let Some(spot) = spot {
        arrows[index].label = spot;
    }
}
