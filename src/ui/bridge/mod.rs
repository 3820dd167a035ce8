//! The bridge chapter.

pub mod cards;
pub mod choice;
pub mod deal;
pub mod end;
mod holding_field;
pub mod layouts;
pub mod lines;
mod places;
pub mod solve;
mod suit_table;
mod tabs;
mod tiles;
mod trick;
