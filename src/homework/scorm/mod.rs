//! Homework as a SCORM 1.2 package: what the zip holds, and what it tells the course system.

pub mod outbox;
pub mod package;
pub mod session;
#[cfg(test)]
mod stand_in;
#[cfg(test)]
mod tests;
pub mod zip;
