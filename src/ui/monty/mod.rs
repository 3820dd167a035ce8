//! The Monty Hall chapter.

pub mod bayes;
mod dial;
pub mod doors;
pub mod end;
pub mod hosts;
pub mod minimax;
pub mod offers;
pub mod play;
pub mod rectangle;
mod rounds;
mod setup;
mod sighting;
pub mod stories;
mod table_fields;
pub mod unknown;
