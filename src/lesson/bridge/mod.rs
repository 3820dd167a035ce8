//! The bridge chapter.

pub mod cards;
pub mod choice;
pub mod deal;
pub mod hand;
pub mod holding;
pub mod layouts;
pub mod lines;
pub mod places;
pub mod solve;
pub mod tabs;
