//! Between plain text and the small subset of HTML and MathML that a `Text` holds.

const ENTITIES: [(&str, &str); 4] =
    [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")];

/// Makes any text safe inside an element or a quoted attribute, in HTML or XML.
pub fn escape(plain: &str) -> String {
    let printable: String = plain.chars().filter(|&c| c >= ' ' || c == '\n').collect();
    if !printable.contains(['&', '<', '>', '"']) {
        return printable;
    }
    ENTITIES.iter().fold(printable, |text, (sign, entity)| text.replace(sign, entity))
}

/// Drops the tags, writing a stacked fraction with `/` and a power with `^`.
pub fn to_plain(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    // Each open element, with how many children it has had.
    let mut open: Vec<(&str, usize)> = Vec::new();
    for (tag, text) in pieces.filter_map(|piece| piece.split_once('>')) {
        if tag.starts_with('/') {
            if let Some(("p" | "li", _)) = open.pop() {
                plain.push(' ');
            }
        } else if !tag.ends_with('/') {
            if let Some((parent, children)) = open.last_mut() {
                *children += 1;
                match (*parent, *children) {
                    ("mfrac", 2) => plain.push('/'),
                    ("msup", 2) => plain.push('^'),
                    _ => {}
                }
            }
            open.push((tag.split(' ').next().unwrap_or(tag), 0));
        }
        // `<small>` holds the full digits of a number that is shown rounded.
        if !open.iter().any(|(name, _)| *name == "small") {
            plain += text;
        }
    }
    unescape(plain.trim_end())
}

/// The text between two tags, as it reads.
pub fn unescape(html: &str) -> String {
    let plain = html.replace("&#123;", "{").replace("&#125;", "}");
    ENTITIES.iter().rev().fold(plain, |text, (sign, entity)| text.replace(entity, sign))
}

/// A value and the text after it. A browser would let a stop after a fraction begin the next line.
pub fn tied(value: &str, rest: &str) -> String {
    let is_one_formula = value.starts_with("<math") && value.matches("<math").count() == 1;
    match rest.split_at_checked(1) {
        Some((stop @ ("." | "," | ":" | ";" | "?" | "!"), rest)) if is_one_formula => {
            format!("<span class=\"tied\">{value}{stop}</span>{rest}")
        }
        _ => [value, rest].concat(),
    }
}
