//! What the Bayes rectangle shows: a column for each hypothesis, sliced by what is seen.

use num_traits::Zero;
use suckerbet::math::monty::BayesRow;
use suckerbet::math::{Fraction, fraction};

use crate::lesson::prelude::*;
use crate::text::messages::monty::rectangle as msg;

#[derive(Clone, PartialEq)]
pub struct Column {
    pub name: Text,
    pub tone: Tone,
    pub row: BayesRow,
    /// What happens in the piece that is kept.
    pub seen: Text,
    /// The other pieces, from the bottom up, with their chances.
    pub others: Vec<(Text, Fraction)>,
    /// The posterior as it is written, with its named results.
    pub result: Text,
}

#[derive(Clone, PartialEq)]
pub enum Phase {
    Whole,
    /// The reader is asked about one column, and may already know another.
    Probing {
        asked: usize,
        known: Option<usize>,
    },
    Split,
    /// The games that were not seen are crossed out.
    Cut,
    Rescaled,
    /// A dot for each game: its column, and whether it matches what was seen.
    Dealt(Vec<(usize, bool)>),
    /// As it was cut, but with the posteriors beneath.
    Solved,
}

impl Column {
    /// A hypothesis under which the clue is either seen or not.
    pub fn of_clue(name: Text, tone: Tone, row: &BayesRow, [seen, unseen]: [Text; 2]) -> Self {
        let others = vec![(unseen, fraction(1, 1) - &row.likelihood)];
        Self { name, tone, row: row.clone(), seen, others, result: chance(&row.posterior) }
    }
}

impl Phase {
    pub fn splits(&self, column: usize) -> bool {
        match self {
            Self::Whole => false,
            Self::Probing { known, .. } => *known == Some(column),
            _ => true,
        }
    }

    pub fn is_cut(&self) -> bool {
        matches!(self, Self::Cut | Self::Rescaled | Self::Solved)
    }

    /// A column that rescaling leaves no width loses its labels, or they would stand over another.
    pub fn keeps(&self, column: &Column) -> bool {
        *self != Self::Rescaled || !column.row.posterior.is_zero()
    }

    /// What the numbers under the columns are.
    pub fn caption(&self) -> Text {
        match self {
            Self::Whole => Text::default(),
            Self::Probing { .. } | Self::Split => t!(msg::heights),
            Self::Cut => t!(msg::areas),
            Self::Rescaled | Self::Dealt(_) | Self::Solved => t!(msg::posteriors),
        }
    }
}

/// The rectangle's numbers, for a spreadsheet.
pub fn table<'a>(rows: impl IntoIterator<Item = (Text, &'a BayesRow)>) -> Table {
    let row = |(name, row): (Text, &BayesRow)| {
        let chances = [&row.prior, &row.likelihood, &row.joint, &row.posterior];
        let chances = chances.map(|chance| Cell::Exact(chance.clone()));
        [Cell::Words(name)].into_iter().chain(chances).collect()
    };
    Table {
        columns: vec![
            t!(msg::hypothesis),
            t!(msg::prior),
            t!(msg::likelihood),
            t!(msg::joint),
            t!(msg::posterior),
        ],
        rows: rows.into_iter().map(row).collect(),
    }
}
