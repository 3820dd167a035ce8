//! States with names in words, one under another. Arrows on curve down the right side, and arrows
//! back up the left, so any chain can be drawn and no arrow crosses a state.

use super::Size;
use super::curve::{Point, curve};

const LEAST_PITCH: f64 = 32.0;
const WIDEST_PITCH: f64 = 84.0;
const WIDEST: f64 = 520.0;
/// How far the shortest arrow bows out, and how much further for each state that one passes.
const BOW: f64 = 20.0;
const BOW_PER_STATE: f64 = 14.0;
/// What a label needs beside its arrow.
const LABEL: f64 = 44.0;
const LABEL_HEIGHT: f64 = 30.0;
/// Where along its arrow a label may stand, in percent, the best place first.
const STOPS: [usize; 9] = [50, 42, 58, 34, 66, 26, 74, 18, 82];

pub struct Ladder {
    /// The states' left and right edges, and the right edge of the ends that stand beside them.
    pub left: f64,
    pub right: f64,
    pub far: f64,
    pub pitch: f64,
    top: f64,
}

pub struct Arc {
    pub points: Vec<Point>,
    /// The point beside which the label stands, on the outer side.
    pub label: Point,
    pub is_on_left: bool,
}

impl Ladder {
    pub fn least_height(states: usize) -> f64 {
        LEAST_PITCH * states as f64
    }

    pub fn new(states: usize, room: Size) -> Self {
        let pitch = (room.height / states as f64).clamp(LEAST_PITCH, WIDEST_PITCH);
        let width = room.width.min(WIDEST);
        let margin = (room.width - width) / 2.0;
        Self {
            left: margin + 0.27 * width,
            right: margin + 0.65 * width,
            far: margin + width,
            top: (room.height - pitch * states as f64) / 2.0,
            pitch,
        }
    }

    pub fn y(&self, state: usize) -> f64 {
        self.top + self.pitch * (state as f64 + 0.5)
    }

    /// The arrows between these pairs of states. A label leaves the middle of its arrow if another
    /// stands there, and the shortest arrows, which have the least choice, choose first.
    pub fn arcs(&self, pairs: &[(usize, usize)]) -> Vec<Arc> {
        let mut arcs = Vec::from_iter(pairs.iter().map(|&(from, to)| self.arc(from, to)));
        let lengths = || pairs.iter().map(|(from, to)| from.abs_diff(*to));
        let mut placed = Vec::new();
        for length in 0..=lengths().max().unwrap_or(0) {
            for (arc, _) in arcs.iter_mut().zip(lengths()).filter(|&(_, own)| own == length) {
                let stops = STOPS.map(|stop| arc.points[arc.points.len() * stop / 100]);
                let covered = |&at: &Point| placed.iter().map(|&it| overlap(at, it)).sum::<u32>();
                arc.label = stops.into_iter().min_by_key(covered).unwrap_or(arc.label);
                placed.push(arc.label);
            }
        }
        arcs
    }

    fn arc(&self, from: usize, to: usize) -> Arc {
        let is_on_left = to <= from;
        let (x, side) = if is_on_left { (self.left, -1.0) } else { (self.right, 1.0) };
        let passed = from.abs_diff(to).saturating_sub(1) as f64;
        let bow = (BOW + BOW_PER_STATE * passed).min(self.far - self.right - 1.5 * LABEL).max(BOW);
        // An arrow leaves and arrives off the middle, on the side where it is going.
        let shift = if from == to { 5.0 } else { -side * (self.pitch / 5.0).min(12.0) };
        let (start, end) = match from == to {
            true => (self.y(from) + shift, self.y(from) - shift),
            false => (self.y(from) - shift, self.y(to) + shift),
        };
        let spread = if from == to { 12.0 } else { 0.0 };
        let (control, tip) = (x + side * bow / 0.75, x + side * 2.0);
        let (low, high) = (start + spread, end - spread);
        Arc {
            points: curve([(x, start), (control, low), (control, high), (tip, end)]).collect(),
            label: (x + side * bow, start.midpoint(end)),
            is_on_left,
        }
    }
}

/// The area that two labels on one side share.
fn overlap(one: Point, other: Point) -> u32 {
    let across = (LABEL - (one.0 - other.0).abs()).max(0.0);
    (across * (LABEL_HEIGHT - (one.1 - other.1).abs()).max(0.0)) as u32
}

#[test]
fn a_label_gives_way_to_a_loop_and_to_another_label() {
    // The waits for HTH and for HHHH.
    let chains: [&[_]; 2] = [
        &[(0, 0), (0, 1), (1, 1), (1, 2), (2, 0)],
        &[(0, 0), (0, 1), (1, 0), (1, 2), (2, 0), (2, 3), (3, 0)],
    ];
    for (states, pairs) in (3..).zip(chains) {
        let arcs = Ladder::new(states, Size { width: 336.0, height: 280.0 }).arcs(pairs);
        for (index, one) in arcs.iter().enumerate() {
            assert!(arcs[..index].iter().all(|other| overlap(one.label, other.label) == 0));
        }
    }
}

#[test]
fn every_arrow_leaves_room_for_its_label_on_a_phone() {
    let room = Size { width: 336.0, height: Ladder::least_height(12) };
    let ladder = Ladder::new(12, room);
    for (from, to) in (0..144).map(|pair| (pair / 12, pair % 12)) {
        let (x, y) = ladder.arc(from, to).label;
        assert!((LABEL - 6.0..room.width - LABEL).contains(&x) && (0.0..room.height).contains(&y));
        assert!(!(ladder.left..ladder.right).contains(&x));
    }
}
