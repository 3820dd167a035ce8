//! The ring on a true circle, with its trees spread over the rest of the room.

use std::f64::consts::TAU;

use super::geometry::{Area, Circle, Point, clockwise, point};
use super::springs::Springs;
use super::trees::Trees;
use super::{Style, placement::Places};

/// How to begin. Each is tried in turn, until one settles with no fault.
struct Attempt {
    /// Which way the ring is turned: 0 gives the largest trees the most room.
    turning: usize,
    /// How far the trees lean, in radians.
    lean: f64,
    /// The ring's size, as a part of its best.
    scale: f64,
}

const ATTEMPTS: [Attempt; 8] = [
    Attempt { turning: 0, lean: -0.3, scale: 1.0 },
    Attempt { turning: 0, lean: 0.3, scale: 1.0 },
    Attempt { turning: 0, lean: 0.0, scale: 0.85 },
    Attempt { turning: 1, lean: -0.3, scale: 0.9 },
    Attempt { turning: 0, lean: -0.6, scale: 0.9 },
    Attempt { turning: 1, lean: 0.3, scale: 0.8 },
    Attempt { turning: 0, lean: 0.6, scale: 0.75 },
    Attempt { turning: 2, lean: 0.0, scale: 0.7 },
];
/// A fault smaller than this is not seen.
const SLIGHT: f64 = 0.5;
/// The widest angle that one tree starts out on.
const WIDEST_FAN: f64 = 2.6;

/// `bounds` holds the centres of the words.
pub fn arrange(trees: &Trees, style: &Style, bounds: Area) -> (Places, Circle) {
    let mut best = (f64::INFINITY, Places::new(), Circle::default());
    for attempt in &ATTEMPTS {
        let seats = seats(trees, bounds, attempt.turning);
        let circle = circle(trees, style, bounds, &seats, attempt.scale);
        let mut fan = Fan::new(trees, bounds, circle);
        trees.ring.iter().zip(seats).for_each(|(&word, seat)| fan.seat(word, seat, attempt.lean));
        let springs = Springs::new(trees, style, bounds, circle);
        let places = springs.settle(fan.places);
        let faults = springs.faults(&places);
        if faults < best.0 - SLIGHT {
            best = (faults, places, circle);
        }
        if best.0 < SLIGHT {
            break;
        }
    }
    (best.1, best.2)
}

/// The angle of each word of the ring. One is always at the top.
fn seats(trees: &Trees, bounds: Area, turning: usize) -> Vec<f64> {
    let count = trees.ring.len();
    let seats =
        |top: usize| (0..count).map(move |seat| TAU * (seat as f64 - top as f64) / count as f64);
    let along = |way: Point| if bounds.half.x > bounds.half.y { way.x } else { way.y };
    let ease = |top: usize| {
        let ease = |(&word, seat)| trees.behind(word).pow(2) as f64 * along(clockwise(seat)).abs();
        (100.0 * trees.ring.iter().zip(seats(top)).map(ease).sum::<f64>()).round() as usize
    };
    let mut tops = Vec::from_iter(0..count);
    tops.sort_by_cached_key(|&top| std::cmp::Reverse(ease(top)));
    seats(tops[turning % count]).collect()
}

fn circle(trees: &Trees, style: &Style, bounds: Area, seats: &[f64], scale: f64) -> Circle {
    let (half, words) = (bounds.half, trees.replies.len());
    let largest = half.y.min(0.92 * half.x);
    let part_of_room = match words {
        ..=8 => 1.0,
        16 => 0.68,
        _ => 0.5,
    };
    let wanted = largest.min(part_of_room * (half.x * half.y).sqrt());
    let each_seat = 1.08 * (style.half.x + style.half.y + 2.6 * style.font);
    let radius = largest.min((scale * wanted).max(each_seat * seats.len() as f64 / TAU));
    // The ring gives way to the side where most of the other words are.
    let weight = |(&word, &seat): (&usize, &f64)| clockwise(seat) * trees.behind(word) as f64;
    let pull = trees.ring.iter().zip(seats).map(weight).fold(Point::default(), |a, b| a + b)
        * (1.0 / (words - seats.len()).max(1) as f64);
    let shift = point(pull.x * (half.x - radius), pull.y * (half.y - radius));
    Circle { centre: bounds.centre - shift, radius }
}

/// A first guess at the places: each tree fans out from its seat to the edge of the room.
struct Fan<'a> {
    trees: &'a Trees,
    bounds: Area,
    circle: Circle,
    places: Places,
}

impl<'a> Fan<'a> {
    fn new(trees: &'a Trees, bounds: Area, circle: Circle) -> Self {
        let mut fan = Self { trees, bounds, circle, places: Places::new() };
        // These stay only for words that lead into some other ring.
        let count = trees.replies.len();
        fan.places = (0..count).map(|word| fan.at(TAU * word as f64 / count as f64, 1.0)).collect();
        fan
    }

    /// `out` runs from 0 on the ring to 1 at the edge of the room.
    fn at(&self, angle: f64, out: f64) -> Point {
        let (Circle { centre, radius }, way) = (self.circle, clockwise(angle));
        let (off, half) = (centre - self.bounds.centre, self.bounds.half);
        let to_wall = |half: f64, off: f64, way: f64| (half - off * way.signum()) / way.abs();
        let edge = to_wall(half.x, off.x, way.x).min(to_wall(half.y, off.y, way.y));
        centre + way * (radius + out * (edge - radius).max(10.0))
    }

    fn seat(&mut self, word: usize, angle: f64, lean: f64) {
        let trees = self.trees;
        self.places[word] = self.at(angle, 0.0);
        let share =
            trees.behind(word) as f64 / (trees.replies.len() - trees.ring.len()).max(1) as f64;
        let stride = 1.0 / trees.depth(word).max(1) as f64;
        self.spread(word, angle + lean, WIDEST_FAN.min(0.8 * TAU * share), stride, stride);
    }

    fn spread(&mut self, word: usize, middle: f64, width: f64, out: f64, stride: f64) {
        let trees = self.trees;
        let mut from = middle - width / 2.0;
        for &branch in &trees.branches[word] {
            let part = width * (1 + trees.behind(branch)) as f64 / trees.behind(word) as f64;
            self.places[branch] = self.at(from + part / 2.0, out);
            self.spread(branch, from + part / 2.0, part, out + stride, stride);
            from += part;
        }
    }
}
