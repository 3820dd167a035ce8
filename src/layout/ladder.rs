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
    /// The outermost point, beside which the label stands.
    pub apex: Point,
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

    pub fn arc(&self, from: usize, to: usize) -> Arc {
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
            apex: (x + side * bow, start.midpoint(end)),
            is_on_left,
        }
    }
}

#[test]
fn every_arrow_leaves_room_for_its_label_on_a_phone() {
    let room = Size { width: 336.0, height: Ladder::least_height(12) };
    let ladder = Ladder::new(12, room);
    for (from, to) in (0..144).map(|pair| (pair / 12, pair % 12)) {
        let (x, y) = ladder.arc(from, to).apex;
        assert!((LABEL - 6.0..room.width - LABEL).contains(&x) && (0.0..room.height).contains(&y));
        assert!(!(ladder.left..ladder.right).contains(&x));
    }
}
