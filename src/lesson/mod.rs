//! What each scene says, asks and remembers, as plain functions of its link.

pub mod answers;
pub mod ask;
pub mod bridge;
pub mod card;
pub mod handover;
pub mod own_lesson;
pub mod penney;
pub mod play_plan;
pub mod pool;
pub mod record;
