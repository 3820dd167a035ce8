//! Linear equations in whole numbers.

use num_bigint::BigInt;
use num_traits::{One, Zero};

use crate::math::job::share;

/// A solution whose unknowns share one denominator, not reduced.
pub(crate) struct Scaled {
    pub(crate) numerators: Vec<BigInt>,
    pub(crate) denominator: BigInt,
}

/// Solves a square system, each row ending in its right-hand side. `None` if it is singular.
pub(crate) fn solve(rows: Vec<Vec<BigInt>>) -> Option<Scaled> {
    let mut elimination = Elimination::new(rows);
    while !elimination.is_done() {
        elimination.step()?;
    }
    Some(elimination.solution(0))
}

/// Bareiss's elimination, a row at a time. Every division is exact, so no step needs a greatest
/// common divisor, which is what makes fractions of thousands of digits slow.
pub(crate) struct Elimination {
    rows: Vec<Vec<BigInt>>,
    /// The column being cleared.
    column: usize,
    /// The row to work on next: first the pivot's, then each below it.
    row: usize,
    last_pivot: BigInt,
}

impl Elimination {
    /// Starts on a square system, each row ending in one or more right-hand sides.
    pub(crate) fn new(rows: Vec<Vec<BigInt>>) -> Self {
        Self { rows, column: 0, row: 0, last_pivot: BigInt::one() }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.column == self.rows.len()
    }

    pub(crate) fn progress(&self) -> f32 {
        share(self.column, self.rows.len())
    }

    /// Works on one row. `None` if the system is singular.
    pub(crate) fn step(&mut self) -> Option<()> {
        let size = self.rows.len();
        let column = self.column;
        if self.row == column {
            let nonzero = (column..size).find(|&row| !self.rows[row][column].is_zero())?;
            self.rows.swap(column, nonzero);
        } else {
            let (above, below) = self.rows.split_at_mut(self.row);
            let pivot = &above[column];
            let row = &mut below[0];
            for place in column + 1..row.len() {
                let cross = &row[place] * &pivot[column] - &row[column] * &pivot[place];
                row[place] = cross / &self.last_pivot;
            }
        }
        self.row += 1;
        if self.row == size {
            self.last_pivot = self.rows[column][column].clone();
            self.column += 1;
            self.row = self.column;
        }
        Some(())
    }

    /// The solution for the right-hand side with this index, once the elimination is done.
    pub(crate) fn solution(&self, side: usize) -> Scaled {
        // The last pivot is the determinant, so by Cramer's rule these divisions are exact too.
        let size = self.rows.len();
        let mut numerators = vec![BigInt::zero(); size];
        for (index, row) in self.rows.iter().enumerate().rev() {
            let known: BigInt = (index + 1..size).map(|k| &row[k] * &numerators[k]).sum();
            numerators[index] = (&row[size + side] * &self.last_pivot - known) / &row[index];
        }
        Scaled { numerators, denominator: self.last_pivot.clone() }
    }
}
