//! Text, and the lines that belong to it.

use js_sys::parse_float;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, HtmlInputElement, Node};

use super::boxes::line;
use super::look::Look;
use crate::text::escape;

const CAPTION_SIZE: f64 = 13.0;
/// A generous width of a letter, as a part of the type's size.
const LETTER_WIDTH: f64 = 0.6;

/// A line of text, measured along the way that it runs and across it.
struct Line {
    words: String,
    start: f64,
    end: f64,
    middle: f64,
}

/// A text node, one element for each line, centred where it stood and as long as it was, in case
/// the font is missing.
pub fn trace(node: &Node, parent: &Element, look: &Look) -> Option<String> {
    let around = std::iter::successors(Some(parent.clone()), |element| element.parent_element());
    let around = Vec::from_iter(around.filter_map(|element| Look::of(&element)));
    let is_struck = around.iter().any(|it| it.get("text-decoration-line").contains("line-through"));
    let is_vertical = look.get("writing-mode").starts_with("vertical");
    let turns = around.iter().map(|it| parse_float(&it.get("rotate"))).filter(|it| it.is_finite());
    let angle = turns.sum::<f64>() + if is_vertical { 90.0 } else { 0.0 };
    let write = |Line { words, start, end, middle }| {
        let along = start.midpoint(end);
        let (x, y) = if is_vertical { (middle, along) } else { (along, middle) };
        let half = (end - start) / 2.0;
        let strike =
            is_struck.then(|| line((x - half, y), (x + half, y), &look.paint("stroke", "color")));
        let svg = words_at(words.trim_end(), (x, y), Some(end - start), look)
            + &strike.unwrap_or_default();
        match angle {
            0.0 => svg,
            _ => format!("<g transform=\"rotate({angle} {x:.1} {y:.1})\">{svg}</g>"),
        }
    };
    Some(lines(node, is_vertical)?.into_iter().map(write).collect())
}

/// Found letter by letter, since a long word or number may break anywhere.
fn lines(node: &Node, is_vertical: bool) -> Option<Vec<Line>> {
    let content = node.dyn_ref::<web_sys::Text>()?.data();
    let range = document().create_range().ok()?;
    let mut lines: Vec<Line> = Vec::new();
    let mut offset = 0;
    for letter in content.chars() {
        let next = offset + letter.len_utf16() as u32;
        range.set_start(node, offset).and_then(|()| range.set_end(node, next)).ok()?;
        offset = next;
        let place = range.get_bounding_client_rect();
        let mut sides = [(place.left(), place.right()), (place.top(), place.bottom())];
        sides.rotate_left(usize::from(is_vertical));
        let [(start, end), across] = sides;
        let middle = across.0.midpoint(across.1);
        match lines.last_mut() {
            Some(line) if letter.is_whitespace() => line.words.push('\u{a0}'),
            _ if letter.is_whitespace() || start == end => {}
            Some(line) if (line.middle - middle).abs() < 4.0 => {
                line.words.push(letter);
                line.start = line.start.min(start);
                line.end = line.end.max(end);
            }
            _ => lines.push(Line { words: letter.into(), start, end, middle }),
        }
    }
    Some(lines)
}

/// What an element shows that is in none of its text nodes: a fraction's bar, or a field's value.
pub fn marks(element: &Element, look: &Look) -> Option<String> {
    let bounds = element.get_bounding_client_rect();
    if let Some(input) = element.dyn_ref::<HtmlInputElement>() {
        let middle =
            (bounds.left().midpoint(bounds.right()), bounds.top().midpoint(bounds.bottom()));
        return Some(words_at(&input.value(), middle, None, look));
    }
    let above = element.first_element_child().filter(|_| element.tag_name() == "mfrac")?;
    let below = above.next_element_sibling()?.get_bounding_client_rect();
    let y = above.get_bounding_client_rect().bottom().midpoint(below.top());
    Some(line((bounds.left() + 1.0, y), (bounds.right() - 1.0, y), &look.paint("stroke", "color")))
}

fn words_at(words: &str, (x, middle): (f64, f64), width: Option<f64>, look: &Look) -> String {
    let width = width.filter(|_| words.chars().count() > 1);
    let width = width.map(|width| format!(" textLength=\"{width:.1}\"")).unwrap_or_default();
    let style = look.paint("fill", "color") + &look.font() + &width;
    let y = middle + 0.35 * parse_float(&look.get("font-size"));
    format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"middle\"{style}>{}</text>",
        escape(words)
    )
}

/// The lines under the figure, and their height.
pub fn caption(caption: &str, figure: &DomRect, body: &Look) -> (String, f64) {
    let room = (figure.width() / (CAPTION_SIZE * LETTER_WIDTH)) as usize;
    let mut lines = vec![String::new()];
    for word in caption.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    let leading = 1.4 * CAPTION_SIZE;
    let x = figure.left().midpoint(figure.right());
    let style = body.paint("fill", "color") + &body.copy("font-family");
    let write = |(index, words): (usize, &String)| {
        let y = figure.bottom() + leading * (index + 1) as f64;
        let words = escape(words.trim());
        format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"middle\" font-size=\"{CAPTION_SIZE}\"{style}>{words}</text>"
        )
    };
    (lines.iter().enumerate().map(write).collect(), leading * lines.len() as f64)
}
