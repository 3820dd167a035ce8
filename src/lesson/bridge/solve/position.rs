//! Where the reader's path through a line has led.

use suckerbet::math::bridge::{Line, Planner, Play, Round, Shown};

use super::msg;
use crate::lesson::bridge::cards::{seat_name, shown_text};
use crate::lesson::prelude::*;

/// For each trick, the branch taken and its ending, as in `0.1,2.0`.
pub const PATH: Key = Key::progress("path", "");

pub type Path = Vec<(usize, usize)>;

pub fn read_path(link: &Reader) -> Path {
    let turn = |turn: &str| {
        let (branch, ending) = turn.split_once('.')?;
        Some((branch.parse().ok()?, ending.parse().ok()?))
    };
    let turns: Option<Path> = link.text(PATH).split_terminator(',').map(turn).collect();
    link.or_else(PATH, turns.ok_or_else(|| t!(msg::bad_path)), Path::new())
}

pub fn go_along(path: &[(usize, usize)]) -> Act {
    Act::new().set_items(PATH, path.iter().map(|(branch, ending)| format!("{branch}.{ending}")))
}

pub struct Position {
    pub path: Path,
    /// The cards of each finished trick.
    pub tricks: Vec<[Shown; 4]>,
    pub play: Play,
    pub next: Option<Round>,
}

impl Position {
    /// A path left over from another line is followed as far as it goes.
    pub fn new(planner: &mut Planner, line: &Line, mut path: Path) -> Self {
        let mut play = planner.start();
        let mut tricks = Vec::new();
        let mut next = planner.round(line, &play);
        for &(branch, ending) in &path {
            let Some(round) = &next else { break };
            let Some(branch) = round.branches.get(branch) else { break };
            let Some(ending) = branch.endings.get(ending) else { break };
            tricks.push([round.lead, branch.second, branch.third, ending.fourth]);
            play = ending.play.clone();
            next = planner.round(line, &play);
        }
        path.truncate(tricks.len());
        Self { path, tricks, play, next }
    }

    /// One of a pair of equal cards that has been played, if the other is on offer now.
    fn half_played_pair(&self) -> Option<Shown> {
        let branches = self.next.iter().flat_map(|round| &round.branches);
        let cards = branches
            .flat_map(|branch| branch.endings.iter().map(|it| it.fourth).chain([branch.second]));
        let mut pairs =
            cards.filter(|card| matches!(card, Shown::OneOf(equals) if equals.count() == 2));
        pairs.find(|card| self.tricks.as_flattened().contains(card))
    }

    /// What to do next.
    pub fn hint(&self) -> Text {
        match (&self.next, self.half_played_pair()) {
            (None, _) => t!(msg::hint_undo),
            (_, Some(pair)) => t!(msg::hint_other, pair = shown_text(pair)),
            (Some(round), None) => {
                t!(msg::hint_tree, seat = seat_name(round.leader.next().next().next()))
            }
        }
    }
}
