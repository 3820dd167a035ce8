//! How an arrow gets from word to word: straight if it can, bent round whatever is in the way.

use super::geometry::{Area, Point};
use crate::lesson::layout::css_number;

/// How far an arrow may turn on its way, in radians to the right.
const TURNS: [f64; 11] = [0.0, 0.4, -0.4, 0.85, -0.85, 1.4, -1.4, 2.0, -2.0, 2.7, -2.7];
/// The distance between the points of a route.
const STRIDE: f64 = 4.0;
/// The gap between a word and the end of its arrow.
const CLEARANCE: f64 = 3.0;

/// The points of a route, close enough to draw as a line; at least two.
pub type Route = Vec<Point>;

/// The best route that keeps inside `frame`, off the other `words`, and apart from `earlier` routes.
pub fn route(from: usize, to: usize, words: &[Area], frame: Area, earlier: &[Route]) -> Route {
    let cost = |route: &Route| {
        let blocked = |&&place: &&Point| {
            let hits = |(word, area): (usize, &Area)| {
                word != from && word != to && area.grown(4.0).pill_contains(place)
            };
            !frame.contains(place) || words.iter().enumerate().any(hits)
        };
        let head = route[route.len() - 1];
        let head_clashes =
            earlier.iter().filter(|other| (other[other.len() - 1] - head).length() < 9.0).count();
        let crowded = |&&place: &&Point| {
            earlier
                .iter()
                .flatten()
                .step_by(2)
                .any(|&other| (other - place).length_squared() < 30.0)
        };
        40.0 * route.iter().filter(blocked).count() as f64
            + 6.0 * head_clashes as f64
            + route.iter().step_by(3).filter(crowded).count() as f64
    };
    let mut best = (f64::INFINITY, Route::new());
    for turn in TURNS {
        let price_of_bending = 6.0 * turn.abs();
        if price_of_bending < best.0 {
            let route = arc(words[from], words[to], turn);
            let cost = cost(&route) + price_of_bending;
            best = if cost < best.0 { (cost, route) } else { best };
        }
    }
    best.1
}

/// Part of a circle from centre to centre, less the parts inside the two words.
pub fn arc(from: Area, to: Area, turn: f64) -> Route {
    let chord = to.centre - from.centre;
    let count = (chord.length() / STRIDE).ceil().max(4.0);
    let at = |t: f64| {
        if turn == 0.0 {
            return from.centre + chord * t;
        }
        let angle = (t - 0.5) * turn;
        let off = chord * angle.sin() + chord.left() * (angle.cos() - (0.5 * turn).cos());
        from.centre + chord * 0.5 + off * (0.5 / (0.5 * turn).sin())
    };
    let is_outside =
        |&place: &Point| ![from, to].iter().any(|word| word.grown(CLEARANCE).pill_contains(place));
    let route: Route =
        (0..=count as u32).map(|index| at(f64::from(index) / count)).filter(is_outside).collect();
    if route.len() < 2 { vec![at(0.45), at(0.55)] } else { route }
}

/// An arrow as SVG points: its line, and the corners of a head `head` long.
pub fn outline(route: &Route, head: f64) -> [String; 2] {
    let tip = route[route.len() - 1];
    let mut line = Vec::from_iter(route.iter().copied().filter(|&at| (at - tip).length() > head));
    let along = (tip - *line.last().unwrap_or(&route[0])).unit();
    let neck = tip - along * head;
    let wing = along.left() * (0.5 * head);
    line.push(neck + along);
    [svg_points(&line), svg_points(&[tip, neck + wing, neck - wing])]
}

pub fn svg_points(points: &[Point]) -> String {
    points.iter().map(|at| format!("{},{} ", css_number(at.x), css_number(at.y))).collect()
}
