//! Linear equations in whole numbers.

use num_bigint::BigInt;
use num_traits::{One, Zero};

/// A solution whose unknowns share one denominator, not reduced.
pub(crate) struct Scaled {
    pub(crate) numerators: Vec<BigInt>,
    pub(crate) denominator: BigInt,
}

/// Solves a square system, each row ending in its right-hand side. `None` if it is singular.
///
/// This is Bareiss's elimination: every division is exact, so no step needs a greatest common
/// divisor, which is what makes fractions of thousands of digits slow.
pub(crate) fn solve(mut rows: Vec<Vec<BigInt>>) -> Option<Scaled> {
    let size = rows.len();
    let mut last_pivot = BigInt::one();
    for column in 0..size {
        let nonzero = (column..size).find(|&row| !rows[row][column].is_zero())?;
        rows.swap(column, nonzero);
        let (above, below) = rows.split_at_mut(column + 1);
        let pivot = &above[column];
        for row in below {
            for place in column + 1..=size {
                let cross = &row[place] * &pivot[column] - &row[column] * &pivot[place];
                row[place] = cross / &last_pivot;
            }
        }
        last_pivot = pivot[column].clone();
    }

    // The last pivot is the determinant, so by Cramer's rule these divisions are exact too.
    let mut numerators = vec![BigInt::zero(); size];
    for (index, row) in rows.iter().enumerate().rev() {
        let known: BigInt = (index + 1..size).map(|k| &row[k] * &numerators[k]).sum();
        numerators[index] = (&row[size] * &last_pivot - known) / &row[index];
    }
    Some(Scaled { numerators, denominator: last_pivot })
}
