use leptos::html::Div;
use leptos::prelude::*;

use crate::layout::{Size, css_number};
use crate::ui::browser::{on_resize, root};
use crate::ui::reactive::optional;

/// Design pixels as a CSS length.
pub fn rem(design_pixels: f64) -> String {
    css_number(design_pixels / 16.0) + "rem"
}

/// A box that takes the figure's spare room and tells its drawing how large it is, so that a
/// diagram can reflow rather than shrink.
#[component]
pub fn Canvas(
    /// The least height that the drawing needs at a given width.
    #[prop(into)]
    min_height: Callback<(f64,), f64>,
    /// Draws at a size, and again whenever a signal that it reads changes.
    #[prop(into)]
    draw: Callback<(Size,), AnyView>,
) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    let measured = RwSignal::new(Size::default());
    let size = Memo::new(move |_| measured.get());
    let width = Memo::new(move |_| measured.get().width);
    let least =
        Memo::new(move |_| if width.get() > 0.0 { min_height.run((width.get(),)) } else { 0.0 });
    Effect::new(move || {
        if let Some(frame) = frame.get() {
            measured.set(measure(&frame));
            on_resize(&frame, measure, move |size| _ = measured.try_set(size));
        }
    });
    let drawing = move || {
        let Size { width, height } = size.get();
        // Not `least`: checking that memo could use up the news of a change that `draw` needs.
        let least = || min_height.run((width,)).round();
        (width > 0.0).then(|| draw.run((Size { width, height: height.max(least()) },)))
    };
    view! { <div class="canvas" node_ref=frame style=move || format!("min-height:{}", rem(least.get()))>{optional(drawing)}</div> }
}

/// In design pixels.
fn measure(element: &web_sys::Element) -> Size {
    let bounds = element.get_bounding_client_rect();
    let scale = root_font_size() / 16.0;
    Size { width: (bounds.width() / scale).round(), height: (bounds.height() / scale).round() }
}

fn root_font_size() -> f64 {
    let style = window().get_computed_style(&root()).ok().flatten();
    let size = style.and_then(|style| style.get_property_value("font-size").ok());
    size.map(|size| js_sys::parse_float(&size)).filter(|&size| size > 0.0).unwrap_or(16.0)
}
