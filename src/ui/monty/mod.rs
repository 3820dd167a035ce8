//! The Monty Hall chapter.

pub mod bayes;
pub mod minimax;
pub mod play;
pub mod unknown;
