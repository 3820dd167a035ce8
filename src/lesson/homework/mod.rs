//! A student's work on a set: where it is kept, what is said about it, and what is handed in.

pub mod feedback;
pub mod report;
pub mod shelf;
#[cfg(test)]
mod tests;
