//! Charts. A scene describes one as data, and plotters draws it to SVG.

mod draw;
mod pen;

use leptos::prelude::*;

use super::{Canvas, Size};
pub use crate::layout::axis::Axis;
pub use crate::layout::chart::{Mark, Plot};

#[component]
pub fn Chart(
    /// With `None`, the chart keeps its room but is empty.
    #[prop(into)]
    plot: Signal<Option<Plot>>,
    /// In design pixels. The chart also takes its share of any spare room.
    #[prop(default = 160.0)]
    min_height: f64,
) -> impl IntoView {
    let plot = Memo::new(move |_| plot.get());
    let draw = move |size: Size| {
        let Some(plot) = &*plot.read() else { return ().into_any() };
        view! {
            <svg class="chart" role="img" aria-label=plot.summary.plain() viewBox=pen::view_box(size)
                inner_html=draw::shapes(plot, size) />
        }
        .into_any()
    };
    view! { <Canvas min_height=move |_: f64| min_height draw /> }
}
