//! The solver's answer, weighed for the vacant places, and the line that the reader follows.

use std::sync::Arc;

use suckerbet::math::Fraction;
use suckerbet::math::bridge::{Combination, OverBudget, Planner, Rival, Solution, Solve, Vacant};

use super::msg;
use crate::ui::jobs::Outcome;
use crate::ui::prelude::*;

const MAX_RIVALS: usize = 4;

type Solved = Arc<Result<Solution, OverBudget>>;

/// For each trick, the branch taken and its ending. The key `path` writes it as `0.1,2.0`.
pub type Path = Vec<(usize, usize)>;

#[derive(Clone, PartialEq)]
pub struct Model {
    /// As it was typed. The solution's own may have x's for its low cards.
    pub suit: Combination,
    pub solution: Solution,
    pub vacant: Vacant,
    pub chance: Fraction,
    /// The best line first. None of them is hopeless.
    pub rivals: Vec<Rival>,
}

/// The keys `line` and `path`.
#[derive(Clone, Copy)]
pub struct Following {
    line: Param,
    path: Param,
    number: Memo<u64>,
    pub turns: Memo<Path>,
    /// Kept from one weighing to the next, with what it has worked out.
    planner: StoredValue<Option<(Solved, Planner)>>,
}

impl Following {
    pub fn new() -> Self {
        let line = Param::progress("line", "1");
        let path = Param::progress("path", "");
        let turn = |turn: &str| {
            let (branch, ending) = turn.split_once('.')?;
            Some((branch.parse().ok()?, ending.parse().ok()?))
        };
        let reading = path.read(move |text| {
            let turns: Option<Path> = text.split_terminator(',').map(turn).collect();
            turns.ok_or_else(|| t!(msg::bad_path))
        });
        let number = line.or_else(line.count(1..=MAX_RIVALS as u64), 1);
        Self {
            line,
            path,
            number,
            turns: path.or_else(reading, Path::new()),
            planner: StoredValue::new(None),
        }
    }

    pub fn weigh(self, Outcome { job, output }: Outcome<Solve>, vacant: Vacant) -> Option<Model> {
        let solution = output.as_ref().as_ref().ok()?.clone();
        let chance = solution.chance(vacant).ok()?;
        let mut kept = self.planner.write_value();
        kept.take_if(|(earlier, _)| !Arc::ptr_eq(earlier, &output));
        let (_, planner) = kept.get_or_insert_with(|| (output, solution.planner()));
        let mut lines = solution.lines(vacant);
        lines.retain(|line| line.chance(vacant) > Fraction::default());
        let rivals = planner.rivals(&lines, MAX_RIVALS);
        Some(Model { suit: job.combination, solution, vacant, chance, rivals })
    }

    pub fn with_planner<T>(self, work: impl FnOnce(&mut Planner) -> T) -> Option<T> {
        self.planner.write_value().as_mut().map(|(_, planner)| work(planner))
    }

    /// The place in the ranking of the line being followed.
    pub fn place(self, model: &Model) -> usize {
        Some(self.number.get() as usize - 1)
            .filter(|&place| place < model.rivals.len())
            .unwrap_or(0)
    }

    /// Starts on the line with this number, from 1.
    pub fn choose(self, number: usize) {
        self.line.set(number);
        self.path.clear();
    }

    pub fn go(self, turns: &[(usize, usize)]) {
        self.path.set_items(turns.iter().map(|(branch, ending)| format!("{branch}.{ending}")));
    }
}
