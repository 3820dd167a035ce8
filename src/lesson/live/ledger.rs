//! All that the teacher's tab knows of its class.

use std::collections::BTreeMap;

use relay::protocol::{Cursor, PhoneId, PhoneState, RoomId, TeacherRequest};
use serde::{Deserialize, Serialize};

use super::games::Game;
use super::totals::{Totals, holds, rounds_at};
use super::vote::{Vote, stamp_at};
use super::{Answers, Show, Task, VoteId, to_json};
use crate::export::table::Table;
use crate::lesson::act::Act;
use crate::lesson::key::{HANDS, VOTES};
use crate::lesson::script::Script;
use crate::text::messages::live as msg;
use crate::text::{Language, t};

/// Each edit of an input makes a new question. Only this many that nobody answered are kept.
const MAX_UNANSWERED: usize = 50;
/// Keys of the projector's link that are no business of a phone's.
const NOT_SENT: [&str; 4] = ["lang", "theme", HANDS.name, VOTES.name];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    secret: String,
    /// Grows with each change of what the relay is to be told.
    revision: u64,
    show: Show,
    is_closed: bool,
    /// The latest revision that was read of each phone.
    phones: BTreeMap<PhoneId, u64>,
    votes: Vec<Vote>,
    last_id: VoteId,
    /// The vote of the step on screen.
    present: Option<VoteId>,
    is_link_full: bool,
}

/// The ledger in a few numbers, for the projector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub revision: u64,
    pub task: Task,
    pub is_closed: bool,
    pub joined: usize,
    /// `None` if the step asks nothing of the class.
    pub answered: Option<usize>,
    pub has_answers: bool,
    pub is_link_full: bool,
}

impl Ledger {
    pub fn new(secret: String) -> Self {
        // A link may hold the votes of an earlier room, so each room starts its ids elsewhere.
        let last_id = RoomId::of(&secret).code().parse().unwrap_or_default();
        Self { secret, last_id, ..Self::default() }
    }

    pub fn room(&self) -> RoomId {
        RoomId::of(&self.secret)
    }

    pub fn summary(&self) -> Summary {
        let present = self.votes.iter().find(|vote| Some(vote.id) == self.present);
        Summary {
            revision: self.revision,
            task: self.show.task,
            is_closed: self.is_closed,
            joined: self.phones.len(),
            answered: present.map(|vote| vote.readings.len()),
            has_answers: self.votes.iter().any(|vote| !vote.readings.is_empty()),
            is_link_full: self.is_link_full,
        }
    }

    pub fn request(&self, seen: Option<Cursor>) -> TeacherRequest {
        TeacherRequest {
            secret: self.secret.clone(),
            revision: self.revision,
            show: to_json(&self.show),
            admitted: self.is_closed.then(|| self.phones.keys().copied().collect()),
            seen,
        }
    }

    /// Takes in phones' states. An answer that was held up counts even after its vote has ended.
    pub fn hear(&mut self, states: Vec<PhoneState>) {
        for PhoneState { id, revision, answers } in states {
            let known = self.phones.get(&id).copied();
            if Some(revision) <= known {
                continue;
            }
            self.phones.insert(id, revision);
            self.revision += u64::from(self.is_closed && known.is_none());
            for (vote, given) in serde_json::from_str::<Answers>(&answers).unwrap_or_default() {
                if let Some(vote) = self.votes.iter_mut().find(|known| known.id == vote) {
                    vote.readings.extend(vote.ballot.read(&given).map(|reading| (id, reading)));
                }
            }
        }
    }

    pub fn set_closed(&mut self, is_closed: bool) {
        self.is_closed = is_closed;
        self.revision += 1;
    }

    pub fn end(&mut self) {
        self.present = None;
        self.set_show(Show { task: Task::Leave, ..Show::default() });
    }

    fn set_show(&mut self, show: Show) {
        if self.show != show && self.show.task != Task::Leave {
            self.show = show;
            self.revision += 1;
        }
    }

    /// Ends the voting on the present question, so that its totals go into the link.
    pub fn reveal(&mut self) {
        let present = self.votes.iter_mut().filter(|vote| Some(vote.id) == self.present);
        present.for_each(|vote| vote.is_revealed = true);
    }

    pub fn ask_again(&mut self, script: &Script, language: Language) -> Option<Act> {
        let vote = self.open(script, language)?;
        let mut totals = Totals::of(script);
        totals.add_round(vote);
        vote.is_written = true;
        totals.into_act()
    }

    fn open(&mut self, script: &Script, language: Language) -> Option<&mut Vote> {
        let vote = Vote::open(self.last_id + 1, script, language)?;
        self.last_id = vote.id;
        let unanswered = self.votes.iter().filter(|vote| vote.readings.is_empty());
        let oldest = unanswered.rev().nth(MAX_UNANSWERED).map(|vote| vote.id);
        self.votes.retain(|vote| Some(vote.id) != oldest);
        self.votes.push(vote);
        self.votes.last_mut()
    }

    /// Brings the class to the projector's step. The act brings the link's totals up to date.
    pub fn follow(&mut self, script: &Script, language: Language) -> Option<Act> {
        let step = script.name();
        let mut standing = self.standing_votes(script);
        let has_vote = standing.iter().any(|(name, _)| name == step);
        if !has_vote && rounds_at(script, step).is_empty() {
            standing.extend(self.open(script, language).map(|vote| (step.into(), vote.id)));
        }
        self.present = standing.iter().rfind(|(name, _)| name == step).map(|&(_, id)| id);

        let (mut totals, mut task) = (Totals::of(script), Task::Watch);
        self.is_link_full = false;
        for vote in self.votes.iter_mut().filter(|vote| standing.iter().any(|it| it.1 == vote.id)) {
            let (is_present, has_answers) =
                (Some(vote.id) == self.present, !vote.readings.is_empty());
            vote.is_revealed |= has_answers && !is_present;
            if has_answers && (vote.is_revealed || vote.is_game()) {
                let fits = totals.write(vote);
                vote.is_written |= fits;
                self.is_link_full |= !fits;
            }
            if is_present && vote.is_game() {
                task = Task::Play(vote.id);
            } else if is_present && !vote.is_revealed {
                task = Task::Answer(vote.id);
            }
        }
        let link = match Game::at(script.scene, step).filter(|_| task != Task::Watch) {
            Some(game) => game.opening(&script.link),
            None => NOT_SENT.into_iter().fold(script.link.clone(), |link, key| link.without(key)),
        };
        self.set_show(Show { link: Some(link.to_string()), task, votes: standing });
        totals.into_act()
    }

    /// The votes on this scene's questions as they are now, each with its step.
    fn standing_votes(&self, script: &Script) -> Vec<(String, VoteId)> {
        let mut stamps = BTreeMap::new();
        let mut stands = |vote: &Vote| {
            let stamp =
                stamps.entry(vote.step.clone()).or_insert_with(|| stamp_at(script, &vote.step));
            stamp.as_ref() == Some(&vote.stamp) && (!vote.is_written || holds(&script.link, vote))
        };
        let votes = self.votes.iter().filter(|vote| vote.scene == script.scene && stands(vote));
        votes.map(|vote| (vote.step.clone(), vote.id)).collect()
    }

    /// Every answer of the whole lesson, with its count.
    pub fn table(&self) -> Table {
        let mut rounds = BTreeMap::new();
        let answered = self.votes.iter().filter(|vote| !vote.readings.is_empty());
        let rows = answered.flat_map(|vote| {
            let round = rounds.entry((&vote.scene, &vote.step, &vote.stamp)).or_insert(0);
            *round += 1;
            vote.rows(*round)
        });
        let columns = vec![
            t!(msg::scene),
            t!(msg::question),
            t!(msg::round),
            t!(msg::answer),
            t!(msg::phones),
        ];
        Table { columns, rows: rows.collect() }
    }
}
