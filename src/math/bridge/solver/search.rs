//! The good lines for one goal: the whole front if it is small, and else the champions.

use super::Budget;
use super::champions::Champions;
use super::front::Lister;
use super::open::OpenCards;
use super::set::LayoutSet;
use super::space::Space;
use crate::math::bridge::Goal;

/// How hard to try for the whole front, in comparisons of lines. Only the goal that was asked
/// about shows rivals; for the others the champions are as good, and soon quicker.
const LISTING_FOR_RIVALS: usize = 1_000_000;
const LISTING_FOR_CHANCE: usize = 100_000;

/// Rivals to look for when there is no whole front to pick them from.
const EXTRA_RIVALS: usize = 3;

/// Lines that include a best one for every pair of vacant places.
pub struct Found {
    pub lines: Vec<LayoutSet>,
    /// Whether these are all the lines that no other dominates.
    pub whole_front: bool,
}

/// A suit, and the search under way in it.
pub struct Search {
    pub space: Space,
    /// Shared by the goals, which meet in the same endings.
    open: OpenCards,
    champions: Option<Champions>,
    spent_on_finished: u64,
}

impl Search {
    pub fn new(space: Space) -> Self {
        Self { space, open: OpenCards::default(), champions: None, spent_on_finished: 0 }
    }

    /// The steps taken for all goals, and the sets held for this one.
    pub fn spent(&self) -> Budget {
        let now = self.champions.as_ref().map_or(Budget { steps: 0, sets: 0 }, Champions::spent);
        Budget { steps: self.spent_on_finished + self.open.visits + now.steps, ..now }
    }

    /// Does a little of the work. Call it with the same goal until it gives the lines.
    pub fn step(&mut self, goal: Goal, with_rivals: bool) -> Option<Found> {
        let Some(champions) = &mut self.champions else { return self.begin(goal, with_rivals) };
        if champions.step(&self.space) {
            return None;
        }
        self.spent_on_finished += champions.spent().steps;
        Some(Found { lines: self.champions.take()?.lines, whole_front: false })
    }

    fn begin(&mut self, goal: Goal, with_rivals: bool) -> Option<Found> {
        let (effort, rivals) =
            if with_rivals { (LISTING_FOR_RIVALS, EXTRA_RIVALS) } else { (LISTING_FOR_CHANCE, 0) };
        let start = self.space.start(goal);
        let winnable = self.open.winnable(&self.space, &start, self.space.all());
        let front = Lister::new(&self.space, &mut self.open, effort).front(&start, winnable);
        if front.is_none() {
            self.champions = Some(Champions::new(&self.space, start, winnable, rivals));
        }
        front.map(|lines| Found { lines, whole_front: true })
    }
}
