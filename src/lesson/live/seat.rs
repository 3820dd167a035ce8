//! All that a phone knows of its class.

use relay::limits::ANSWERS_BYTES;
use relay::protocol::{PhoneId, PhoneRequest, PhoneState};
use serde::{Deserialize, Serialize};
use suckerbet::input::Link;

use super::games::Turn;
use super::{Answers, Show, Task, VoteId, to_json};
use crate::lesson::act::{Act, Edit};
use crate::lesson::key::SEED;

/// How many scenes' own games a phone can go back to.
const KEPT_GAMES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    id: PhoneId,
    /// Grows with each change of the answers.
    pub revision: u64,
    answers: Answers,
    /// The link that each of its own games has reached.
    games: Vec<(VoteId, String)>,
    pub show: Show,
}

impl Seat {
    pub fn new(id: PhoneId) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn request(&self, seen: Option<u64>) -> PhoneRequest {
        let answers = to_json(&self.answers);
        PhoneRequest { state: PhoneState { id: self.id, revision: self.revision, answers }, seen }
    }

    /// A show that cannot be read leaves the phone waiting.
    pub fn hear(&mut self, show: &str) {
        self.show = serde_json::from_str(show).unwrap_or_default();
    }

    /// The projector's link, or that of the phone's own game.
    pub fn link(&self) -> Option<Link> {
        let shown: Link = self.show.link.as_ref()?.parse().ok()?;
        let Task::Play(vote) = self.show.task else { return Some(shown) };
        let own =
            self.games.iter().find(|game| game.0 == vote).and_then(|game| game.1.parse().ok());
        Some(own.unwrap_or_else(|| shown.with(SEED.name, self.id ^ u64::from(vote))))
    }

    pub fn answer_in(&self, vote: VoteId) -> Option<&str> {
        self.answers.iter().find(|answer| answer.0 == vote).map(|answer| &*answer.1)
    }

    /// The phone's latest answer to a step's question, in any round.
    pub fn answer_at(&self, step: &str) -> Option<&str> {
        let rounds = self.show.votes.iter().filter(|vote| vote.0 == step);
        rounds.rev().find_map(|&(_, vote)| self.answer_in(vote))
    }

    /// Takes the answer out of a press, and nothing else. False if it gives none, or too late.
    pub fn press(&mut self, act: &Act) -> bool {
        let Task::Answer(vote) = self.show.task else { return false };
        let given = act.edits.iter().find_map(|edit| match edit {
            Edit::Answer(given) => Some(given.clone()),
            _ => None,
        });
        given.map(|given| self.answer(vote, given)).is_some()
    }

    /// Keeps the link that the phone's own game has reached.
    pub fn keep_game(&mut self, vote: VoteId, link: &Link) {
        self.games.retain(|game| game.0 != vote);
        self.games.insert(0, (vote, link.to_string()));
        self.games.truncate(KEPT_GAMES);
    }

    pub fn report(&mut self, vote: VoteId, Turn { wins: [first, second], .. }: &Turn) {
        if first + second > 0 {
            self.answer(vote, format!("{first}:{second}"));
        }
    }

    /// The oldest answers make room: the teacher has had them for a long time.
    fn answer(&mut self, vote: VoteId, given: String) {
        if self.answer_in(vote) != Some(&given) {
            self.answers.retain(|answer| answer.0 != vote);
            self.answers.push((vote, given));
            self.revision += 1;
            while to_json(&self.answers).len() > ANSWERS_BYTES {
                self.answers.remove(0);
            }
        }
    }
}
