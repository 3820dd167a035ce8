//! The best play of any one suit, against defenders who see all the cards and know the plan.
//!
//! `docs/bridge.md` describes the model and the method.

mod champions;
mod clashes;
mod coach;
mod front;
mod job;
mod memo;
mod open;
mod plan;
mod position;
mod profile;
mod prover;
mod sacrifice;
mod search;
mod set;
mod solution;
mod space;
mod tree;

pub use coach::Coach;
pub use job::{Budget, OverBudget, Progress, Solve};
pub use plan::Planner;
pub use solution::{Line, Solution, SolvedLayout};
pub use tree::{Branch, Ending, Idea, Prospect, Rival, Round, Shown};
