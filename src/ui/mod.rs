//! Everything on screen: the shell, shared widgets, and one folder for each chapter.

mod bridge;
mod browser;
mod jobs;
mod monty;
mod penney;
mod practice;
mod scenes;
mod shell;
mod state;
mod teach;
mod text;
mod widgets;

/// The messages of `src/text`, for [`t!`](text::t): a module for each folder and file.
#[allow(non_camel_case_types, clippy::invisible_characters, clippy::module_inception)]
mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// What every scene uses.
mod prelude {
    pub use leptos::prelude::*;

    pub use super::shell::{Cell, Scene, Table};
    pub use super::state::*;
    pub use super::text::*;
    pub use super::widgets::*;
}

pub fn start() {
    shell::mount();
}
