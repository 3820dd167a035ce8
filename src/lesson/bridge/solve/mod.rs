//! `bridge/solve`: the best line in any suit.

mod cards;
mod gist;
pub mod inputs;
pub mod model;
pub mod position;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, MutexGuard, PoisonError};

use suckerbet::math::bridge::{Budget, Combination, OverBudget, Planner, Solution, Solve};

use super::holding::named_holding;
use super::places::{VACANT, places_text, read_places};
use super::tabs::{PICKED, Tabs, VIEW};
use crate::lesson::prelude::*;
use crate::text::messages::bridge::solve as msg;
use inputs::{LOSERS, NORTH, SOUTH, TRICKS, goal_text, read_goal, read_suit};
use model::{MAX_RIVALS, Model};
use position::{PATH, Path, Position, read_path};

/// The line being followed, by its number in the ranking.
const LINE: Key = Key::progress("line", "1");

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Tree,
    Rivals,
    Layouts,
    Tricks,
}

pub const VIEWS: &[(&str, View)] = &[
    ("tree", View::Tree),
    ("rivals", View::Rivals),
    ("layouts", View::Layouts),
    ("tricks", View::Tricks),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The last step's figure, for a link that names a view.
    Preview,
    Guess,
    Chances,
    Rivals,
    Explore,
}

/// A finished search, which serves for any vacant places.
struct Search {
    suit: Combination,
    solution: Solution,
    /// It remembers what it has worked out.
    planner: Mutex<Planner>,
}

impl Search {
    fn read(link: &Reader, suit: Combination) -> Result<Solved<Self>, Halt> {
        let answer = link.job(&Solve::new(suit, read_goal(link)?))?;
        answer.as_ref().map_err(over_budget)?;
        Ok(link.solved((suit, answer), |(suit, answer)| {
            let solution = answer.as_ref().expect("it is within its budget").clone();
            Self { suit: *suit, planner: Mutex::new(solution.planner()), solution }
        }))
    }

    fn planner(&self) -> MutexGuard<'_, Planner> {
        self.planner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct AnySuit {
    search: Solved<Search>,
    pub model: Solved<Model>,
    is_vacant_set: bool,
    pub tabs: Tabs<View>,
    /// The place in the ranking of the line being followed.
    pub followed: usize,
    path: Path,
}

impl Story for AnySuit {
    type Step = Step;

    const PATH: &str = "bridge/solve";
    const KEYS: &[Key] = &[NORTH, SOUTH, TRICKS, LOSERS, VACANT, VIEW, PICKED, LINE, PATH];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "north=AQ&south=32&view=rivals",
        "north=A3&south=42",
        "north=AKQJ&south=T98",
        "north=2&south=-",
        "north=Q3&south=42&tricks=1&losers=0",
        "north=AKQJT98765432&south=-",
        "north=AQ&south=32&vacant=0:13",
        "north=K3&south=42&tricks=1&vacant=5:9",
        "north=A3&south=A2",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let suit = read_suit(link)?;
        let vacant = read_places(link, suit.missing().count())?;
        let search = Search::read(link, suit)?;
        let model = link.solved((search.clone(), vacant), |(search, vacant)| {
            Model::new(search.suit, search.solution.clone(), &mut search.planner(), *vacant)
        });
        let number = link.or_else(LINE, link.count(LINE, 1..=MAX_RIVALS as u64), 1) as usize;
        Ok(Self {
            followed: if number <= model.rivals.len() { number - 1 } else { 0 },
            search,
            model,
            is_vacant_set: link.is_set(VACANT),
            tabs: Tabs::read(link, VIEWS),
            path: read_path(link),
        })
    }

    fn steps(&self) -> Vec<Step> {
        let story = [Step::Guess, Step::Chances, Step::Rivals, Step::Explore];
        self.tabs.has_preview.then_some(Step::Preview).into_iter().chain(story).collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn summary(&self, _: Step) -> Text {
        let Model { suit, solution, vacant, .. } = &*self.model;
        let hands = [named_holding(suit.north(), "north"), named_holding(suit.south(), "south")];
        let places = if self.is_vacant_set { places_text(*vacant) } else { Text::default() };
        Text::dotted([Text::join(hands, " / "), goal_text(solution.goal()), places])
    }

    fn numbered(&self, _: usize) -> Option<Step> {
        (self.tabs.chosen != View::Tree).then_some(Step::Explore)
    }
}

impl AnySuit {
    /// `None` if there is no line to follow.
    pub fn position(&self) -> Option<Position> {
        let line = &self.model.rivals.get(self.followed)?.line;
        Some(Position::new(&mut self.search.planner(), line, self.path.clone()))
    }

    /// Starts on the line with this number, from 1.
    pub fn follow(&self, number: usize) -> Act {
        Act::new().set(LINE, number).clear(PATH).then(self.tabs.choose(0)).go_to(Step::Explore)
    }
}

pub fn aim_at(tricks: usize) -> Act {
    Act::new().clear(LINE).clear(PATH).set(TRICKS.within_step(), tricks)
}

fn over_budget(&OverBudget(Budget { steps, sets }): &OverBudget) -> Text {
    t!(msg::over_budget, steps, sets)
}

/// Why the search for the link's suit gave up, if it has.
pub fn too_hard(link: &Reader) -> Option<Text> {
    let answer = link.deferred(&Solve::new(read_suit(link).ok()?, read_goal(link).ok()?)).output?;
    answer.as_ref().err().map(over_budget)
}
