//! What each scene says, asks and remembers, as plain functions of its link.

pub mod act;
pub mod aliases;
pub mod answers;
pub mod ask;
pub mod bridge;
pub mod card;
pub mod editor;
pub mod ending;
pub mod guesses;
pub mod handover;
pub mod key;
pub mod lab;
pub mod live;
pub mod monty;
pub mod own_lesson;
pub mod penney;
pub mod plans;
pub mod pool;
pub mod reader;
pub mod record;
pub mod script;
pub mod search;
pub mod story;
pub mod teach;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod walk;
pub mod work;

/// What every story uses.
pub mod prelude {
    pub use super::act::{Act, Errand};
    pub use super::ask::{Answer, Ask, Estimate};
    pub use super::card::{StepCard, say};
    pub use super::key::{Key, SEED};
    pub use super::reader::{Halt, Mode, Reader};
    pub use super::story::Story;
    pub use super::work::{Deferred, Request, Solved};
    pub use crate::export::table::{Cell, Table};
    pub use crate::text::*;
}
