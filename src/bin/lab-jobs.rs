//! The WebAssembly module that runs the lab's jobs.

mod runner;

const GROUP: suckerbet::jobs::Group = suckerbet::jobs::Group::Lab;

fn main() {}
