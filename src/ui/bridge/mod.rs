//! The bridge chapter.

pub mod cards;

// pub mod choice;

// pub mod deal;

// mod fields;

// pub mod layouts;

// pub mod lines;

// mod parts;

// pub mod solve;

// mod suit_table;

pub mod end;
