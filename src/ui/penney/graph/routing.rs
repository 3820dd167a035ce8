//! How an arrow gets from word to word: straight if it can, bent round whatever is in the way.

use super::geometry::{Area, Point};

const BENDS: [f64; 11] = [0.0, 0.1, -0.1, 0.22, -0.22, 0.36, -0.36, 0.55, -0.55, 0.8, -0.8];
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
    for bend in BENDS {
        let price_of_bending = 24.0 * bend.abs();
        if price_of_bending < best.0 {
            let route = curve(words[from], words[to], bend);
            let cost = cost(&route) + price_of_bending;
            best = if cost < best.0 { (cost, route) } else { best };
        }
    }
    best.1
}

/// A parabola from centre to centre, less the parts inside the two words.
fn curve(from: Area, to: Area, bend: f64) -> Route {
    let chord = to.centre - from.centre;
    let count = (chord.length() / STRIDE).ceil().max(4.0);
    let at = |t: f64| from.centre + chord * t + chord.left() * (2.0 * bend * t * (1.0 - t));
    let is_outside =
        |&place: &Point| ![from, to].iter().any(|word| word.grown(CLEARANCE).pill_contains(place));
    let route: Route =
        (0..=count as u32).map(|index| at(f64::from(index) / count)).filter(is_outside).collect();
    if route.len() < 2 { vec![at(0.45), at(0.55)] } else { route }
}
