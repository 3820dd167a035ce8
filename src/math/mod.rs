//! The mathematics, one module for each chapter, and what the chapters share.

mod arithmetic;
pub mod bridge;
pub(crate) mod job;
pub mod lab;
mod linear;
pub mod monty;
pub mod penney;
pub mod pooled;
pub mod practice;
mod probability;
mod random;
pub mod simulation;

pub use crate::values::{Fraction, fraction, to_float};
pub use probability::Probability;
pub use random::{Lottery, Rng};
