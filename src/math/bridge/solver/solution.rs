//! What the solver found, ready to be weighed for any vacant places.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::profile::Profile;
use super::search::Found;
use super::set::LayoutSet;
use super::space::Space;
use super::{Planner, Shown};
use crate::math::bridge::{Combination, Goal, NoRoom, Vacant};
use crate::math::{Fraction, fraction};

/// The good lines for a goal. Every method only weighs them, and none searches again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    combination: Combination,
    goal: Goal,
    lines: Vec<Line>,
    whole_front: bool,
    by_tricks: Vec<Vec<Profile>>,
}

/// A plan for the whole suit, known by the layouts that it wins against any defence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub(super) wins: LayoutSet,
    profile: Profile,
}

/// One way for the missing cards to lie, with touching cards not told apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolvedLayout {
    /// West's cards, from the highest down.
    pub west: Vec<Shown>,
    /// East's cards, from the highest down.
    pub east: Vec<Shown>,
    /// The chance of the layout.
    pub chance: Fraction,
    number: usize,
}

impl Line {
    /// Whether the line reaches the goal in a layout of the same solution.
    pub fn wins(&self, layout: &SolvedLayout) -> bool {
        self.wins.contains(layout.number)
    }

    /// The chance that the line reaches the goal. It is 0 if the missing cards do not fit.
    pub fn chance(&self, vacant: Vacant) -> Fraction {
        fraction(self.profile.deals(vacant), vacant.deals())
    }
}

impl Solution {
    pub(super) fn new(
        space: &Space,
        goal: Goal,
        found: &Found,
        by_tricks: &[Vec<Profile>],
    ) -> Self {
        let lines = found.lines.iter().filter(|wins| !wins.is_empty());
        Self {
            combination: space.combination,
            goal,
            lines: lines.map(|&wins| Line { wins, profile: Profile::of(space, wins) }).collect(),
            whole_front: found.whole_front,
            by_tricks: by_tricks.to_vec(),
        }
    }

    /// The suit as the lines play it. Low cards are x's here if, whatever the vacant places, their
    /// ranks add nothing to the best chance.
    pub fn combination(&self) -> Combination {
        self.combination
    }

    /// The goal that was asked about.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether [`lines`](Self::lines) has every line that no other dominates. If there were too
    /// many, it has a best line for each pair of vacant places, and a few rivals.
    pub fn lists_every_line(&self) -> bool {
        self.whole_front
    }

    /// The best chance of the goal.
    pub fn chance(&self, vacant: Vacant) -> Result<Fraction, NoRoom> {
        self.fit(vacant)?;
        let deals = self.lines.iter().map(|line| line.profile.deals(vacant)).max();
        Ok(fraction(deals.unwrap_or(0), vacant.deals()))
    }

    /// The best chance of 1 trick, of 2, and so on, each with the goal's limit on losers and each
    /// by its own best line.
    pub fn chances_by_tricks(&self, vacant: Vacant) -> Result<Vec<Fraction>, NoRoom> {
        self.fit(vacant)?;
        let best = |lines: &Vec<_>| fraction(Profile::most_deals(lines, vacant), vacant.deals());
        Ok(self.by_tricks.iter().map(best).collect())
    }

    /// The lines, the likeliest to succeed first. There are none if the goal is out of reach.
    pub fn lines(&self, vacant: Vacant) -> Vec<&Line> {
        let mut lines: Vec<_> = self.lines.iter().collect();
        lines.sort_by_cached_key(|line| Reverse(line.profile.deals(vacant)));
        lines
    }

    /// Every layout, from West holding all the cards to West holding none.
    pub fn layouts(&self, vacant: Vacant) -> Result<Vec<SolvedLayout>, NoRoom> {
        self.fit(vacant)?;
        let space = Space::new(self.combination);
        let layout = |(number, deals)| {
            let mut west = Vec::new();
            let mut east = Vec::new();
            for (index, group) in space.groups.iter().enumerate().rev() {
                let cards = Shown::all_of(&space, index, group.cards, group.with_west(number));
                west.extend(cards);
                let rest = group.cards.count() - group.with_west(number);
                east.extend(Shown::all_of(&space, index, group.cards, rest));
            }
            SolvedLayout { west, east, chance: fraction(deals, vacant.deals()), number }
        };
        Ok(space.weights(vacant).into_iter().enumerate().rev().map(layout).collect())
    }

    /// Turns the lines into cards.
    pub fn planner(&self) -> Planner {
        Planner::new(self.combination, self.goal)
    }

    fn fit(&self, vacant: Vacant) -> Result<(), NoRoom> {
        vacant.fit(self.combination.missing().count())
    }
}
