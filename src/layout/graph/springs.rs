//! The words off the ring push each other apart, and their arrows hold them, until they settle.

use std::f64::consts::PI;

use super::geometry::{Area, Circle, Point, point};
use super::trees::Trees;
use super::{Style, placement::Places};

const ROUNDS: u32 = 60;
const TINY: f64 = 1e-6;

/// What each fault costs.
const OVERLAP: f64 = 50.0;
const THROUGH_RING: f64 = 5.0;
const SHORT_ARROW: f64 = 4.0;
const CROSSING: f64 = 3.0;

pub struct Springs<'a> {
    trees: &'a Trees,
    spokes: Vec<(usize, usize)>,
    bounds: Area,
    circle: Circle,
    font: f64,
    /// A word is a line this long, thickened to this height.
    spine: f64,
    height: f64,
    /// How far apart the words would stand, if they shared the room evenly.
    reach: f64,
}

impl<'a> Springs<'a> {
    pub fn new(trees: &'a Trees, style: &Style, bounds: Area, circle: Circle) -> Self {
        let Style { half, font, .. } = *style;
        let (spine, height) = (2.0 * (half.x - half.y), 2.0 * half.y);
        let room = (bounds.half + half) * 2.0;
        let free = room.x * room.y - 0.8 * PI * circle.radius * circle.radius;
        let pitch = (free / (trees.replies.len() as f64 - 0.5 * trees.ring.len() as f64)).sqrt();
        let reach = (1.25 * pitch - 0.5 * spine).max(height + 3.0 * font);
        Self { trees, spokes: trees.spokes(), bounds, circle, font, spine, height, reach }
    }

    pub fn settle(&self, mut places: Places) -> Places {
        for round in 0..ROUNDS {
            let mut forces = vec![Point::default(); places.len()];
            self.repel(&places, &mut forces);
            for &spoke in &self.spokes {
                self.hold(spoke, &places, &mut forces);
                self.clear_way(spoke, &places, &mut forces);
            }
            let stride = 2.0 * self.font * (1.0 - f64::from(round) / f64::from(ROUNDS)) + 0.3;
            for &(word, _) in &self.spokes {
                let step = forces[word].unit() * forces[word].length().min(stride);
                places[word] = self.bounds.nearest(places[word] + step);
            }
        }
        places
    }

    fn repel(&self, places: &[Point], forces: &mut [Point]) {
        for a in 0..places.len() {
            for b in 0..a {
                if (places[a].y - places[b].y).abs() > self.reach {
                    continue;
                }
                let apart = between(places[a], places[b], self.spine);
                let distance = apart.length() + TINY;
                if distance < self.reach {
                    let crush = (self.height + 14.0 - distance).max(0.0);
                    let push = apart * ((0.25 * (self.reach - distance) + 0.5 * crush) / distance);
                    (forces[a], forces[b]) = (forces[a] + push, forces[b] - push);
                }
            }
        }
    }

    /// An arrow is long enough for its odds and no longer than it need be, and starts outside the ring.
    fn hold(&self, (word, reply): (usize, usize), places: &[Point], forces: &mut [Point]) {
        let apart = between(places[word], places[reply], self.spine);
        let distance = apart.length() + TINY;
        let lacking = (self.height + 3.4 * self.font - distance).max(0.0);
        let siblings = self.trees.branches[reply].len() as f64;
        let excess = (distance - self.reach).max(0.0) / siblings.sqrt();
        let push = apart * ((0.5 * lacking - 0.15 * excess) / distance);
        let outward = between(places[word], self.circle.centre, 0.5 * self.spine);
        let depth = self.circle.radius + 0.5 * self.height + self.font - outward.length();
        forces[word] = forces[word] + push + outward.unit() * depth.max(0.0);
        forces[reply] = forces[reply] - push;
    }

    /// An arrow and a word that lies in its way move apart.
    fn clear_way(&self, (word, reply): (usize, usize), places: &[Point], forces: &mut [Point]) {
        let (start, arrow) = (places[word], places[reply] - places[word]);
        let (length, along) = (arrow.length() + TINY, arrow.unit());
        let across = along.left();
        let clearance = 0.5 * self.height + self.font + 0.5 * self.spine * across.x.abs();
        for other in 0..places.len() {
            let off = places[other] - start;
            let aside = off.dot(across);
            if aside.abs() >= clearance || other == word || other == reply {
                continue;
            }
            let part = off.dot(along) / length;
            if 0.0 < part && part < 1.0 {
                let push = across * (0.5 * (clearance - aside.abs()) * aside.signum());
                forces[other] = forces[other] + push;
                forces[word] = forces[word] - push * (1.0 - part);
                forces[reply] = forces[reply] - push * part;
            }
        }
    }

    pub fn faults(&self, places: &[Point]) -> f64 {
        let gap = |a: usize, b: usize| {
            let off = places[a] - places[b];
            point((off.x.abs() - self.spine).max(0.0), off.y).length() - self.height
        };
        let ends = |(word, reply): (usize, usize)| [places[word], places[reply]];
        let mut faults = 0.0;
        for (word, &reply) in self.trees.replies.iter().enumerate() {
            faults += OVERLAP * (0..word).filter(|&other| gap(word, other) < 3.0).count() as f64;
            faults += SHORT_ARROW * (2.2 - gap(word, reply) / self.font).max(0.0);
        }
        for (index, &spoke) in self.spokes.iter().enumerate() {
            let own = ends(spoke);
            let others = self.spokes[..index].iter().map(|&other| ends(other));
            let crossed = others.filter(|&other| separates(own, other) && separates(other, own));
            faults += CROSSING * crossed.count() as f64;
            if ((own[0] + own[1]) * 0.5 - self.circle.centre).length() < self.circle.radius {
                faults += THROUGH_RING;
            }
        }
        faults
    }
}

/// From `b` to `a`, less `spine` across. Words that stand one over the other still slide apart.
fn between(a: Point, b: Point, spine: f64) -> Point {
    let across = a.x - b.x;
    let beyond = if across.abs() > spine { across - spine.copysign(across) } else { 0.0 };
    point(beyond + 0.08 * across, a.y - b.y)
}

/// Whether `a` and `b` lie on either side of the line through `start` and `end`.
fn separates([start, end]: [Point; 2], [a, b]: [Point; 2]) -> bool {
    let across = (end - start).left();
    (a - start).dot(across) * (b - start).dot(across) < -TINY
}
