//! Two draws, as a grid.

use num_bigint::BigInt;
use num_traits::{One, ToPrimitive};
use serde::{Deserialize, Serialize};

use crate::math::arithmetic::{over_one_denominator, product};
use crate::math::lab::{Face, Game, Outcome, Question};
use crate::math::{Fraction, fraction};

/// The most faces along a side: if all cells are equally likely, and if each shows its chance.
const MAX_EVEN: usize = 12;
const MAX_UNEVEN: usize = 4;

/// A die such as `[3,3,3,3,3,6]` is laid out side by side if it has no more sides than this.
const MAX_SIDES: usize = 8;

const MAX_GRIDS: usize = 2;

/// Every way for two draws to go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grid {
    /// The first draw. A face that is on several sides of a die may have several rows.
    pub rows: Vec<Face>,
    /// The second draw.
    pub columns: Vec<Face>,
    /// By row and column, the chance and the outcome; `None` where an urn cannot give both.
    pub cells: Vec<Vec<Option<(Fraction, Outcome)>>>,
}

impl Grid {
    /// The grid of each source, if every game has two draws and the grids are small.
    pub(super) fn all(question: &Question) -> Option<Vec<Self>> {
        let sources = question.weights.len();
        let is_small = question.weights.iter().flatten().all(|faces| faces.len() <= MAX_EVEN);
        (sources <= MAX_GRIDS && is_small).then_some(())?;
        (0..sources).map(|source| Self::new(question, source)).collect()
    }

    fn new(question: &Question, source: usize) -> Option<Self> {
        let turns = &question.weights[source];
        let is_urn = question.draw().sources[source].is_urn();
        let [rows, columns] = [0, 1].map(|draw| sides(&turns[draw % turns.len()], is_urn));
        let start = Game::new(question, source);
        let mut cells = Vec::new();
        for (first, share) in &rows {
            let mut game = start.clone();
            let chance = product(&chance_of(&game, first)?, share);
            game.push(first);
            game.outcome().is_none().then_some(())?;
            let mut row = Vec::new();
            for (second, share) in &columns {
                let Some(next) = chance_of(&game, second) else {
                    row.push(None);
                    continue;
                };
                let mut game = game.clone();
                game.push(second);
                row.push(Some((product(&chance, &product(&next, share)), game.outcome()?)));
            }
            cells.push(row);
        }
        let faces =
            |sides: Vec<(&Face, _)>| sides.into_iter().map(|(face, _)| face.clone()).collect();
        let grid = Self { rows: faces(rows), columns: faces(columns), cells };
        (grid.is_even() || grid.rows.len().max(grid.columns.len()) <= MAX_UNEVEN).then_some(grid)
    }

    /// Whether all its cells are equally likely, so that it is enough to count them.
    pub fn is_even(&self) -> bool {
        let mut chances = self.cells.iter().flatten().flatten().map(|(chance, _)| chance);
        let first = chances.next();
        chances.all(|chance| Some(chance) == first)
    }
}

fn chance_of(game: &Game, face: &Face) -> Option<Fraction> {
    game.options().into_iter().find(|(option, _)| *option == face).map(|(_, chance)| chance)
}

/// The rows or columns of a device, each with the share of its face's chance that it has.
fn sides(weights: &[(Face, BigInt)], is_urn: bool) -> Vec<(&Face, Fraction)> {
    let total: BigInt = weights.iter().map(|(_, weight)| weight).sum();
    let chances: Vec<_> = weights.iter().map(|(_, w)| fraction(w.clone(), total.clone())).collect();
    let is_die = !is_urn && weights.iter().all(|(face, _)| face.number().is_some());
    let fits = |sides: &BigInt| is_die && *sides <= MAX_SIDES.into();
    let copies = match over_one_denominator(&chances) {
        _ if fits(&total) => weights.iter().map(|(_, weight)| weight.clone()).collect(),
        (copies, sides) if fits(&sides) => copies,
        _ => vec![BigInt::one(); weights.len()],
    };
    let mut sides = Vec::new();
    for ((face, _), copies) in weights.iter().zip(copies) {
        let copies = copies.to_usize().unwrap_or(1);
        sides.extend(vec![(face, fraction(1, copies)); copies]);
    }
    sides
}
