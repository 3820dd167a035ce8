//! The parts that scenes are built from.

mod announce;
mod arrow;
mod bars;
mod button;
mod canvas;
mod chart;
mod choice;
mod dialog;
mod field;
mod frames;
mod icon;
mod pool;
mod slider;

pub use announce::Announce;
pub use arrow::arrow_along;
pub use bars::{Bar, Bars, Meter, Pin, Share, ShareBar, css_share};
pub use button::{Button, CopyButton, SceneLink, Tool};
pub use canvas::{Canvas, rem};
pub use chart::{Axis, Chart, Mark, Plot};
pub use choice::{Choice, Segments, Toggle};
pub use dialog::Dialog;
pub use field::{Alert, ChanceField, CountField, Field};
pub use frames::{OnScreen, prefers_stillness, use_frames};
pub use icon::Icon;
pub use pool::{Desks, PoolEntry, PoolFigure};
pub use slider::Slider;

pub use crate::layout::{Size, css_number};
