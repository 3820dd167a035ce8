//! What surrounds every scene: the header, the three modes, and sharing.

mod app;
mod arrival;
mod contents;
mod dialog;
mod embed;
mod fit;
mod header;
mod pager;
mod present;
mod scene;
mod share;

pub use app::mount;
pub use scene::Scene;
pub use share::{Cell, Table, absolute, frame_snippet};
