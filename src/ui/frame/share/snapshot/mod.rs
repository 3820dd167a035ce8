//! The stage as an SVG file. Slide programs know neither HTML inside SVG nor style sheets, so the
//! boxes, text and shapes are traced from where the browser laid them out.

mod look;
mod shapes;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, HtmlInputElement, Node};

use crate::lesson::text::escape;
use look::Look;

const MARGIN: f64 = 16.0;

pub fn of_stage(title: &str) -> Option<String> {
    let stage = document().query_selector(".stage").ok()??;
    let bounds = stage.get_bounding_client_rect();
    let (left, top) = (bounds.left() - MARGIN, bounds.top() - MARGIN);
    let (width, height) = (bounds.width() + 2.0 * MARGIN, bounds.height() + 2.0 * MARGIN);
    let paper = Look::of(&stage.closest(".figure").ok()??)?.paint("fill", "background-color");
    Some(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
         viewBox=\"{left:.1} {top:.1} {width:.1} {height:.1}\"><title>{}</title>\
         <rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width:.1}\" height=\"{height:.1}\"{paper}/>{}</svg>\n",
        escape(title),
        trace(&stage, &bounds).unwrap_or_default(),
    ))
}

fn children(node: &Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.first_child(), Node::next_sibling)
}

/// An element and all inside it. Whatever lies outside `window` has been scrolled out of sight.
fn trace(element: &Element, window: &DomRect) -> Option<String> {
    let look = Look::of(element).filter(Look::is_shown)?;
    let bounds = element.get_bounding_client_rect();
    let is_outside = bounds.right() < window.left()
        || bounds.left() > window.right()
        || bounds.bottom() < window.top()
        || bounds.top() > window.bottom();
    if element.matches(".unseen, .typed-word, .button, .chip").unwrap_or(false)
        || is_outside && bounds.width() > 0.0
    {
        return None;
    }
    if element.tag_name() == "svg" {
        return shapes::trace(element);
    }
    if let Some(input) = element.dyn_ref::<HtmlInputElement>() {
        let middle =
            (bounds.left().midpoint(bounds.right()), bounds.top().midpoint(bounds.bottom()));
        return (input.type_() == "text").then(|| words_at(&input.value(), middle, &look, false));
    }
    let window = if look.get("overflow-x") == "visible" { window } else { &bounds };
    let inside = children(element).filter_map(|child| match child.dyn_ref::<Element>() {
        Some(child) => trace(child, window),
        None => text(&child, element, &look),
    });
    let own = background(&bounds, &look) + &fraction_bar(element, &look).unwrap_or_default();
    Some(look.faded(own + &inside.collect::<String>()))
}

fn background(bounds: &DomRect, look: &Look) -> String {
    let (left, top, right, bottom) = (bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
    let borders = ["top", "right", "bottom", "left"].map(|side| look.border(side));
    let is_uniform = borders.iter().all(|border| *border == borders[0]);
    let (fill, outline) =
        (look.paint("fill", "background-color"), borders[0].clone().filter(|_| is_uniform));
    let mut svg = String::new();
    if outline.is_some() || !fill.contains("none") {
        let (width, height) = (bounds.width(), bounds.height());
        let corner = look.get("border-top-left-radius");
        let radius = if corner.ends_with('%') { width } else { js_sys::parse_float(&corner) };
        svg += &format!(
            "<rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"{:.1}\"{fill}{}/>",
            radius.min(width.min(height) / 2.0),
            outline.unwrap_or_default(),
        );
    }
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
    for (ends, stroke) in corners.windows(2).zip(borders).filter(|_| !is_uniform) {
        svg.extend(stroke.map(|stroke| line(ends[0], ends[1], &stroke)));
    }
    svg
}

fn line((x1, y1): (f64, f64), (x2, y2): (f64, f64), stroke: &str) -> String {
    format!("<path d=\"M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}\"{stroke}/>")
}

fn fraction_bar(element: &Element, look: &Look) -> Option<String> {
    let above = element.first_element_child().filter(|_| element.tag_name() == "mfrac")?;
    let below = above.next_element_sibling()?.get_bounding_client_rect();
    let (bounds, y) = (
        element.get_bounding_client_rect(),
        above.get_bounding_client_rect().bottom().midpoint(below.top()),
    );
    Some(line((bounds.left(), y), (bounds.right(), y), &look.paint("stroke", "color")))
}

/// A text node, one element for each line, centred where it stood in case the font is missing.
fn text(node: &Node, parent: &Element, look: &Look) -> Option<String> {
    let content = node.dyn_ref::<web_sys::Text>()?.data();
    let range = document().create_range().ok()?;
    // Each line's words, left, right and middle.
    let mut lines: Vec<(String, f64, f64, f64)> = Vec::new();
    let mut start = 0;
    for word in content.split(' ') {
        let end = start + word.encode_utf16().count() as u32;
        range.set_start(node, start).and_then(|()| range.set_end(node, end)).ok()?;
        start = end + 1;
        let place = range.get_bounding_client_rect();
        let middle = place.top().midpoint(place.bottom());
        match lines.last_mut() {
            _ if word.is_empty() || place.width() == 0.0 => {}
            Some((words, _, right, y)) if (*y - middle).abs() < 2.0 => {
                (*words, *right) = (format!("{words} {word}"), place.right())
            }
            _ => lines.push((word.to_owned(), place.left(), place.right(), middle)),
        }
    }
    let is_variable = parent.tag_name() == "mi" && content.chars().count() == 1;
    let element = |(words, left, right, middle): (String, f64, f64, f64)| {
        words_at(&words, (left.midpoint(right), middle), look, is_variable)
    };
    Some(lines.into_iter().map(element).collect())
}

fn words_at(words: &str, (x, middle): (f64, f64), look: &Look, italic: bool) -> String {
    let style = look.paint("fill", "color") + &look.font(italic);
    let y = middle + 0.35 * js_sys::parse_float(&look.get("font-size"));
    format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"middle\"{style}>{}</text>",
        escape(words)
    )
}
