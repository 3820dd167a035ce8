//! Exercises for every chapter, made from a seed and marked exactly.
//!
//! A [`Set`] of [`Topic`]s gives each student a [`Paper`] of [`Problem`]s, and [`HandIns`] marks
//! what they send back.
//!
//! ```
//! use suckerbet::math::practice::{Edition, Level, Set, Verdict};
//!
//! let topics = Edition::LATEST.read_topics("unbeatable")?;
//! let mut paper = Set::new(Edition::LATEST, &topics, 1, Level::Easy, 2024)?.paper(1);
//! let tt_against_ht = &paper.problems()[0].blanks()[2];
//! assert_eq!(tt_against_ht.mark("25%"), Ok(Verdict::Right));
//! assert_eq!(tt_against_ht.mark("0.3"), Ok(Verdict::Close));
//!
//! for (blank, typed) in ["1/2", "0.5", "1/4"].into_iter().enumerate() {
//!     paper.write(0, blank, typed);
//! }
//! paper.check(0);
//! assert_eq!(paper.score(), 1);
//! # Ok::<(), suckerbet::math::practice::AssignmentError>(())
//! ```
//!
//! [`Assignment`], [`Exercise`] and [`Part`] are the first [`Edition`] alone, in closed enums.

mod assignment;
mod bridge;
mod dealer;
mod exercise;
mod hand_in;
mod hint;
mod key;
mod kind;
mod mail;
mod mending;
mod monty;
mod odds;
mod paper;
mod part;
mod penney;
mod phrase;
mod pools;
mod problem;
mod reader;
mod rounding;
mod saving;
mod set;
mod spelling;
mod topics;
mod work;

pub use assignment::{Assignment, AssignmentError};
pub use exercise::{Exercise, Task};
pub use hand_in::{HandIn, HandIns, Mistake, Unread};
pub use hint::Hint;
pub use key::Verdict;
pub use kind::{Kind, Level};
pub use odds::Odds;
pub use paper::{Paper, Progress};
pub use part::{Answer, AnswerError, Ask, Mark, Part};
pub use phrase::{Phrase, Value};
pub use problem::{Blank, Problem};
pub use saving::{Found, Suspended};
pub use set::{Set, SetError};
pub use topics::{Edition, Topic};
pub use work::{Attempt, Standing, UnreadableWork, Work};
