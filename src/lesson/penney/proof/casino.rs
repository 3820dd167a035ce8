//! The gamblers under a run of tosses, a row each: the shift diagram, with money on it.

use suckerbet::math::penney::{Face, Gambler, Team};
use suckerbet::math::{Fraction, to_float};

use super::{Proof, Shown, Step};

/// How many of a running game's tosses are in view.
pub const WINDOW: usize = 5;
/// Of a team with more gamblers standing, the poorest share a row.
const MOST_ROWS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Floor {
    pub tosses: Vec<Face>,
    /// Whether the game had more tosses before these.
    pub is_cut: bool,
    pub rows: Vec<Row>,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub team: usize,
    /// The word that he bets on. Empty for a row that several gamblers share.
    pub word: Vec<Face>,
    pub gambler: Gambler,
    pub purse: Purse,
}

#[derive(Clone, PartialEq)]
pub struct Purse {
    /// In the step's unit.
    pub amount: Fraction,
    /// As a part of the larger jackpot.
    pub fill: f64,
}

impl Proof {
    pub fn purse(&self, stakes: &Fraction, step: Step) -> Purse {
        let jackpot = |team: &Team| team.winnings()[team.word().letters()].clone();
        let largest = self.casino.teams.iter().map(jackpot).max().unwrap_or_default();
        Purse { amount: self.amount(stakes, step), fill: to_float(&(stakes / largest)).min(1.0) }
    }

    fn row(&self, team: usize, gambler: Gambler, step: Step) -> Row {
        let members = &self.casino.teams[team];
        let purse = self.purse(&members.purse(gambler), step);
        Row { team, word: members.word().faces().to_vec(), gambler, purse }
    }

    /// Everybody of a team who joined at one of these tosses.
    pub fn floor(&self, tosses: &[Face], team: usize, step: Step) -> Floor {
        let gamblers = self.casino.teams[team].gamblers(tosses);
        let rows = gamblers.map(|gambler| self.row(team, gambler, step)).collect();
        Floor { tosses: tosses.to_vec(), is_cut: false, rows }
    }

    /// The first team, at the latest tosses of its game. Until that ends, the last row waits for
    /// its first toss.
    pub fn running_floor(&self, shown: &Shown, step: Step) -> Floor {
        let in_view = WINDOW - usize::from(!shown.is_over);
        let tosses = &shown.tosses[shown.tosses.len().saturating_sub(in_view)..];
        let is_cut = shown.length > tosses.len() as u64;
        let mut floor = Floor { is_cut, ..self.floor(tosses, 0, step) };
        let newcomer = Gambler { joined: tosses.len(), right: 0, bust: false };
        floor.rows.extend((!shown.is_over).then(|| self.row(0, newcomer, step)));
        floor
    }

    /// Those of these teams who are still standing when `winner` ends the game.
    pub fn ending(&self, winner: usize, teams: &[usize], step: Step) -> Floor {
        let tosses = self.word(winner).faces();
        let standing = |&team: &usize| {
            let mut rows = self.floor(tosses, team, step).rows;
            rows.retain(|row| !row.gambler.bust);
            if rows.len() > MOST_ROWS {
                let purses = &self.casino.payouts[winner][team].purses[MOST_ROWS - 1..];
                rows.truncate(MOST_ROWS);
                rows[MOST_ROWS - 1].word.clear();
                rows[MOST_ROWS - 1].purse = self.purse(&purses.iter().sum(), step);
            }
            rows
        };
        let rows = teams.iter().flat_map(standing).collect();
        Floor { tosses: tosses.to_vec(), is_cut: false, rows }
    }

    /// What a team holds when `winner` ends the game.
    pub fn held(&self, winner: usize, team: usize, step: Step) -> Fraction {
        self.amount(&self.casino.payouts[winner][team].total, step)
    }

    pub fn lead(&self, winner: usize, step: Step) -> Fraction {
        self.amount(&self.casino.leads[winner], step)
    }
}
