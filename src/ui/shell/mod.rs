//! The root of the page, which opens the scene that the link names, or the contents.

mod app;
mod arrival;
mod clicks;
mod contents;
mod search;

pub use app::mount;
pub use arrival::Arrival;
