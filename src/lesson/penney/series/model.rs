use suckerbet::math::Fraction;
use suckerbet::math::penney::{Geometric, PartialSums, Race, Tree};

use super::MOST_TOSSES;
use crate::layout::toss_tree::drawable_tree;
use crate::lesson::prelude::*;
use crate::text::coins::label_of;

/// The series of one race.
pub struct Model {
    pub race: Race,
    pub tree: Tree,
    /// After each number of tosses up to the most, so that the slider only has to look them up.
    pub sums: Solved<Vec<PartialSums>>,
    pub pattern: Option<Geometric>,
    pub chances: Vec<Fraction>,
}

impl Model {
    pub fn new((race, sums): &(Race, Solved<Vec<PartialSums>>)) -> Self {
        Self {
            tree: drawable_tree(race),
            sums: sums.clone(),
            pattern: Geometric::find(race),
            chances: race.solve().chances,
            race: race.clone(),
        }
    }

    pub fn labels(&self) -> [Text; 2] {
        [0, 1].map(|player| label_of(&self.race.words()[player], player))
    }

    pub fn stronger(&self) -> usize {
        usize::from(self.chances[1] >= self.chances[0])
    }

    /// Whether every game ends within some number of tosses.
    pub fn is_finite(&self) -> bool {
        num_traits::Zero::is_zero(&self.sums[MOST_TOSSES].undecided)
    }

    /// Whether adding the series gives the chances exactly.
    pub fn is_summable(&self) -> bool {
        self.pattern.is_some() || self.is_finite()
    }

    /// The first toss on which a word can win.
    pub fn first_win(&self) -> usize {
        self.race.words().iter().map(|word| word.letters()).min().unwrap_or(1)
    }

    /// The levels that get a step: the first, and then those on which something happens.
    pub fn levels(&self) -> impl Iterator<Item = usize> {
        let depth = self.tree.levels.len();
        [1].into_iter().chain(self.first_win().min(depth).max(2)..=depth)
    }
}
