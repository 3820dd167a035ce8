//! The words and the arrows drawn so far, for TikZ.

use super::figure::Figure;
use crate::export::tikz::{Arrow, Diagram, Node, Shape};
use crate::layout::Size;
use crate::layout::graph::{Area, Edge, Layout};
use crate::text::Tone;

/// The room to lay the graph out in, and how much of it makes a centimetre.
const ROOM: Size = Size { width: 720.0, height: 480.0 };
const CENTIMETRE: f64 = 50.0;

pub fn diagram(figure: &Figure) -> Diagram {
    let layout = Layout::new(&figure.plan, ROOM);
    let nodes = figure.words.iter().zip(layout.words).map(|(mark, Area { centre, .. })| Node {
        at: (centre.x / CENTIMETRE, centre.y / CENTIMETRE),
        shape: Shape::Box,
        tone: mark.tone.unwrap_or(Tone::Ink),
        label: (&mark.word).into(),
    });
    let edges = figure.plan.edges.iter().zip(&figure.arrows).zip(layout.shafts);
    let drawn = edges.filter(|((_, mark), _)| mark.is_drawn);
    let arrows = drawn.map(|((&Edge { arrow, .. }, mark), shaft)| Arrow {
        from: arrow.from,
        to: arrow.to,
        tone: mark.tone,
        label: shaft.label.map(|_| mark.label.clone()).unwrap_or_default(),
    });
    Diagram { nodes: nodes.collect(), arrows: arrows.collect() }
}
