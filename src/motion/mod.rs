//! Time as the eye needs it: the beat of an animation, and the pace of a simulation.

pub mod clock;
pub mod pacing;
