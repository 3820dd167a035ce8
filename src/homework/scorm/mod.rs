//! Homework as a SCORM 1.2 package: what the zip holds, and what it tells the course system.

pub mod outbox;
pub mod package;
pub mod session;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod stand_in;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod zip;
