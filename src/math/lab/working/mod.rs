//! The working that a teacher would write, as data.
//!
//! Each form reaches the answer by itself, in plain fractions, so each is also a check on the solver.

mod arrows;
mod equations;
mod grid;
mod substitution;
mod table;
mod tree;

use arrows::Outline;
pub use arrows::{Arrow, Choice, Target};
pub use equations::{Equation, Equations};
pub use grid::Grid;
use serde::{Deserialize, Serialize};
pub use substitution::{Expression, Substitution};
pub use table::{Cell, Row, Stop, Table};
pub use tree::Twig;

use super::Question;
use super::answer::Solved;

/// How to reach an answer by hand. With `or` or `given`, Bayes's rule follows, on the
/// [`sources`](super::Answer::sources) of the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Working {
    /// Two draws: the grid of outcomes of each source.
    Grids(Vec<Grid>),
    /// A few draws: the branches of their tree, each before those that grow from it.
    Tree(Vec<Twig>),
    /// Many draws, and no state comes back.
    Table(Table),
    /// One equation for each state; or the first few, if there are too many.
    Equations(Equations),
}

/// The work of one operation on plain fractions, for each bit of their denominator.
const BIT_COST: u64 = 8;

impl Working {
    /// About what [`new`](Self::new) will cost. Past the sizes that are written out, next to nothing.
    pub(super) fn work(solved: &Solved) -> u64 {
        let states = solved.chain.states();
        let operations = match solved.components.has_loops {
            true if states <= equations::MAX_STATES => 4 * states.pow(3),
            false if states <= table::MAX_ROWS * table::MAX_COLUMNS => states,
            _ => 0,
        };
        BIT_COST * operations as u64 * solved.flow.denominator.bits()
    }

    pub(super) fn new(question: &Question, solved: &Solved) -> Self {
        let outline = Outline::new(question, solved);
        let tree = |leaves, forks| tree::grow(&outline, leaves, forks).map(Self::Tree);
        let is_wide = |table: &Table| table.columns.len() > 1;
        let by_length = || outline.asks_length.then(|| Table::new(&outline))?.filter(is_wide);
        (Grid::all(question).map(Self::Grids))
            .or_else(|| by_length().map(Self::Table))
            .or_else(|| tree(8, 3))
            .or_else(|| Table::new(&outline).map(Self::Table))
            .or_else(|| tree(12, 12))
            .unwrap_or_else(|| Self::Equations(Equations::new(&outline)))
    }
}
