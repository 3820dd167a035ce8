//! The WebAssembly module that runs the jobs of Penney's game, and its simulator.

mod runner;

const GROUP: suckerbet::jobs::Group = suckerbet::jobs::Group::Penney;

fn main() {}
