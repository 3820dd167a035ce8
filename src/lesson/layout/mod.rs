//! Where the parts of a diagram go, for a given room.

pub mod graph;
pub mod heat;

pub mod axis;
pub mod casino;
pub mod chain;
pub mod chart;
pub mod chart_labels;
pub mod dots;
pub mod rectangle;

pub mod toss_tree;

/// A size in design pixels: sixteenths of a rem, so a drawing grows with the type on a projector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    /// The `viewBox` of an SVG that fills this size.
    pub fn view_box(self) -> String {
        format!("0 0 {} {}", self.width, self.height)
    }
}
