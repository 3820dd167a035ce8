//! The states, with the values found so far, for TikZ.

use suckerbet::math::penney::Move;

use super::{Chain, Figure, msg};
use crate::export::tikz::{Arrow, Diagram, Node, Shape};
use crate::layout::Size;
use crate::layout::chain::{Edge, Grid, edges};
use crate::lesson::prelude::*;
use crate::text::coins::spelled;

/// The room to lay the states out in, and how much of it makes a centimetre.
const ROOM: Size = Size { width: 640.0, height: 360.0 };
const CENTIMETRE: f64 = 36.0;

impl Chain {
    pub fn exported(&self, figure: Figure) -> Diagram {
        let layout = Grid::new(&self.race, &self.automaton).fitted(ROOM);
        let places = Vec::from_iter(layout.places());
        let node = |&place: &Move| {
            let (x, y) = layout.centre(place);
            let value = match place {
                Move::To(state) => self.value(state, figure).map(short),
                Move::Win(_) => None,
            };
            Node {
                at: (x / CENTIMETRE, y / CENTIMETRE),
                shape: Shape::Box,
                tone: place.winner().map_or(Tone::Ink, Tone::Player),
                label: Text::join([self.name(place), value.unwrap_or_default()], ": "),
            }
        };
        let index = |place: Move| places.iter().position(|&known| known == place);
        let arrow = |Edge { from, to, faces }| {
            let label = match faces[..] {
                [_] => spelled(self.race.die(), &faces),
                _ => t!(msg::other_faces),
            };
            Some(Arrow { from: index(Move::To(from))?, to: index(to)?, tone: Tone::Ink, label })
        };
        let edges = (0..self.states()).flat_map(|state| edges(&self.automaton, state));
        Diagram {
            nodes: places.iter().map(node).collect(),
            arrows: edges.filter_map(arrow).collect(),
        }
    }
}
