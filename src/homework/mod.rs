//! Exercises outside the library: their wording, a student's work, the teacher's marks, and the
//! files that carry them into a course.

pub mod exercise;
pub mod feedback;
pub mod marks;
pub mod practice;
pub mod quiz;
pub mod report;
pub mod scorm;
pub mod setup;
pub mod shelf;
pub mod site;
#[cfg(test)]
mod tests;
pub mod worksheet;
