//! A chart as data, and where its axes and marks go in a given room.

use super::Size;
use super::axis::Axis;
use crate::text::{Language, Text, Tone};

/// A shade over the least type, since a canvas is measured in whole design pixels.
pub const FONT: f64 = 13.25;
pub const LINE_HEIGHT: f64 = 16.0;
const LETTER_WIDTH: f64 = 8.0;

/// The room that one tick's label needs along each axis.
const TICK_ROOM: Size = Size { width: 60.0, height: 32.0 };

pub type Point = (f64, f64);

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    /// Drawn in order, so the last is on top.
    pub marks: Vec<(Tone, Mark)>,
    /// What the chart shows, for someone who cannot see it.
    pub summary: Text,
}

/// Samples are solid; theory is dashed or an outline.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line(Vec<Point>),
    Dashed(Vec<Point>),
    /// A pale area, given as `(x, low, high)`.
    Band(Vec<(f64, f64, f64)>),
    /// Solid bars, given as `(left, right, height)`.
    Bars(Vec<(f64, f64, f64)>),
    Dots(Vec<Point>),
    /// Words near a point. If a line of their tone passes there, they name it, and move along it
    /// until no other line is nearer.
    Label(Point, Text),
}

/// The plotting area of a chart, in design pixels from its top left corner.
pub struct Area<'a> {
    pub plot: &'a Plot,
    pub language: Language,
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
    /// Each tick's distance from the left, with its label.
    pub x_ticks: Vec<(f64, String)>,
    /// Each tick's distance from the top, with its label.
    pub y_ticks: Vec<(f64, String)>,
}

impl<'a> Area<'a> {
    pub fn new(plot: &'a Plot, size: Size, language: Language) -> Self {
        let title_room = |axis: &Axis| if axis.title.is_empty() { 0.0 } else { LINE_HEIGHT };
        let ticks = |axis: &Axis, from: f64, to: f64, room: f64| {
            Vec::from_iter(axis.ticks((to - from).abs() / room).into_iter().map(
                |(value, label)| (from + axis.place(value) * (to - from), label.plain_in(language)),
            ))
        };
        let top = 10.0 + title_room(&plot.y);
        let bottom = size.height - 22.0 - title_room(&plot.x);
        let y_ticks = ticks(&plot.y, bottom, top, TICK_ROOM.height);
        let left = y_ticks.iter().map(|(_, label)| width_of(label)).fold(0.0, f64::max) + 14.0;
        let right = size.width - 18.0;
        let x_ticks = ticks(&plot.x, left, right, TICK_ROOM.width);
        Self { plot, language, left, top, right, bottom, x_ticks, y_ticks }
    }

    pub fn locate(&self, (x, y): Point) -> Point {
        (
            self.left + self.plot.x.place(x) * (self.right - self.left),
            self.bottom - self.plot.y.place(y) * (self.bottom - self.top),
        )
    }
}

/// About how wide some words are.
pub fn width_of(text: &str) -> f64 {
    text.chars().count() as f64 * LETTER_WIDTH
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_area_leaves_room_for_the_ticks_and_titles() {
        let size = Size { width: 336.0, height: 200.0 };
        for (title, top, bottom) in [("", 10.0, 178.0), ("games", 26.0, 162.0)] {
            let axis = Axis::shares(0.0, 1.0).titled(title.into());
            let plot = Plot { x: axis.clone(), y: axis, marks: Vec::new(), summary: "".into() };
            let area = Area::new(&plot, size, Language::default());
            assert!(area.left > width_of("100%"));
            assert_eq!(area.locate((0.0, 0.0)), (area.left, bottom));
            assert_eq!(area.locate((1.0, 1.0)), (area.right, top));
            assert_eq!(area.y_ticks.last(), Some(&(top, "100%".into())));
        }
    }
}
