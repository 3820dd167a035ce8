//! Everything on screen: the shell, the frame of a scene, shared widgets, and a folder a chapter.

mod bridge;
mod browser;
mod ending;
mod frame;
mod jobs;
mod lab;
mod live;
mod monty;
mod part;
mod penney;
mod practice;
mod reactive;
mod scenes;
mod shell;
mod state;
mod steady;
mod teach;
mod text;
mod widgets;

/// What every scene uses.
mod prelude {
    // Signals stay settable in a file that imports the exercises' `Set`.
    pub use leptos::prelude::{Set as _, *};

    pub use super::frame::Scene;
    pub use super::reactive::{Show, changing, optional, or_nothing, remount};
    pub use super::state::*;
    pub(crate) use super::steady::{Holder, Steady, steady_view};
    pub use super::widgets::*;
    pub use crate::lesson::prelude::*;
}

pub fn start() {
    shell::mount();
}
