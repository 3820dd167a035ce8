//! Rounds against a host who is not named, until the reader names him.

use std::sync::Arc;

use suckerbet::math::Rng;
use suckerbet::math::monty::{
    Door, Doors, HostName, Mix, MontyError, Move, Moves, Mystery, Session, Stage,
};

use super::{Step, mix};
use crate::lesson::monty::doors::Wall;
use crate::lesson::monty::hosts;
use crate::lesson::monty::rounds::{self, MOVES, MoveLog, SINCE};
use crate::lesson::prelude::*;

pub const SUSPECTS: Key = Key::subject("suspects", "all");
/// How many hosts came before this one.
pub const CASE: Key = Key::progress("case", "0");
/// Whom the reader named, in links that were made before `said` kept that.
pub const GUESS: Key = Key::progress("guess", "");

pub const ROUNDS_WATCHED: u64 = 10;

pub struct Inquiry {
    pub suspects: Mix,
    /// The games against the suspect who was drawn.
    pub mystery: Arc<Mystery>,
    pub released_guess: Option<HostName>,
    log: MoveLog,
    case: u64,
}

/// Whether the suspects are those of the reader's hunch.
pub fn read_suspects(link: &Reader) -> Result<bool, Text> {
    link.one_of(SUSPECTS, &[("all", false), ("mix", true)])
}

impl Inquiry {
    pub fn read(link: &Reader) -> Result<Self, Text> {
        let suspects =
            if read_suspects(link)? { mix::possible_hosts(link)? } else { mix::everyone(link)? };
        let case = link.tally(CASE, u32::MAX.into());
        let seed = Rng::stream(link.seed(), case).bits();
        let log = MoveLog::read(link, MOVES);
        let mystery = (*link.solved((suspects.clone(), seed, log.clone()), replay)).clone()?;
        let released_guess =
            hosts::read_optional(link, GUESS).filter(|_| link.answer_at(Step::Name).is_none());
        Ok(Self { suspects, mystery, released_guess, log, case })
    }

    pub fn has_one_suspect(&self) -> bool {
        self.suspects.hosts().len() == 1
    }

    pub fn session(&self) -> &Session {
        self.mystery.session()
    }

    pub fn rounds(&self) -> u64 {
        self.session().score().games
    }

    /// A round that was begun counts too.
    pub fn has_room_for(&self, rounds: u64) -> bool {
        let begun = u64::from(matches!(self.session().stage(), Stage::Offer(_)));
        self.rounds() + begun + rounds <= Mystery::MAX_ROUNDS
    }

    pub fn can_play(&self) -> bool {
        self.rounds() < Mystery::MAX_ROUNDS
    }

    pub fn wall(&self) -> Wall {
        let wall = rounds::wall(self.session());
        if self.can_play() { wall } else { Wall { inert: Doors::first(wall.count), ..wall } }
    }

    pub fn play(&self, next: Move) -> Act {
        self.log.play(self.session(), next)
    }

    pub fn press_door(&self, door: Door) -> Act {
        self.play(rounds::door_move(self.session().stage(), door))
    }

    pub fn next_host(&self) -> Act {
        let cleared = Act::new().forget_answer(Step::Name).clear(GUESS).clear(MOVES).clear(SINCE);
        cleared.set(CASE, self.case + 1).go_to(Step::Rounds).undoable()
    }
}

fn replay((suspects, seed, log): &(Mix, u64, MoveLog)) -> Result<Arc<Mystery>, MontyError> {
    let fresh = Mystery::new(suspects, *seed, &Moves::default())?;
    let session = log.replay(fresh.session().clone(), cue)?;
    Mystery::new(suspects, *seed, &session.moves()).map(Arc::new)
}

/// Numbered steps play three whole rounds, and then several at once.
fn cue(number: u64, session: &mut Session) -> Result<(), MontyError> {
    match number {
        5..=7 if matches!(session.stage(), Stage::Offer(_)) => {}
        5..=7 => session.play(Move::Choose(Door::FIRST))?,
        8 => return session.play(Move::Bulk(ROUNDS_WATCHED)),
        _ => return Ok(()),
    }
    match session.stage() {
        Stage::Offer(round) => session.play(Move::Choose(round.switched)),
        _ => Ok(()),
    }
}
