//! Reads the figure's tables and formulas off the page.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use super::snapshot::{Look, StandIns};
use crate::export::latex::Node;
use crate::ui::browser::{child_nodes, elements};

/// A table, boxes that stand for one, or a line of a derivation.
const PARTS: &str =
    "table, [data-as=table], [data-as=line], :is(p, li):has(mo), .formula:not(:has(p, li))";
const LEFT_OUT: &str = ".unseen, .unpictured, .long-number small, svg";
/// The coins of a word are boxes too, but they read as one.
const MAY_STAND_APART: &str = ":not(table, caption, tr, th, td, math, math *, .coin)";

pub fn tables_and_formulas() -> Vec<Node> {
    let stage = document().query_selector(".stage").ok().flatten();
    let _stand_ins = stage.as_ref().map(StandIns::place);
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
    if let Some(field) = node.dyn_ref::<HtmlInputElement>().filter(|it| it.type_() == "text") {
        return Some(Node::Text(field.value()));
    }
    let element: &Element = node.dyn_ref()?;
    let look = Look::of(element).filter(|look| look.get("display") != "none")?;
    // A cell that is left out still holds its column.
    let is_shown = look.is_shown() && !element.matches(LEFT_OUT).unwrap_or(false);
    let children = child_nodes(element).filter(|_| is_shown).filter_map(|child| read(&child));
    let columns = element.get_attribute("colspan").and_then(|span| span.parse().ok()).unwrap_or(1);
    Some(Node::Element { tag: tag_of(element, &look), columns, children: children.collect() })
}

/// What the element acts as. Whatever its tag, one on a line of its own is a `div`, and one that
/// the style sheets set a little apart from its neighbours is `spaced`.
fn tag_of(element: &Element, look: &Look) -> String {
    let tag = element.tag_name().to_ascii_lowercase();
    let is_inline = |look: &Look| look.get("display").starts_with("inline");
    let around = element.parent_element().and_then(|parent| Look::of(&parent));
    let has_margin = ["margin-left", "margin-right"].iter().any(|side| look.get(side) != "0px");
    match element.get_attribute("data-as") {
        Some(tag) => tag,
        None if !element.matches(MAY_STAND_APART).unwrap_or(false) => tag,
        None if is_inline(look) && !has_margin => tag,
        None if is_inline(look) || around.as_ref().is_some_and(is_inline) => "spaced".into(),
        None => "div".into(),
    }
}
