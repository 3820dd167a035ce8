//! A message's words and formulas as running LaTeX, with no page to read them from.

use super::{Node, signs, write};
use crate::text::{Language, Text, unescape};

/// What has a line of its own on screen begins a new one here.
pub fn prose(text: &Text, language: Language) -> String {
    let written = write(&parsed(text.html(language)), false);
    let lines = written.lines().map(str::trim).filter(|line| !line.is_empty());
    signs::joined(&Vec::from_iter(lines).join("\\newline\n"))
}

/// A `Text` holds only well-formed HTML, in which every `<` begins a tag.
fn parsed(html: &str) -> Node {
    let element =
        |(tag, children): (&str, _)| Node::Element { tag: tag.into(), columns: 1, children };
    let words = |html: &str| (!html.is_empty()).then(|| Node::Text(unescape(html)));
    let mut pieces = html.split('<');
    let mut current = ("span", Vec::from_iter(pieces.next().and_then(words)));
    let mut around = Vec::new();
    for (tag, after) in pieces.filter_map(|piece| piece.split_once('>')) {
        if !tag.starts_with('/') {
            let is_line = tag == "span class=\"line\"";
            let name = if is_line { "div" } else { tag.split([' ', '/']).next().unwrap_or(tag) };
            around.push(std::mem::replace(&mut current, (name, Vec::new())));
        }
        if (tag.starts_with('/') || tag.ends_with('/'))
            && let Some(parent) = around.pop()
        {
            let closed = std::mem::replace(&mut current, parent);
            current.1.push(element(closed));
        }
        current.1.extend(words(after));
    }
    element(current)
}
