//! Reads the figure's tables and formulas off the page.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::export::latex::Node;
use crate::ui::browser::{child_nodes, elements};

/// A table, or a line of a derivation.
const PARTS: &str = "table, :is(p, li):has(mo), .formula:not(:has(p, li))";
/// `small` holds the full digits of a number that is shown rounded.
const LEFT_OUT: &str = ".unseen, [hidden], small, input, svg";

pub fn tables_and_formulas() -> Vec<Node> {
    let is_outermost = |part: &Element| {
        let around =
            part.parent_element().and_then(|it| it.closest(&format!("{PARTS}, .unseen")).ok()?);
        around.is_none() && part.get_bounding_client_rect().width() > 0.0
    };
    let parts = elements(document().query_selector_all(&format!(".stage :is({PARTS})")))
        .filter(is_outermost);
    parts.filter_map(|part| read(&part)).collect()
}

fn read(node: &web_sys::Node) -> Option<Node> {
    if let Some(text) = node.dyn_ref::<web_sys::Text>() {
        return Some(Node::Text(text.data()));
    }
    let element: &Element = node.dyn_ref()?;
    let tag = element.tag_name().to_ascii_lowercase();
    let is_left_out = element.matches(LEFT_OUT).unwrap_or(false);
    let children = child_nodes(element).filter(|_| !is_left_out).filter_map(|child| read(&child));
    let columns = element.get_attribute("colspan").and_then(|span| span.parse().ok()).unwrap_or(1);
    Some(Node::Element { tag, columns, children: children.collect() })
}
