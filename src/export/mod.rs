//! What leaves the app as text: the frame for a course page, CSV, LaTeX and TikZ.

pub mod embedding;
pub mod latex;
pub mod table;
pub mod tikz;

/// Whether a sign only steers how a browser breaks or draws the text round it.
fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
}
