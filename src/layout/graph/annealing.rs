//! Many words on a grid, shuffled until arrows are short and seldom cross.
//!
//! This runs under a slider, in a module built for size. Hence whole numbers and plain loops.

use suckerbet::math::Rng;

use super::geometry::{Point, point};
use super::placement::Places;

const ROUNDS: usize = 24_000;
/// Crossings are slow to count, and matter only once the arrows are short.
const CAREFUL_ROUNDS: usize = 3_000;
/// What a crossing costs, beside the square of an arrow's length in cells.
const CROSSING: i32 = 6;

/// An arrow's two words.
#[derive(Clone, Copy)]
pub struct Tie {
    pub from: usize,
    pub to: usize,
    /// How much its length matters.
    pub weight: i32,
}

/// A column and a row.
type Cell = (i32, i32);

pub fn grid(words: usize, ties: &[Tie], columns: usize, rows: usize) -> Places {
    let cell = |index: usize| ((index % columns) as i32, (index / columns) as i32);
    // The first `words` cells are taken; swapping with a later one moves a word to an empty cell.
    let mut cells = Vec::from_iter((0..columns * rows).map(cell));
    let mut ties_of = vec![Vec::new(); cells.len()];
    for &tie in ties {
        ties_of[tie.from].push(tie);
        ties_of[tie.to].push(tie);
    }
    let mut rng = Rng::new(0);
    let lucks = Vec::from_iter((1..=1000).map(|draw| -(f64::from(draw) / 1000.0).ln()));
    let mut moved = Vec::new();
    for round in 0..ROUNDS {
        let a = rng.below(words);
        let b = rng.below(cells.len());
        let luck = lucks[rng.below(lucks.len())];
        let cooling = 1.0 - round as f64 / ROUNDS as f64;
        let allowed = (5.0 * cooling * cooling * luck) as i32;
        moved.clear();
        moved.extend_from_slice(&ties_of[a]);
        for &tie in &ties_of[b] {
            if tie.from != a && tie.to != a {
                moved.push(tie);
            }
        }
        let counted = if round >= ROUNDS - CAREFUL_ROUNDS { ties } else { &[] };
        let limit = stretch(&moved, &cells) + tangle(&moved, counted, &cells) + allowed;
        cells.swap(a, b);
        let spare = limit - stretch(&moved, &cells);
        if spare < 0 || spare < tangle(&moved, counted, &cells) {
            cells.swap(a, b);
        }
    }
    stretched(&Vec::from_iter(cells[..words].iter().map(|&(x, y)| point(x.into(), y.into()))))
}

/// What the lengths of `ties` cost.
fn stretch(ties: &[Tie], cells: &[Cell]) -> i32 {
    let mut cost = 0;
    for tie in ties {
        let [from, to] = [cells[tie.from], cells[tie.to]];
        let [across, down] = [to.0 - from.0, to.1 - from.1];
        cost += tie.weight * (across * across + down * down);
    }
    cost
}

/// What it costs that `ties` cross `others`.
fn tangle(ties: &[Tie], others: &[Tie], cells: &[Cell]) -> i32 {
    let mut cost = 0;
    for other in others {
        let other = [cells[other.from], cells[other.to]];
        for tie in ties {
            let own = [cells[tie.from], cells[tie.to]];
            if separates(own, other) && separates(other, own) {
                cost += CROSSING;
            }
        }
    }
    cost
}

/// Whether `a` and `b` lie on either side of the line through `start` and `end`.
#[inline(always)]
fn separates([start, end]: [Cell; 2], [a, b]: [Cell; 2]) -> bool {
    let [across, down] = [end.0 - start.0, end.1 - start.1];
    let side_of_a = down * (a.0 - start.0) - across * (a.1 - start.1);
    let side_of_b = down * (b.0 - start.0) - across * (b.1 - start.1);
    side_of_a * side_of_b < 0
}

/// To fill the room, since a row or column at the edge may have stayed empty.
fn stretched(cells: &[Point]) -> Places {
    let share = |cell: Point, along: fn(Point) -> f64| {
        let all = || cells.iter().copied().map(along);
        let low = all().fold(f64::INFINITY, f64::min);
        (along(cell) - low) / (all().fold(0.0, f64::max) - low).max(1.0)
    };
    cells.iter().map(|&cell| point(share(cell, |at| at.x), share(cell, |at| at.y))).collect()
}
