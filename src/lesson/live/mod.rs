//! A live class, with no browser and no network.
//!
//! The teacher's tab keeps a [`Ledger`](ledger::Ledger) and sends a [`Show`]. Each phone keeps a
//! [`Seat`](seat::Seat) and sends its [`Answers`]. Both send their whole state, again and again,
//! so nothing depends on any one message arriving, or arriving once.

pub mod ballot;
pub mod chart;
pub mod games;
pub mod invitation;
pub mod ledger;
pub mod picks;
pub mod seat;
#[cfg(test)]
mod tests;
mod totals;
mod vote;

use serde::{Deserialize, Serialize};

/// One asking of one question. To ask again is to open another.
pub type VoteId = u32;

/// A phone's answer in each vote, as it was given. The latest is last.
pub type Answers = Vec<(VoteId, String)>;

/// What the phones are to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Show {
    /// The projector's link, or in a game the link that each phone plays on from.
    pub link: Option<String>,
    pub task: Task,
    /// The scene's votes, each with its step, so that a phone can mark its own answers.
    pub votes: Vec<(String, VoteId)>,
}

/// What the class is to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Task {
    #[default]
    Watch,
    Answer(VoteId),
    Play(VoteId),
    Leave,
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
