//! Readers for what people type and for links. A field and a link go through the same reader.
//!
//! Words, dice and holdings are read by their own types in [`math`](crate::math).

mod link;
mod number;

pub use link::{Link, LinkTooLong};
pub use number::{NumberError, read_count, read_number};

/// Any space, including the invisible ones that come along with pasted text.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Any dash or minus sign.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '⁃' | '⸺' | '⸻' | '﹘' | '﹣' | '－')
}

/// What may stand between letters or cards and mean nothing: a space, a dash or a suit sign.
pub(crate) fn is_separator(c: char) -> bool {
    is_space(c) || is_dash(c) || matches!(c, '♠'..='♧' | '❤' | '\u{fe0e}' | '\u{fe0f}')
}
