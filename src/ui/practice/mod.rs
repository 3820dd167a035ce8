//! `practice`: a set of exercises, one at a time, and a summary to hand in.

pub mod picture;
pub mod setup;
