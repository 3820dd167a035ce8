//! What the bridge scenes say of a play or a line, and which layouts they list.

pub mod advice;
pub mod gist;
pub mod listing;
