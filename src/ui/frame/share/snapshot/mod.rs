//! The stage as an SVG file. Slide programs know neither HTML inside SVG nor style sheets, so the
//! boxes, text and shapes are traced from where the browser laid them out.

mod boxes;
mod generated;
mod look;
mod shapes;
mod whole;
mod words;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element};

use crate::text::escape;
use crate::ui::browser::child_nodes;
pub(super) use generated::StandIns;
pub(super) use look::Look;
use whole::Unclipped;

const MARGIN: f64 = 16.0;
/// Controls, and what is folded away, are no part of the picture. A button that is also a mark of
/// the figure is `pictured`, and words that make no sense without their control are `unpictured`.
const LEFT_OUT: &str = ".unseen, .unpictured, .button:not(.pictured), .chip, .choice, .copyable, .field, .toggle, [type=range], details:not([open]) > :not(summary)";

/// The whole figure, with `caption` under it.
pub fn of_stage(caption: &str) -> Option<String> {
    let stage = document().query_selector(".stage").ok()??;
    let body = Look::of(&document().body()?.into())?;
    let _unclipped = Unclipped::new(&stage);
    let bounds = stage.get_bounding_client_rect();
    let figure = {
        let _stand_ins = StandIns::place(&stage);
        flattened(trace(&stage, None).unwrap_or_default())
    };
    let left = bounds.left() - MARGIN;
    let top = bounds.top() - MARGIN;
    let width = (bounds.width() + 2.0 * MARGIN).round();
    let (caption_lines, caption_height) = words::caption(caption, &bounds, &body);
    let height = (bounds.height() + caption_height + 2.0 * MARGIN).round();
    Some(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{left:.1} {top:.1} {width} {height}\"><title>{}</title>\
         <rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width}\" height=\"{height}\"{}/>{figure}{caption_lines}</svg>\n",
        escape(caption),
        body.paint("fill", "background-color"),
    ))
}

/// Pieces of SVG, each with its place in the order of painting.
type Layers = Vec<(i32, String)>;

fn flattened(mut layers: Layers) -> String {
    layers.sort_by_key(|(layer, _)| *layer);
    layers.into_iter().map(|(_, svg)| svg).collect()
}

/// An element and all inside it. Whatever lies outside `window` has been scrolled out of sight.
fn trace(element: &Element, window: Option<&DomRect>) -> Option<Layers> {
    let look = Look::of(element).filter(Look::is_shown)?;
    let bounds = element.get_bounding_client_rect();
    let is_outside = |window: &DomRect| {
        bounds.right() < window.left()
            || bounds.left() > window.right()
            || bounds.bottom() < window.top()
            || bounds.top() > window.bottom()
    };
    if element.matches(LEFT_OUT).unwrap_or(false)
        || bounds.width() > 0.0 && window.is_some_and(is_outside)
    {
        return None;
    }
    let clips = look.get("overflow-x") != "visible";
    let window = if clips { Some(&bounds) } else { window };
    let child = |child: web_sys::Node| match child.dyn_ref::<Element>() {
        Some(child) => trace(child, window),
        None => Some(vec![(0, words::trace(&child, element, &look)?)]),
    };
    let mut inside: Layers = match element.tag_name().as_str() {
        "svg" => vec![(0, shapes::trace(element).unwrap_or_default())],
        _ => child_nodes(element).filter_map(child).flatten().collect(),
    };
    let under = boxes::under(&bounds, &look);
    let over = words::marks(element, &look).unwrap_or_default() + &boxes::outline(&bounds, &look);
    // What is positioned inside a plain box is ordered with what is outside it.
    if !clips && look.layer() == 0 && look.get("opacity") == "1" {
        inside.insert(0, (0, under));
        inside.push((0, over));
        return Some(inside);
    }
    let highest = inside.iter().map(|(layer, _)| *layer).max().unwrap_or(0);
    let layer = if look.layer() == 0 { highest.min(1) } else { look.layer() };
    let inside = flattened(inside);
    let inside = if clips { boxes::clipped(&bounds, &look, &inside) } else { inside };
    Some(vec![(layer, look.faded([under, inside, over].concat()))])
}
