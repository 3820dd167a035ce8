//! Homework in a course system: making the package, and running inside it.

mod api;
mod button;
mod course;
mod packing;

pub use button::ScormButton;
pub use course::{Course, keep_card_in_view};
