//! How an arrow gets from word to word: straight if it can, bent round whatever is in the way.

use super::geometry::{Area, Point, on_circle};
use crate::layout::css_number;

/// How far an arrow may turn on its way, in radians to the right.
const TURNS: [f64; 11] = [0.0, 0.4, -0.4, 0.85, -0.85, 1.4, -1.4, 2.0, -2.0, 2.7, -2.7];
/// The distance between the points of a route.
const STRIDE: f64 = 4.0;
/// The gap between a word and the end of its arrow.
const CLEARANCE: f64 = 3.0;
/// Routes nearer than this crowd each other.
const ELBOW: f64 = 5.5;

/// The points of a route, close enough to draw as a line; at least two.
pub type Route = Vec<Point>;

/// Where the routes so far run.
#[derive(Default)]
pub struct Traffic {
    heads: Vec<Point>,
    /// Every other point of them, from left to right.
    marks: Vec<Point>,
}

impl Traffic {
    pub fn add(&mut self, route: &Route) {
        self.heads.extend(route.last());
        for &mark in route.iter().step_by(2) {
            self.marks.insert(self.first_from(mark.x), mark);
        }
    }

    fn first_from(&self, x: f64) -> usize {
        self.marks.partition_point(|mark| mark.x < x)
    }

    fn crowds(&self, place: Point) -> bool {
        let near = &self.marks[self.first_from(place.x - ELBOW)..self.first_from(place.x + ELBOW)];
        near.iter().any(|&mark| (mark - place).length_squared() < ELBOW * ELBOW)
    }
}

/// The best route that keeps inside `frame`, off the other `words`, and apart from the `traffic`.
pub fn route(from: usize, to: usize, words: &[Area], frame: Area, traffic: &Traffic) -> Route {
    let cost = |route: &Route| {
        let reach = Area::around(route);
        let others = words.iter().enumerate().filter(|it| it.0 != from && it.0 != to);
        let others = others.map(|(_, word)| word.grown(4.0));
        let in_reach = Vec::from_iter(others.filter(|word| word.touches(reach)));
        let blocked = |&&place: &&Point| {
            !frame.contains(place) || in_reach.iter().any(|word| word.pill_contains(place))
        };
        let head = route[route.len() - 1];
        let head_clashes = traffic.heads.iter().filter(|&&it| (it - head).length() < 9.0).count();
        40.0 * route.iter().filter(blocked).count() as f64
            + 6.0 * head_clashes as f64
            + route.iter().step_by(3).filter(|&&place| traffic.crowds(place)).count() as f64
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
    let end = on_circle(0.5 * turn);
    let at = |t: f64| {
        if turn == 0.0 {
            return from.centre + chord * t;
        }
        let here = on_circle((t - 0.5) * turn);
        let off = chord * here.y + chord.left() * (here.x - end.x);
        from.centre + chord * 0.5 + off * (0.5 / end.y)
    };
    let is_outside =
        |&place: &Point| ![from, to].iter().any(|word| word.grown(CLEARANCE).pill_contains(place));
    let route: Route =
        (0..=count as u32).map(|index| at(f64::from(index) / count)).filter(is_outside).collect();
    if route.len() < 2 { vec![at(0.45), at(0.55)] } else { route }
}

/// An arrow as SVG paths: its line, and a head `head` long.
pub fn outline(route: &Route, head: f64) -> [String; 2] {
    let (start, tip) = (route[0], route[route.len() - 1]);
    let last = route.iter().rposition(|&at| (at - tip).length() > 0.8 * head).unwrap_or(0);
    let along = (tip - route[last]).unit();
    let neck = tip - along * head;
    let wing = along.left() * (0.45 * head);
    let pair = |at: Point| format!("{} {}", css_number(at.x), css_number(at.y));
    let line = format!(
        "M{}{}{}",
        pair(start),
        way(start, route[last / 2], route[last]),
        pair(route[last])
    );
    [line, format!("M{}L{} {}z", pair(tip), pair(neck + wing), pair(neck - wing))]
}

/// The path command, less its end point, for the line or the circle through three points.
fn way(start: Point, middle: Point, end: Point) -> String {
    let bulge = (middle - start).dot((end - start).unit().left());
    if bulge.abs() < 0.05 {
        return "L".into();
    }
    let radius =
        css_number((middle - start).length() * (end - middle).length() / (2.0 * bulge.abs()));
    format!("A{radius} {radius} 0 0 {} ", u8::from(bulge > 0.0))
}
