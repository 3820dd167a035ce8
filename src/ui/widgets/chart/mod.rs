//! Charts. A scene describes one as data, and plotters draws it to SVG.

mod axis;
mod draw;

use leptos::prelude::*;

pub use axis::Axis;

use super::{Canvas, Size};
use crate::lesson::text::{Text, Tone};

type Point = (f64, f64);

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
    /// Words just above or below a point, inside the chart and clear of lines and other labels.
    Label(Point, Text),
}

#[component]
pub fn Chart(
    /// With `None`, the chart keeps its room but is empty.
    #[prop(into)]
    plot: Signal<Option<Plot>>,
    /// In design pixels. The chart also takes its share of any spare room.
    #[prop(default = 160.0)]
    min_height: f64,
) -> impl IntoView {
    let draw = move |size: Size| {
        let Some(plot) = &*plot.read() else { return ().into_any() };
        view! {
            <svg class="chart" role="img" aria-label=plot.summary.plain() viewBox=draw::view_box(size)
                inner_html=draw::shapes(plot, size) />
        }
        .into_any()
    };
    view! { <Canvas min_height=move |_: f64| min_height draw /> }
}
