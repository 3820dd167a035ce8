//! The Monty Hall chapter.

pub mod advice;
pub mod bayes;
pub mod doors;
pub mod hosts;
pub mod minimax;
pub mod offers;
pub mod play;
mod problems;
pub mod rectangle;
pub mod rounds;
pub mod setup;
pub mod sighting;
pub mod stories;
pub mod unknown;
