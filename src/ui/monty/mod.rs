//! The Monty Hall chapter.

// pub mod bayes;

pub mod doors;

pub mod hosts;

// pub mod minimax;

// pub mod play;

// mod problems;

// mod rounds;

// mod setup;

// mod table_fields;

// pub mod unknown;

pub mod end;

// pub mod offers;

// pub mod stories;
