//! Where the states and arrows of a race go.
//!
//! A state's column is the length of its ending. Each word has a lane, in alphabetical order, and
//! a beginning that several words share stands midway between theirs.

mod arrows;

use suckerbet::math::penney::{Automaton, Face, Move, Race};

use super::Size;
pub use super::curve::Point;
pub use arrows::Arrow;

/// Half the width and height of a state's box, with the gap that arrows keep.
const HALF_BOX: Point = (30.0, 26.0);
/// Slimmer boxes, and their least pitch, with which words of four letters still fit a phone.
const SLIM_HALF_WIDTH: f64 = 24.0;
const SLIM_PITCH: f64 = 70.0;
const SLIM_COLUMNS: usize = 5;
/// Room for a loop or an arc, from the middle of an outer lane.
const RIM: f64 = 62.0;
const LEAST_LANE: f64 = 80.0;
const WIDEST_LANE: f64 = 130.0;
const SIGNPOST_HEIGHT: f64 = 22.0;
/// With more columns or lanes, arrows back would tangle, so each becomes a signpost.
const MAX_COLUMNS_WITH_ARCS: usize = 6;
const MAX_LANES_WITH_ARCS: usize = 2;
const MAX_ZOOM: f64 = 2.2;

/// The faces that lead from one state to one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub from: usize,
    pub to: Move,
    pub faces: Vec<Face>,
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
    half_box: Point,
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
        let (half_width, least_pitch) = match (self.has_arcs(), self.columns) {
            (true, ..SLIM_COLUMNS) => (HALF_BOX.0, 80.0),
            (true, SLIM_COLUMNS) => (SLIM_HALF_WIDTH, SLIM_PITCH),
            _ => (HALF_BOX.0, 104.0),
        };
        let rim = if self.has_arcs() { 2.0 * half_width + 4.0 } else { least_pitch };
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
        Layout { grid: self, size, zoom, half_box: (half_width, HALF_BOX.1), pitch, lane }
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

    /// The width of a state's box, as drawn.
    pub fn box_width(&self) -> f64 {
        2.0 * self.half_box.0 - 3.0
    }
}

#[cfg(test)]
mod tests;
