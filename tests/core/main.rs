//! The core against published figures, and independent methods against each other.
#![cfg(not(target_arch = "wasm32"))]

mod bridge;
mod input;
mod jobs;
mod lab;
mod monty;
mod penney;
mod pooled;
mod practice;
mod simulation;
mod support;
