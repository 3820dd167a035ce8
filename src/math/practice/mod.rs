//! Exercises for every chapter, made from a seed and marked exactly.
//!
//! ```
//! use suckerbet::math::practice::{Assignment, Kind, Level, Mark};
//!
//! let assignment = Assignment::new(&[Kind::Unbeatable], 1, Level::Easy, 2024)?;
//! let exercises = assignment.exercises(1);
//! let tt_against_ht = &exercises[0].parts()[2];
//! assert_eq!(tt_against_ht.mark("25%"), Ok(Mark::Right));
//! assert_eq!(tt_against_ht.mark("0.3"), Ok(Mark::Close));
//! assert!(matches!(tt_against_ht.mark("1/2"), Ok(Mark::Wrong(_))));
//! # Ok::<(), suckerbet::math::practice::AssignmentError>(())
//! ```

mod assignment;
mod bridge;
mod exercise;
mod hint;
mod kind;
mod monty;
mod odds;
mod part;
mod penney;
mod pools;
mod rounding;
mod work;

pub use assignment::{Assignment, AssignmentError};
pub use exercise::{Exercise, Task};
pub use hint::Hint;
pub use kind::{Kind, Level};
pub use odds::Odds;
pub use part::{Answer, AnswerError, Ask, Mark, Part};
pub use work::{Attempt, Standing, UnreadableWork, Work};
