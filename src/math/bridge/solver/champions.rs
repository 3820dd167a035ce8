//! A best line for every pair of vacant places, where the whole front is too large to list.
//!
//! A front explodes when declarer can mix and match his answers to many different small cards.
//! The sets of layouts that clash stay few, so the best line can be sought as the heaviest set
//! that includes none of them.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Budget;
use super::clashes::Clashes;
use super::position::Position;
use super::sacrifice::Sacrifice;
use super::set::LayoutSet;
use super::space::Space;
use crate::math::bridge::Vacant;

/// The searches for one goal, a step at a time.
pub struct Champions {
    winnable: LayoutSet,
    clashes: Clashes,
    /// The places still to be searched, the next one last.
    waiting: Vec<Vacant>,
    /// How many deals the best line wins, for the places already searched.
    records: HashMap<Vacant, u64>,
    rivals_wanted: usize,
    hunt: Option<Hunt>,
    sacrifice_steps: u64,
    pub lines: Vec<LayoutSet>,
}

/// The search for the heaviest line, for one pair of vacant places.
struct Hunt {
    vacant: Vacant,
    weights: Vec<u64>,
    /// The weight to beat.
    record: u64,
    /// No line weighs more, so reaching it ends the hunt.
    ceiling: u64,
    /// The layouts that set the record, unless an earlier line did.
    best: Option<LayoutSet>,
    /// Layouts to test next.
    candidate: Option<LayoutSet>,
}

impl Champions {
    /// With `rivals`, it goes on to find that many other good lines.
    pub fn new(space: &Space, start: Position, winnable: LayoutSet, rivals: usize) -> Self {
        let missing = space.combination.missing().count();
        let mut waiting: Vec<_> =
            Vacant::all().filter(|places| places.total() >= missing).collect();
        waiting.reverse();
        Self {
            winnable,
            clashes: Clashes::new(start),
            waiting,
            records: HashMap::new(),
            rivals_wanted: rivals,
            hunt: None,
            sacrifice_steps: 0,
            lines: Vec::new(),
        }
    }

    pub fn spent(&self) -> Budget {
        let prover = &self.clashes.prover;
        Budget { steps: prover.visits + self.sacrifice_steps, sets: prover.remembered }
    }

    /// Does a little of the work. Returns false once it is all done.
    pub fn step(&mut self, space: &Space) -> bool {
        let Some(mut hunt) = self.hunt.take().or_else(|| self.next_hunt(space)) else {
            return self.add_rival(space).is_some();
        };
        if let Some(candidate) = hunt.candidate.take().or_else(|| self.propose(&mut hunt)) {
            self.test(space, &mut hunt, candidate);
            self.hunt = Some(hunt);
        } else {
            self.records.insert(hunt.vacant, hunt.record);
            self.lines.extend(hunt.best);
        }
        true
    }

    /// The heaviest layouts that include no known clash, if they would beat the record. No line
    /// can weigh more than they do.
    fn propose(&mut self, hunt: &mut Hunt) -> Option<LayoutSet> {
        if hunt.record >= hunt.ceiling {
            return None;
        }
        let all: LayoutSet = self.winnable.iter().filter(|&at| hunt.weights[at] > 0).collect();
        let clashes =
            self.clashes.known.iter().copied().filter(|&clash| all.covers(clash)).collect();
        let mut sacrifice = Sacrifice { weights: &hunt.weights, steps: 0 };
        let given_up = sacrifice.lightest(clashes, all.weight(&hunt.weights) - hunt.record);
        self.sacrifice_steps += sacrifice.steps;
        let candidate = all - given_up?;
        hunt.ceiling = hunt.ceiling.min(candidate.weight(&hunt.weights));
        Some(candidate)
    }

    /// A candidate that clashes is patched until it is a line, and the line is filled up. A
    /// proposal costs far more than a test, and each failed test teaches a clash.
    fn test(&mut self, space: &Space, hunt: &mut Hunt, candidate: LayoutSet) {
        if let Some(clash) = self.clashes.among(space, candidate) {
            let lightest = clash.iter().min_by_key(|&at| hunt.weights[at]);
            hunt.candidate = lightest.map(|layout| candidate - LayoutSet::only(layout));
            return;
        }
        let line = self.filled(space, candidate, &hunt.weights);
        if line.weight(&hunt.weights) > hunt.record {
            (hunt.record, hunt.best) = (line.weight(&hunt.weights), Some(line));
        }
    }

    fn next_hunt(&mut self, space: &Space) -> Option<Hunt> {
        let vacant = self.waiting.pop()?;
        let weights = space.weights(vacant);
        Some(Hunt {
            vacant,
            record: self.lines.iter().map(|line| line.weight(&weights)).max().unwrap_or(0),
            ceiling: self.ceiling(vacant).unwrap_or(u64::MAX),
            weights,
            best: None,
            candidate: None,
        })
    }

    /// One card of another suit lies with West or with East, so a line's deals are the sum of its
    /// deals with one place fewer on either side. Where one line is best in both, that is a proof.
    fn ceiling(&self, vacant: Vacant) -> Option<u64> {
        let west = vacant.west();
        let east = vacant.east();
        let record = |west, east| self.records.get(&Vacant::new(west, east).ok()?).copied();
        let with_west = if west > 0 { record(west - 1, east)? } else { 0 };
        let with_east = if east > 0 { record(west, east - 1)? } else { 0 };
        Some(with_west + with_east)
    }

    /// Adds a line that wins the likeliest layout which all lines so far lose.
    fn add_rival(&mut self, space: &Space) -> Option<()> {
        self.rivals_wanted = self.rivals_wanted.checked_sub(1)?;
        let weights = space.weights(Vacant::BEFORE_PLAY);
        let lost = self.winnable - LayoutSet::union(self.lines.iter().copied());
        let likeliest = lost.iter().max_by_key(|&layout| weights[layout])?;
        let rival = self.filled(space, LayoutSet::only(likeliest), &weights);
        self.lines.push(rival);
        Some(())
    }

    /// A line that wins these layouts, and then every other that it can, the heaviest first.
    fn filled(&mut self, space: &Space, mut line: LayoutSet, weights: &[u64]) -> LayoutSet {
        let mut others: Vec<_> = (self.winnable - line).iter().collect();
        others.sort_by_key(|&layout| Reverse(weights[layout]));
        for layout in others.into_iter().map(LayoutSet::only) {
            if self.clashes.among(space, line | layout).is_none() {
                line = line | layout;
            }
        }
        line
    }
}
