//! The bridge chapter.

pub mod choice;
pub mod deal;
pub mod layouts;
pub mod lines;
pub mod solve;
