//! Sparse elimination in whole numbers.
//!
//! It is Bareiss's, so every division is exact and no fraction is reduced. A row that a pivot does
//! not touch would only be rescaled, so it is left behind and catches up when it is next used.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::mem::take;

use num_bigint::BigInt;
use num_traits::{One, Zero};

use crate::math::lab::meter::{Meter, cost, words};
use crate::math::lab::{Limit, Trouble};

/// The entries of a row that are not zero, by column.
pub type SparseRow = BTreeMap<usize, BigInt>;

/// The work of finding an entry in its row, and of noting where it is.
const ENTRY_COST: u64 = 150;

/// The clearing of one column, kept so that it can be done again to any right-hand side.
struct Step {
    /// The pivot's row and column.
    index: usize,
    /// The number of steps that its row had been through.
    age: usize,
    /// The rest of its row.
    row: SparseRow,
    /// Each row that it cleared, with that row's entry in the column and its age.
    cleared: Vec<(usize, BigInt, usize)>,
}

pub struct Elimination {
    steps: Vec<Step>,
    /// 1, and then the pivot of each step.
    pivots: Vec<BigInt>,
    /// The memory held.
    pub bytes: u64,
}

impl Elimination {
    /// Eliminates a matrix whose principal minors are all positive, as those of a chain's part are
    /// if the part can be left. So any order of the diagonal will do, and Markowitz's is used.
    pub async fn new(mut rows: Vec<SparseRow>, meter: &Meter) -> Result<Self, Trouble> {
        let size = rows.len();
        let mut columns = vec![BTreeSet::new(); size];
        for (index, row) in rows.iter().enumerate() {
            for &column in row.keys() {
                columns[column].insert(index);
            }
        }
        let mut done = Self { steps: Vec::new(), pivots: vec![BigInt::one()], bytes: 0 };
        let mut ages = vec![0; size];
        // Of equally sparse rows the freshest goes first: it has no catching up to do.
        let rank = |row: &SparseRow, column: &BTreeSet<usize>, age| {
            (Reverse(row.len() as u64 * column.len() as u64), age)
        };
        let mut queue: BinaryHeap<_> =
            (0..size).map(|index| (rank(&rows[index], &columns[index], 0), index)).collect();
        while let Some((ranked, index)) = queue.pop() {
            if rows[index].is_empty() || ranked != rank(&rows[index], &columns[index], ages[index])
            {
                continue;
            }
            let now = done.steps.len();
            let mut row = take(&mut rows[index]);
            for (column, entry) in &mut row {
                columns[*column].remove(&index);
                meter.spend(ENTRY_COST + done.catch_up(entry, ages[index], now)).await?;
            }
            let pivot = row.remove(&index).expect("the diagonal is positive");
            let mut cleared = Vec::new();
            for other in take(&mut columns[index]) {
                let target = &mut rows[other];
                let held = bytes(target);
                let factor = target.remove(&index).expect("the column lists this row");
                let divisor = &done.pivots[ages[other]];
                let mut work = 0;
                for entry in target.values_mut() {
                    work += ENTRY_COST + cost(entry, &pivot);
                    *entry *= &pivot;
                }
                for (&column, entry) in &row {
                    work += ENTRY_COST + cost(entry, &factor);
                    *target.entry(column).or_default() -= entry * &factor;
                    columns[column].insert(other);
                }
                work += target.values_mut().map(|entry| divide(entry, divisor)).sum::<u64>();
                done.bytes = (done.bytes + bytes(target) + 8 * words(&factor)).saturating_sub(held);
                cleared.push((other, factor, ages[other]));
                ages[other] = now + 1;
                Limit::Memory.check(done.bytes)?;
                meter.spend(work).await?;
            }
            for &changed in row.keys().chain(cleared.iter().map(|(other, ..)| other)) {
                queue.push((rank(&rows[changed], &columns[changed], ages[changed]), changed));
            }
            done.bytes += if ages[index] == now { 0 } else { bytes(&row) };
            done.steps.push(Step { index, age: ages[index], row, cleared });
            done.pivots.push(pivot);
        }
        Ok(done)
    }

    pub fn determinant(&self) -> &BigInt {
        &self.pivots[self.steps.len()]
    }

    /// Rescales an entry that has been through `age` steps as if it had been through `now`.
    fn catch_up(&self, entry: &mut BigInt, age: usize, now: usize) -> u64 {
        if age == now || entry.is_zero() {
            return 0;
        }
        let work = cost(entry, &self.pivots[now]);
        *entry *= &self.pivots[now];
        work + divide(entry, &self.pivots[age])
    }

    /// The solution for a right-hand side, times the determinant.
    pub async fn solve(
        &self,
        mut side: Vec<BigInt>,
        meter: &Meter,
    ) -> Result<Vec<BigInt>, Trouble> {
        let largest = side.iter().map(words).max().unwrap_or(0) + words(self.determinant());
        Limit::Memory.check(8 * largest * side.len() as u64)?;
        for (now, step) in self.steps.iter().enumerate() {
            let mut known = take(&mut side[step.index]);
            let mut work = self.catch_up(&mut known, step.age, now);
            for (other, factor, age) in &step.cleared {
                let entry = &mut side[*other];
                work += cost(entry, &self.pivots[now + 1]) + cost(&known, factor);
                *entry = &*entry * &self.pivots[now + 1] - &known * factor;
                work += divide(entry, &self.pivots[*age]);
            }
            side[step.index] = known;
            meter.spend(work).await?;
        }
        for (now, step) in self.steps.iter().enumerate().rev().skip(1) {
            let mut work = cost(&side[step.index], self.determinant());
            let mut value = &side[step.index] * self.determinant();
            for (&column, entry) in &step.row {
                work += cost(entry, &side[column]);
                value -= entry * &side[column];
            }
            work += divide(&mut value, &self.pivots[now + 1]);
            side[step.index] = value;
            meter.spend(work).await?;
        }
        Ok(side)
    }
}

/// Divides exactly, and gives the work done.
fn divide(number: &mut BigInt, divisor: &BigInt) -> u64 {
    if divisor.is_one() {
        return 0;
    }
    *number /= divisor;
    2 * cost(number, divisor)
}

fn bytes(row: &SparseRow) -> u64 {
    row.values().map(|entry| 80 + 8 * words(entry)).sum()
}
