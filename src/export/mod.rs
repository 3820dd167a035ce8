//! What leaves the app as text: the frame for a course page, CSV, LaTeX and TikZ.

pub mod embedding;
pub mod latex;
pub mod table;
pub mod tikz;
