//! The parts that scenes are built from.

pub mod boxes;
mod button;
mod canvas;
mod chart;
mod choice;
mod field;
mod figure;
mod icon;
mod stepper;
mod ticker;
mod tone;

pub use button::{Button, CopyButton, SceneLink};
pub use canvas::{Canvas, Size, rem};
pub use chart::{Axis, Chart, Mark, Plot};
pub use choice::{Choice, Toggle};
pub use field::{Alert, ChanceField, CountField, Field, Slider, problem_of};
pub use figure::{Caption, Controls, Inputs, Settings, Stage, Waiting};
pub use icon::Icon;
pub use stepper::Stepper;
pub use ticker::{OnScreen, prefers_stillness, use_beat, use_frames};
pub use tone::Tone;
