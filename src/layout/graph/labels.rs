//! Where an arrow's odds are written: on or beside it, over nothing else.

use super::geometry::{Area, Point};
use super::routing::Route;

/// How far along its arrow a label may stand.
const STOPS: [f64; 13] =
    [0.1, 0.16, 0.22, 0.28, 0.35, 0.42, 0.5, 0.58, 0.65, 0.72, 0.78, 0.84, 0.9];
/// Between a label and the arrow that it stands beside.
const GAP: f64 = 4.0;

/// What a label asks for.
pub struct Request {
    /// Half its size.
    pub half: Point,
    /// How far along its arrow it would best stand.
    pub stop: f64,
    /// Where it would best stand: 1 to the left of its arrow, −1 to the right.
    pub side: f64,
}

/// What is near enough to an arrow to matter for its label.
struct Surroundings {
    /// Holds the label wherever it stands.
    reach: Area,
    /// The points of other routes in there.
    crossing: Vec<Point>,
}

impl Surroundings {
    fn new(routes: &[Route], index: usize, half: Point) -> Self {
        let reach = Area::around(&routes[index]).grown(2.0 * half.length() + GAP + 1.0);
        let others = routes[..index].iter().chain(&routes[index + 1..]).flatten();
        Self { reach, crossing: others.copied().filter(|&place| reach.contains(place)).collect() }
    }
}

/// A place for each route's label, unless it would hide something. With `beside`, labels stand next
/// to their arrows where they can; without, on them, which is clearer among many.
pub fn place(
    routes: &[Route],
    requests: &[Request],
    words: &[Area],
    frame: Area,
    beside: bool,
) -> Vec<Option<Area>> {
    let mut labels: Vec<Area> = Vec::new();
    let surroundings = Vec::from_iter(
        requests.iter().enumerate().map(|(index, it)| Surroundings::new(routes, index, it.half)),
    );
    // The later passes let the first labels make way for those that came after.
    for index in (0..3).flat_map(|_| 0..routes.len()) {
        let Surroundings { reach, ref crossing } = surroundings[index];
        let others = labels.iter().enumerate().filter(|it| it.0 != index).map(|it| it.1);
        let obstacles = words.iter().chain(others).map(|area| area.grown(2.0));
        let obstacles = Vec::from_iter(obstacles.filter(|&area| area.touches(reach)));
        let cost = |label: Area, is_on_arrow: bool| {
            let covered: f64 = obstacles.iter().map(|area| area.overlap(label)).sum();
            let outside = label.overlap(label) - frame.overlap(label);
            let under = label.grown(1.0);
            let own = &routes[index];
            let ends = own.iter().take(2).chain(own.iter().rev().take(4));
            let crossed = crossing.iter().chain(if is_on_arrow { &[] } else { &own[..] });
            let hidden = crossed.chain(ends).filter(|&&place| under.contains(place)).count();
            3.0 * (covered + outside)
                + 25.0 * hidden as f64
                + if is_on_arrow == beside { 12.0 } else { 0.0 }
        };
        let mut best = (f64::INFINITY, frame);
        let Request { half, stop: wanted, side } = requests[index];
        let mut stops = STOPS;
        stops.sort_unstable_by_key(|stop| (((stop - wanted).abs() * 100.0) as u32, stop.to_bits()));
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
    let mut taken = words.to_vec();
    let keep = |label: Area| {
        let ink = label.grown(-2.0);
        let is_clear = taken.iter().all(|other| other.grown(-2.0).overlap(ink) == 0.0);
        let is_inside =
            frame.contains(ink.centre - ink.half) && frame.contains(ink.centre + ink.half);
        let kept = (is_clear && is_inside).then_some(label);
        taken.extend(kept);
        kept
    };
    labels.into_iter().map(keep).collect()
}

fn candidate(route: &Route, half: Point, stop: f64, side: f64) -> Area {
    let at = (((route.len() - 1) as f64 * stop) as usize).min(route.len() - 2);
    let normal = (route[at + 1] - route[at]).unit().left();
    let reach = normal.x.abs() * half.x + normal.y.abs() * half.y + GAP;
    Area { centre: route[at] + normal * (side * reach), half }
}
