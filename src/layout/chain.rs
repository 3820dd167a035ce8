//! Where the states and arrows of a race go.
//!
//! A state's column is the length of its ending. Each word has a lane, in alphabetical order, and
//! a beginning that several words share stands midway between theirs.

use suckerbet::math::penney::{Automaton, Face, Move, Race};

use super::Size;

pub type Point = (f64, f64);

/// Half the width and height of a state's box, with the gap that arrows keep.
const HALF_BOX: Point = (30.0, 26.0);
/// Room for a loop or an arc, from the middle of an outer lane.
const RIM: f64 = 62.0;
const LEAST_LANE: f64 = 80.0;
const WIDEST_LANE: f64 = 130.0;
const SIGNPOST_HEIGHT: f64 = 22.0;
/// With more columns or lanes, arrows back would tangle, so each becomes a signpost.
const MAX_COLUMNS_WITH_ARCS: usize = 6;
const MAX_LANES_WITH_ARCS: usize = 2;
const MAX_ZOOM: f64 = 1.5;
const COIN: f64 = 20.0;
const SAMPLES: u32 = 96;

/// The faces that lead from one state to one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub from: usize,
    pub to: Move,
    pub faces: Vec<Face>,
}

pub struct Arrow {
    pub edge: Edge,
    /// Empty for a signpost, which stands under its state and names its goal.
    pub points: Vec<Point>,
    /// Where its coin, or the signpost, goes.
    pub label: Point,
}

/// A diagram before it is given a size.
pub struct Grid<'a> {
    race: &'a Race,
    automaton: &'a Automaton,
    columns: usize,
}

pub struct Layout<'a> {
    grid: Grid<'a>,
    /// In the diagram's own units, each `zoom` design pixels long.
    pub size: Size,
    pub zoom: f64,
    pitch: f64,
    lane: f64,
}

/// The latest tosses that a place stands for.
pub fn ending<'a>(race: &'a Race, automaton: &'a Automaton, place: Move) -> &'a [Face] {
    match place {
        Move::To(state) => &automaton.states()[state],
        Move::Win(word) => race.words()[word].faces(),
    }
}

pub fn edges(automaton: &Automaton, from: usize) -> Vec<Edge> {
    let mut edges: Vec<Edge> = Vec::new();
    for (face, &to) in (0..).zip(automaton.moves(from)) {
        match edges.iter_mut().find(|edge| edge.to == to) {
            Some(edge) => edge.faces.push(face),
            None => edges.push(Edge { from, to, faces: vec![face] }),
        }
    }
    edges
}

impl<'a> Grid<'a> {
    pub fn new(race: &'a Race, automaton: &'a Automaton) -> Self {
        let columns = 1 + race.words().iter().map(|word| word.letters()).max().unwrap_or(0);
        Self { race, automaton, columns }
    }

    pub fn least_height(&self) -> f64 {
        let gaps = (self.race.words().len() - 1) as f64;
        self.least_lane() * gaps + if self.has_arcs() { 2.0 * RIM } else { self.least_lane() }
    }

    /// The diagram may come out larger than the room; then it scrolls.
    pub fn fitted(self, room: Size) -> Layout<'a> {
        let gaps = (self.columns - 1) as f64;
        let least_pitch = if self.columns <= 4 && self.has_arcs() { 80.0 } else { 104.0 };
        let rim = if self.has_arcs() { 2.0 * HALF_BOX.0 + 4.0 } else { least_pitch };
        let least_height = self.least_height();
        let zoom = (room.width / ((least_pitch + 20.0) * gaps + rim))
            .min(room.height / least_height)
            .clamp(1.0, MAX_ZOOM);
        let pitch = ((room.width / zoom - rim) / gaps).clamp(least_pitch, 150.0);
        let size = Size {
            width: (room.width / zoom).max(pitch * gaps + rim).floor(),
            height: (room.height / zoom).max(least_height).floor(),
        };
        let lane = match self.has_arcs() {
            true => (size.height - 2.0 * RIM).clamp(LEAST_LANE, WIDEST_LANE),
            false => self.least_lane(),
        };
        Layout { grid: self, size, zoom, pitch, lane }
    }

    fn has_arcs(&self) -> bool {
        self.columns <= MAX_COLUMNS_WITH_ARCS && self.race.words().len() <= MAX_LANES_WITH_ARCS
    }

    fn least_lane(&self) -> f64 {
        if self.has_arcs() {
            return LEAST_LANE;
        }
        let signposts =
            |from| edges(self.automaton, from).iter().filter(|e| self.is_back(e)).count();
        let most = (0..self.automaton.states().len()).map(signposts).max().unwrap_or(0);
        2.0 * HALF_BOX.1 + 12.0 + SIGNPOST_HEIGHT * most as f64
    }

    fn column(&self, place: Move) -> f64 {
        ending(self.race, self.automaton, place).len() as f64
    }

    /// Counted down from the middle.
    fn lane(&self, place: Move) -> f64 {
        let words = self.race.words();
        let ending = ending(self.race, self.automaton, place);
        let above = words.iter().filter(|word| word.faces() < ending).count();
        let own = words.iter().filter(|word| word.faces().starts_with(ending)).count();
        above as f64 + (own as f64 - words.len() as f64) / 2.0
    }

    /// Whether it spells no further letter.
    fn is_back(&self, edge: &Edge) -> bool {
        self.column(edge.to) <= self.column(Move::To(edge.from))
    }
}

impl Layout<'_> {
    pub fn places(&self) -> impl Iterator<Item = Move> + use<> {
        let states = (0..self.grid.automaton.states().len()).map(Move::To);
        states.chain((0..self.grid.race.words().len()).map(Move::Win))
    }

    pub fn centre(&self, place: Move) -> Point {
        let column = self.grid.column(place) - (self.grid.columns - 1) as f64 / 2.0;
        // Signposts take the lower part of a lane.
        let lift = if self.grid.has_arcs() { 0.0 } else { self.lane / 2.0 - HALF_BOX.1 - 6.0 };
        (
            self.size.width / 2.0 + column * self.pitch,
            self.size.height / 2.0 + self.grid.lane(place) * self.lane - lift,
        )
    }

    pub fn arrows(&self) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for from in 0..self.grid.automaton.states().len() {
            let (x, mut y) = self.centre(Move::To(from));
            y += HALF_BOX.1 - SIGNPOST_HEIGHT / 2.0;
            for edge in edges(self.grid.automaton, from) {
                if self.grid.is_back(&edge) && !self.grid.has_arcs() {
                    y += SIGNPOST_HEIGHT;
                    arrows.push(Arrow { edge, points: Vec::new(), label: (x, y) });
                } else {
                    arrows.push(self.curve(edge));
                }
            }
        }
        for index in 0..arrows.len() {
            make_way(&mut arrows, index);
        }
        arrows
    }

    fn curve(&self, edge: Edge) -> Arrow {
        let from = Move::To(edge.from);
        let start = self.centre(from);
        let end = self.centre(edge.to);
        let side = 2.0 * self.grid.lane(from);
        let columns_back = self.grid.column(from) - self.grid.column(edge.to);
        let crosses = columns_back >= 0.0 && side * self.grid.lane(edge.to) < 0.0;
        let shifted = |(x, y): Point, dx: f64, dy: f64| (x + dx, y + dy);
        let controls = if columns_back < 0.0 {
            [start, end]
        } else if from == edge.to {
            let outward = if side == 0.0 { -1.0 } else { side };
            [shifted(start, 42.0, 66.0 * outward), shifted(start, -42.0, 66.0 * outward)]
        } else if crosses {
            // Each keeps to its own side, so that two opposite arrows part.
            let dx = (end.0 - start.0) / 3.0;
            let dy = (end.1 - start.1) / 3.0;
            [shifted(start, dx + 20.0 * side, dy), shifted(end, 20.0 * side - dx, -dy)]
        } else {
            // Back around the outside, the further the wider.
            let outward = if side == 0.0 { 1.0 } else { side };
            let y = start.1 + outward * (42.0 + 12.0 * columns_back).min(68.0);
            [(start.0 - 10.0, y), (end.0 + 14.0, y)]
        };
        let is_clear = |&(x, y): &Point| {
            let is_off = |at: Point| (x - at.0).abs() > HALF_BOX.0 || (y - at.1).abs() > HALF_BOX.1;
            is_off(start) && is_off(end)
        };
        let along = |step| {
            bezier([start, controls[0], controls[1], end], f64::from(step) / f64::from(SAMPLES))
        };
        let points: Vec<Point> = (0..=SAMPLES).map(along).filter(is_clear).collect();
        // A coin keeps off the arrow's head, and off the middle where two arrows cross.
        let percent = match columns_back {
            ..0.0 => 38,
            1.0.. if crosses => 20,
            _ => 50,
        };
        let label = points.get(points.len() * percent / 100).copied().unwrap_or(start);
        // A short upright arrow would be hidden by its coin, so that stands beside it.
        let beside = if crosses && columns_back == 0.0 { 13.0 * side } else { 0.0 };
        Arrow { edge, points, label: shifted(label, beside, 0.0) }
    }
}

/// Moves a coin on along its arrow, if it would cover another. An upright arrow has no room.
fn make_way(arrows: &mut [Arrow], index: usize) {
    let (x, y) = arrows[index].label;
    let is_near = |other: &Arrow| (other.label.0 - x).hypot(other.label.1 - y) < COIN;
    let is_slanting = |arrow: &Arrow| match arrow.points[..] {
        [first, .., last] => (first.0 - last.0).abs() > COIN,
        _ => false,
    };
    let is_covered = arrows.iter().filter(|other| is_near(other)).count() > 1;
    if is_covered && is_slanting(&arrows[index]) {
        let Arrow { points, label, .. } = &mut arrows[index];
        *label = points.get(points.len() * 7 / 10).copied().unwrap_or(*label);
    }
}

fn bezier(points: [Point; 4], t: f64) -> Point {
    let rest = 1.0 - t;
    let weights = [rest * rest * rest, 3.0 * rest * rest * t, 3.0 * rest * t * t, t * t * t];
    points.iter().zip(weights).fold((0.0, 0.0), |sum, (point, weight)| {
        (sum.0 + weight * point.0, sum.1 + weight * point.1)
    })
}

#[cfg(test)]
mod tests {
    use suckerbet::math::penney::{Die, Word};

    use super::*;

    const PHONE: Size = Size { width: 336.0, height: 204.0 };

    /// Checks that every box and label is inside the diagram and apart from the others.
    fn checked_size(race: &Race) -> Size {
        let automaton = Automaton::new(race);
        let layout = Grid::new(race, &automaton).fitted(PHONE);
        let boxes = layout.places().map(|place| (layout.centre(place), (28.0, 23.0)));
        let labels = layout.arrows().into_iter().map(|arrow| (arrow.label, (8.0, 8.0)));
        let parts: Vec<(Point, Point)> = boxes.chain(labels).collect();
        for (index, &((x, y), half)) in parts.iter().enumerate() {
            assert!(half.0 <= x && x + half.0 <= layout.size.width, "{race:?}");
            assert!(half.1 <= y && y + half.1 <= layout.size.height, "{race:?}");
            for &(at, other) in &parts[..index] {
                let is_apart =
                    (x - at.0).abs() >= half.0 + other.0 || (y - at.1).abs() >= half.1 + other.1;
                assert!(is_apart, "{:?}: {at:?} and {:?}", race.words(), (x, y));
            }
        }
        layout.size
    }

    #[test]
    fn every_pair_of_three_letters_fits_a_phone_with_nothing_covered() {
        for first in Word::all(3) {
            for second in Word::all(3).filter(|second| *second != first) {
                let race = Race::new(Die::fair_coin(), vec![first.clone(), second]).unwrap();
                assert_eq!(checked_size(&race), PHONE);
            }
        }
    }

    #[test]
    fn dice_and_many_words_get_the_room_that_they_need() {
        for (die, words) in [("6", "66"), ("A-Z", "ABRACADABRA"), ("6", "11,12,345,66")] {
            let die: Die = die.parse().unwrap();
            let words = words.split(',').map(|word| die.read_word(word).unwrap()).collect();
            checked_size(&Race::new(die, words).unwrap());
        }
    }
}
