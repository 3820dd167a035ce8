//! Inline SVG, flattened: each shape carries its own place on the page and its own colours.

use wasm_bindgen::JsCast;
use web_sys::{Element, SvgGraphicsElement};

use super::look::Look;
use crate::text::escape;
use crate::ui::browser::child_nodes;

const GEOMETRY: [&str; 22] = [
    "d",
    "points",
    "x",
    "y",
    "dx",
    "dy",
    "x1",
    "y1",
    "x2",
    "y2",
    "cx",
    "cy",
    "r",
    "rx",
    "ry",
    "width",
    "height",
    "id",
    "viewBox",
    "patternUnits",
    "patternTransform",
    "pathLength",
];
const STROKE: [&str; 6] = [
    "stroke-width",
    "stroke-dasharray",
    "stroke-dashoffset",
    "stroke-linecap",
    "stroke-linejoin",
    "vector-effect",
];
const TEXT: [&str; 2] = ["text-anchor", "dominant-baseline"];

pub fn trace(element: &Element) -> Option<String> {
    let look = Look::of(element)?;
    match element.tag_name().as_str() {
        "defs" | "pattern" => Some(copy(element, "")),
        _ if !look.is_shown() => None,
        "svg" | "g" | "a" => {
            let inside = child_nodes(element).filter_map(|child| trace(child.dyn_ref()?));
            Some(look.faded(inside.collect()))
        }
        _ => {
            let m = element.dyn_ref::<SvgGraphicsElement>()?.get_screen_ctm()?;
            let entries =
                [m.a(), m.b(), m.c(), m.d(), m.e(), m.f()].map(|entry| format!("{entry:.4}"));
            Some(
                look.faded(copy(element, &format!(" transform=\"matrix({})\"", entries.join(" ")))),
            )
        }
    }
}

fn copy(element: &Element, placement: &str) -> String {
    let Some(look) = Look::of(element) else { return String::new() };
    let tag = element.tag_name();
    let geometry = GEOMETRY
        .iter()
        .filter_map(|name| Some(format!(" {name}=\"{}\"", escape(&element.get_attribute(name)?))));
    let mut attributes = geometry.collect::<String>() + &look.paint("fill", "fill");
    // A label's halo hides the label itself in programs that paint the stroke last.
    let is_text = tag == "text" || tag == "tspan";
    if is_text {
        attributes += &(look.font() + &TEXT.map(|property| look.copy(property)).concat());
        if look.get("text-decoration-line").contains("line-through") {
            attributes += " text-decoration=\"line-through\"";
        }
    } else if look.get("stroke") != "none" {
        attributes += &(look.paint("stroke", "stroke")
            + &STROKE.map(|property| look.copy(property)).concat());
    }
    let inside = child_nodes(element).filter_map(|child| match child.dyn_ref::<Element>() {
        Some(child) => Some(copy(child, "")),
        None => child.dyn_ref::<web_sys::Text>().map(|text| escape(text.data().trim_matches('\n'))),
    });
    format!("<{tag}{placement}{attributes}>{}</{tag}>", inside.collect::<String>())
}
