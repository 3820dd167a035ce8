//! A best line for every pair of vacant places, where the whole front is too large to list.
//!
//! A front explodes when declarer can mix and match his answers to many different small cards.
//! The sets of layouts that clash stay few, so the best line can be sought as the heaviest set
//! that includes none of them.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Budget;
use super::branch::Heaviest;
use super::clashes::Clashes;
use super::position::Position;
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
    search: Option<(Option<Vacant>, Heaviest)>,
    branch_steps: u64,
    pub lines: Vec<LayoutSet>,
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
            search: None,
            branch_steps: 0,
            lines: Vec::new(),
        }
    }

    pub fn spent(&self) -> Budget {
        let prover = &self.clashes.prover;
        Budget { steps: prover.visits + self.branch_steps, sets: prover.remembered }
    }

    /// Does a little of the work. Returns false once it is all done.
    pub fn step(&mut self, space: &Space) -> bool {
        let Some((_, search)) = &mut self.search else {
            self.search = self.next_champion(space).or_else(|| self.next_rival(space));
            return self.search.is_some();
        };
        // Scanning eight clashes takes about as long as visiting a position.
        self.branch_steps += 8 + self.clashes.known.len() as u64 / 8;
        if !search.step(space, &mut self.clashes)
            && let Some((vacant, search)) = self.search.take()
        {
            self.records.extend(vacant.map(|vacant| (vacant, search.record)));
            if let Some(found) = search.found {
                self.add_line(space, found);
            }
        }
        true
    }

    fn next_champion(&mut self, space: &Space) -> Option<(Option<Vacant>, Heaviest)> {
        let vacant = self.waiting.pop()?;
        let weights = space.weights(vacant);
        let weigh = |line: &LayoutSet| line.iter().map(|layout| weights[layout]).sum();
        let record = self.lines.iter().map(weigh).max().unwrap_or(0);
        let ceiling = self.ceiling(vacant).unwrap_or(u64::MAX);
        Some((
            Some(vacant),
            Heaviest::new(weights, self.winnable, LayoutSet::EMPTY, record, ceiling),
        ))
    }

    /// One card of another suit lies with West or with East, so a line's deals are the sum of its
    /// deals with one place fewer on either side. Where one line is best in both, that is a proof.
    fn ceiling(&self, vacant: Vacant) -> Option<u64> {
        let (west, east) = (vacant.west(), vacant.east());
        let record = |west, east| self.records.get(&Vacant::new(west, east).ok()?).copied();
        let with_west = if west > 0 { record(west - 1, east)? } else { 0 };
        let with_east = if east > 0 { record(west, east - 1)? } else { 0 };
        Some(with_west + with_east)
    }

    /// The best line, before play, that wins the likeliest layout which all lines so far lose.
    fn next_rival(&mut self, space: &Space) -> Option<(Option<Vacant>, Heaviest)> {
        self.rivals_wanted = self.rivals_wanted.checked_sub(1)?;
        let weights = space.weights(Vacant::BEFORE_PLAY);
        let lost = self.lines.iter().fold(self.winnable, |lost, &line| lost - line);
        let kept = LayoutSet::only(lost.iter().min_by_key(|&layout| Reverse(weights[layout]))?);
        Some((None, Heaviest::new(weights, self.winnable, kept, 0, u64::MAX)))
    }

    /// The search ignores layouts of weight 0, which the line may win as well.
    fn add_line(&mut self, space: &Space, mut line: LayoutSet) {
        for layout in (self.winnable - line).iter() {
            if self.clashes.allow(space, line | LayoutSet::only(layout)) {
                line = line | LayoutSet::only(layout);
            }
        }
        self.lines.push(line);
    }
}
