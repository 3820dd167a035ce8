//! Any question about coins, dice, urns or cards: its exact answer, its working, and play.
//!
//! A game draws again and again, and tests `until` after each draw. `given` and `ask` speak of the
//! finished game. `docs/lab.md` defines the language.
//!
//! ```
//! use suckerbet::math::fraction;
//! use suckerbet::math::lab::Question;
//!
//! let all_six_faces = Question::read("d6", "distinct=6", "", "n")?;
//! assert_eq!(all_six_faces.answer()?.value, fraction(147, 10));
//!
//! let which_die = Question::read("d6 or [1,3,5]", "n=2", "count(3)=1 and count(5)=1", "source=2")?;
//! assert_eq!(which_die.answer()?.value, fraction(4, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Solve`] gives the working too, [`Distribute`] the chance of each value, and [`Play`] real
//! games. Each is a [`Job`](crate::jobs::Job).

mod answer;
mod chain;
mod condition;
mod distribution;
mod draw;
mod game;
mod meter;
mod play;
mod print;
mod problems;
mod question;
mod read;
mod solve;
mod working;

pub use answer::{Answer, Solution, Solve, SourceShare};
pub use chain::Fact;
pub use condition::{Ask, Condition, Measure, Quantity, Relation};
pub use distribution::{Bar, Distribute, Distribution};
pub use draw::{Device, Draw, Face, Source};
pub use game::{Game, Outcome};
pub use play::{Play, Played, Tally};
pub use problems::{Fault, Limit, Mistake, Part, Trouble};
pub use question::Question;
pub use read::Reading;
pub use working::{
    Arrow, Cell, Choice, Equation, Equations, Expression, Grid, Row, Stop, Substitution, Table,
    Target, Twig, Working,
};

use crate::math::job::Kind;

pub(crate) const JOBS: &[Kind] =
    &[Kind::of::<Distribute>(), Kind::of::<Play>(), Kind::of::<Solve>()];
