//! The WebAssembly module that runs the suit solver.

mod runner;

const GROUP: suckerbet::jobs::Group = suckerbet::jobs::Group::Bridge;

fn main() {}
