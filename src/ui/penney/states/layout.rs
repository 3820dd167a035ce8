//! Where the states and arrows go.
//!
//! A state's column is the length of its ending. What the two words share runs along the middle;
//! then the first word's states take the upper lane, and the second's the lower.

use suckerbet::math::penney::Move;

use super::names::Names;
use crate::ui::prelude::*;

pub type Point = (f64, f64);

pub const LEAST_HEIGHT: f64 = 212.0;
/// Half the width and height of a state's box, with the gap that arrows keep.
const HALF_BOX: Point = (29.0, 27.0);
/// With more columns, arrows back would tangle, so each is cut short and names its goal.
const MAX_COLUMNS_WITH_ARCS: usize = 6;
const MAX_ZOOM: f64 = 1.5;
const SAMPLES: u32 = 96;

pub struct Layout<'a> {
    names: &'a Names,
    /// In the diagram's own units, each `zoom` design pixels long.
    pub size: Size,
    pub zoom: f64,
    pitch: f64,
    /// How far each outer lane is from the middle.
    lane: f64,
    has_arcs: bool,
}

pub struct Arrow {
    pub points: Vec<Point>,
    /// Where its coin goes.
    pub label: Point,
    /// Where to name the goal of an arrow that is cut short.
    pub signpost: Option<Point>,
}

impl<'a> Layout<'a> {
    /// The diagram may come out wider than the room; then it scrolls.
    pub fn new(names: &'a Names, room: Size) -> Self {
        let columns = 1 + names.race.words().iter().map(|word| word.letters()).max().unwrap_or(0);
        let has_arcs = columns <= MAX_COLUMNS_WITH_ARCS;
        let gaps = (columns - 1) as f64;
        let least_pitch = if columns <= 4 { 80.0 } else { 104.0 };
        let width_at = |pitch: f64| pitch * gaps + 2.0 * HALF_BOX.0 + 8.0;
        let zoom = (room.width / width_at(least_pitch + 30.0))
            .min(room.height / LEAST_HEIGHT)
            .clamp(1.0, MAX_ZOOM);
        let (width, height) = (room.width / zoom, room.height / zoom);
        let pitch = ((width - width_at(0.0)) / gaps).clamp(least_pitch, 200.0);
        let size = Size { width: width.max(width_at(pitch)).floor(), height };
        Self { names, size, zoom, pitch, lane: (height / 2.0 - 64.0).min(84.0), has_arcs }
    }

    fn cell(&self, place: Move) -> Point {
        let [first, second] = self.names.leads_to(place).map(f64::from);
        (self.names.ending(place).len() as f64, second - first)
    }

    pub fn centre(&self, place: Move) -> Point {
        let (column, lane) = self.cell(place);
        let last = self.cell(Move::Win(0)).0.max(self.cell(Move::Win(1)).0);
        (
            self.size.width / 2.0 + (column - last / 2.0) * self.pitch,
            self.size.height / 2.0 + lane * self.lane,
        )
    }

    pub fn arrow(&self, from: Move, to: Move) -> Arrow {
        let ((column, lane), (to_column, to_lane)) = (self.cell(from), self.cell(to));
        let (start, end) = (self.centre(from), self.centre(to));
        let outward = if lane == 0.0 { 1.0 } else { lane };
        let shifted = |(x, y): Point, dx: f64, dy: f64| (x + dx, y + dy);
        let controls = if to_column > column {
            [start, end]
        } else if from == to {
            let up = if lane == 0.0 { -1.0 } else { lane };
            [shifted(start, 42.0, 68.0 * up), shifted(start, -42.0, 68.0 * up)]
        } else if !self.has_arcs {
            let along = |distance: f64| shifted(start, 0.0, distance * outward);
            let signpost = Some(shifted(start, 14.0, 46.0 * outward));
            return Arrow {
                points: vec![along(HALF_BOX.1 - 3.0), along(40.0)],
                label: along(46.0),
                signpost,
            };
        } else if lane * to_lane < 0.0 {
            // Across the middle. Each keeps to its own side, so that two opposite arrows part.
            let side = 20.0 * lane;
            let third = (end.1 - start.1) / 3.0;
            [
                shifted(start, (end.0 - start.0) / 3.0 + side, third),
                shifted(end, (start.0 - end.0) / 3.0 + side, -third),
            ]
        } else {
            // Back around the outside, the further the wider.
            let y = start.1 + outward * (44.0 + 11.0 * (column - to_column)).min(76.0);
            [(start.0 - 14.0, y), (end.0 + 14.0, y)]
        };
        let is_clear = |&(x, y): &Point| {
            [start, end].iter().all(|centre| {
                (x - centre.0).abs() > HALF_BOX.0 || (y - centre.1).abs() > HALF_BOX.1
            })
        };
        let curve = (0..=SAMPLES).map(|step| {
            bezier([start, controls[0], controls[1], end], f64::from(step) / f64::from(SAMPLES))
        });
        let points: Vec<Point> = curve.filter(is_clear).collect();
        // Arrows that cross in the middle keep their coins near their tails.
        let tenths = if lane * to_lane < 0.0 && to_column < column { 2 } else { 5 };
        let label = points.get(points.len() * tenths / 10).copied().unwrap_or(start);
        // A short upright arrow would be hidden by its coin, so that stands beside it.
        let label = if to_column == column && from != to {
            shifted(label, 13.0 * lane, 0.0)
        } else {
            label
        };
        Arrow { points, label, signpost: None }
    }
}

fn bezier(points: [Point; 4], t: f64) -> Point {
    let rest = 1.0 - t;
    let weights = [rest * rest * rest, 3.0 * rest * rest * t, 3.0 * rest * t * t, t * t * t];
    points.iter().zip(weights).fold((0.0, 0.0), |sum, (point, weight)| {
        (sum.0 + weight * point.0, sum.1 + weight * point.1)
    })
}
