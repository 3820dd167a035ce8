//! The odds in one bridge suit: how the missing cards may lie, and the best way to play for them.
//!
//! ```
//! use suckerbet::jobs::Job;
//! use suckerbet::math::bridge::{Combination, Goal, Solve, Vacant};
//!
//! let suit = Combination::new("A9832".parse()?, "JT54".parse()?)?;
//! let solution = Solve::new(suit, Goal { tricks: 4, losers: None }).run()?;
//! assert_eq!(solution.chance(Vacant::BEFORE_PLAY)?.to_string(), "19/25");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choice;
mod combination;
mod deal;
mod holding;
mod layouts;
mod lines;
mod play;
mod seat;
mod solver;
mod spelling;
mod vacant;

pub use crate::values::Rank;
pub use choice::RestrictedChoice;
pub use combination::{Combination, CombinationError, Goal};
pub use deal::{Card, Deal, Discard, Suit, SureTricks};
pub use holding::{Holding, HoldingError};
pub use layouts::{Counting, Layout, Layouts};
pub use lines::{LineTable, NamedLine};
pub use play::{IllegalCard, Play, Played};
pub use seat::Seat;
pub use solver::{
    Branch, Budget, Coach, Ending, Idea, Line, OverBudget, Planner, Progress, Prospect, Rival,
    Round, Shown, Solution, Solve, SolvedLayout,
};
pub use vacant::{NoRoom, Vacant, VacantError};

use crate::math::job::Kind;

pub(crate) const JOBS: &[Kind] = &[Kind::of::<Solve>()];
