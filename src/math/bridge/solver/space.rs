//! The layouts of one suit, numbered so that playing a card is a mask and a shift.

use super::position::{Choice, Position};
use super::set::LayoutSet;
use crate::math::bridge::vacant::choose;
use crate::math::bridge::{Combination, Goal, Holding, Rank, Seat, Vacant};

/// A layout says how many cards of each group West has. Those counts are the digits of its
/// number, so when West plays a card, the number falls by the stride of that card's group.
#[derive(Clone, Debug)]
pub struct Space {
    pub combination: Combination,
    /// From the bottom up.
    pub groups: Vec<Group>,
    /// For each layout, how many cards West has.
    pub lengths: Vec<usize>,
    /// For each layout, in how many ways the real cards can lie so.
    pub ways: Vec<u64>,
}

/// Touching missing cards.
#[derive(Clone, Debug)]
pub struct Group {
    pub cards: Holding,
    stride: u8,
    /// At `k`, the layouts in which West has fewer than `k` of these cards.
    west_has_under: Vec<LayoutSet>,
}

impl Group {
    /// How many of these cards West has in a layout.
    pub fn with_west(&self, layout: usize) -> usize {
        layout / usize::from(self.stride) % (self.cards.count() + 1)
    }
}

/// A defender's play, and the layouts that allow it.
#[derive(Clone, Copy)]
pub struct Reply {
    pub next: Position,
    /// Those layouts, as numbered before the play.
    pub before: LayoutSet,
    shift: u8,
}

impl Reply {
    /// The same layouts, as numbered after the play.
    pub fn after(&self) -> LayoutSet {
        self.before >> self.shift
    }

    /// Gives layouts the numbers that they had before the play.
    pub fn undo(&self, layouts: LayoutSet) -> LayoutSet {
        layouts << self.shift
    }
}

impl Space {
    pub fn new(combination: Combination) -> Self {
        let missing = combination.missing();
        let ranks: Vec<Rank> = Rank::all().rev().collect();
        let touching = ranks.split(|&rank| !missing.contains(rank)).filter(|run| !run.is_empty());
        let mut groups = Vec::new();
        let mut lengths = vec![0];
        let mut ways = vec![1];
        for ranks in touching {
            let cards = ranks.iter().copied().collect();
            let stride = lengths.len();
            groups.push(Group { cards, stride: stride as u8, west_has_under: Vec::new() });
            for held in 1..=ranks.len() {
                for lower in 0..stride {
                    lengths.push(lengths[lower] + held);
                    ways.push(ways[lower] * choose(ranks.len(), held));
                }
            }
        }
        for group in &mut groups {
            let mut under = vec![LayoutSet::EMPTY; group.cards.count() + 2];
            for layout in 0..lengths.len() {
                for set in &mut under[group.with_west(layout) + 1..] {
                    *set = *set | LayoutSet::only(layout);
                }
            }
            group.west_has_under = under;
        }
        Self { combination, groups, lengths, ways }
    }

    pub fn all(&self) -> LayoutSet {
        (0..self.lengths.len()).collect()
    }

    /// How many groups lie wholly below a card: its group if it is missing, and else its run.
    pub fn index_of(&self, rank: Rank) -> u8 {
        self.groups.iter().filter(|group| group.cards.ranks().next() < Some(rank)).count() as u8
    }

    pub fn start(&self, goal: Goal) -> Position {
        let [north, south] = self.combination.spelled_out();
        let cards = [north, south, self.combination.missing()];
        let spare = goal.spare(self.combination.rounds());
        Position::new(cards, |rank| self.index_of(rank), goal.tricks, spare)
    }

    /// The number of the layout in which West has these cards.
    pub fn layout_of(&self, west: Holding) -> usize {
        let held = |group: &Group| group.cards.ranks().filter(|&rank| west.contains(rank)).count();
        self.groups.iter().map(|group| held(group) * usize::from(group.stride)).sum()
    }

    /// For each layout, the deals in which the cards lie so.
    pub fn weights(&self, vacant: Vacant) -> Vec<u64> {
        let missing = self.combination.missing().count();
        let deals = |(&held, ways)| ways * vacant.deals_with(missing, held);
        self.lengths.iter().zip(&self.ways).map(deals).collect()
    }

    /// Everything that the defender on turn might do, from his lowest card up to showing out.
    pub fn choices(position: &Position) -> impl Iterator<Item = Choice> + use<> {
        position.missing.occupied().map(Some).chain([None])
    }

    /// A defender's play, if any of `layouts` allows it.
    pub fn reply(
        &self,
        position: &Position,
        seat: Seat,
        choice: Choice,
        layouts: LayoutSet,
    ) -> Option<Reply> {
        let left = |group: u8| position.missing.get(group);
        let group = |index: u8| &self.groups[usize::from(index)];
        let (before, shift) = match (seat, choice) {
            (Seat::West, Some(index)) => {
                (layouts - group(index).west_has_under[1], group(index).stride)
            }
            (Seat::West, None) => (layouts & LayoutSet::only(0), 0),
            (_, Some(index)) => {
                (layouts & group(index).west_has_under[usize::from(left(index))], 0)
            }
            (_, None) => {
                let digits = position.missing.occupied().map(|at| left(at) * group(at).stride);
                (layouts & LayoutSet::only(digits.sum::<u8>().into()), 0)
            }
        };
        (!before.is_empty()).then(|| Reply { next: position.after(seat, choice), before, shift })
    }
}
