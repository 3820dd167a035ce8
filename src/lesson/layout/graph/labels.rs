//! Where an arrow's odds are written: on or beside it, over nothing else.

use super::geometry::{Area, Point};
use super::routing::Route;
use crate::lesson::layout::sorted_by;

/// How far along its arrow a label may stand.
const STOPS: [f64; 13] =
    [0.1, 0.16, 0.22, 0.28, 0.35, 0.42, 0.5, 0.58, 0.65, 0.72, 0.78, 0.84, 0.9];

/// What a label asks for.
pub struct Request {
    /// Half its size.
    pub half: Point,
    /// How far along its arrow it would best stand.
    pub stop: f64,
    /// Where it would best stand: 1 to the left of its arrow, −1 to the right.
    pub side: f64,
}

/// A place for each route's label. With `beside`, labels stand next to
/// their arrows where they can; without, on them, which is clearer among many.
pub fn place(
    routes: &[Route],
    requests: &[Request],
    words: &[Area],
    frame: Area,
    beside: bool,
) -> Vec<Area> {
    let mut labels: Vec<Area> = Vec::new();
    // The later passes let the first labels make way for those that came after.
    for index in (0..3).flat_map(|_| 0..routes.len()) {
        let cost = |label: Area, is_on_arrow: bool| {
            let others = labels
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != index)
                .map(|(_, area)| area);
            let covered: f64 =
                words.iter().chain(others).map(|area| area.grown(2.0).overlap(label)).sum();
            let outside = label.overlap(label) - frame.overlap(label);
            let is_under = |place: &&Point| label.grown(1.0).contains(**place);
            let crossed =
                routes.iter().enumerate().filter(|&(other, _)| other != index || !is_on_arrow);
            let own = &routes[index];
            let ends = own.iter().take(2).chain(own.iter().rev().take(4));
            let hidden = crossed.flat_map(|(_, route)| route).chain(ends).filter(is_under).count();
            3.0 * (covered + outside)
                + 25.0 * hidden as f64
                + if is_on_arrow == beside { 12.0 } else { 0.0 }
        };
        let mut best = (f64::INFINITY, frame);
        let Request { half, stop: wanted, side } = requests[index];
        let stops = sorted_by(STOPS, |stop| ((stop - wanted).abs() * 100.0) as u32);
        for (rank, stop) in stops.into_iter().enumerate() {
            for side in [side, -side, 0.0] {
                if rank as f64 >= best.0 {
                    break;
                }
                let label = candidate(&routes[index], half, stop, side);
                let cost = cost(label, side == 0.0) + rank as f64;
                best = if cost < best.0 { (cost, label) } else { best };
            }
        }
        match labels.get_mut(index) {
            Some(label) => *label = best.1,
            None => labels.push(best.1),
        }
    }
    labels
}

fn candidate(route: &Route, half: Point, stop: f64, side: f64) -> Area {
    let at = (((route.len() - 1) as f64 * stop) as usize).min(route.len() - 2);
    let normal = (route[at + 1] - route[at]).unit().left();
    let reach = normal.x.abs() * half.x + normal.y.abs() * half.y + 4.0;
    Area { centre: route[at] + normal * (side * reach), half }
}
