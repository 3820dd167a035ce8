//! Rounds played by hand or by a clicker: their record in the link, and what is said about them.

use suckerbet::math::monty::{Door, Doors, MontyError, Move, Moves, Round, Session, Stage};

use super::doors::{Wall, number, phrase};
use crate::lesson::messages::monty::rounds as msg;
use crate::ui::prelude::*;

/// The moves that a step of the script makes, given how things stand.
pub type Cue = fn(usize, &mut Session) -> Result<(), MontyError>;

/// The keys `moves`, all that was played up to the last move by hand, and `since`, the step at
/// which that was. Later steps play on from there, so hand and clicker can take turns.
#[derive(Clone, Copy)]
pub struct Record {
    script: Script,
    moves_key: Param,
    since_key: Param,
    moves: Memo<Moves>,
    since: Memo<u64>,
    /// Why the last move was refused, and the moves that it would have followed.
    refusal: RwSignal<Option<(Text, Moves)>>,
}

impl Record {
    pub fn new(script: Script) -> Self {
        let (moves_key, since_key) = (Param::progress("moves", ""), Param::progress("since", "0"));
        let moves = moves_key.read(|text| Ok(text.parse::<Moves>()?));
        let (moves, since) = (moves_key.or_else(moves, Moves::default()), since_key.tally(99));
        Self { script, moves_key, since_key, moves, since, refusal: RwSignal::new(None) }
    }

    pub fn replay(self, mut session: Session, cue: Cue) -> Result<Session, MontyError> {
        session.follow(&self.moves.read())?;
        for step in self.since.get() as usize + 1..=self.script.step() {
            // A record that is full stays as it is, and the script goes on without it.
            _ = cue(step, &mut session);
        }
        Ok(session)
    }

    /// Makes a move by hand.
    pub fn play(self, session: &Session, next: Move) {
        match session.moves().then(next) {
            Ok(moves) => {
                self.moves_key.set(moves);
                self.since_key.set(self.script.step());
            }
            Err(error) => self.refusal.set(Some((error.into(), self.moves.get()))),
        }
    }

    pub fn refusal(self) -> Option<Text> {
        self.refusal.get().filter(|(_, moves)| *moves == *self.moves.read()).map(|(text, _)| text)
    }

    pub fn clear(self) {
        self.moves_key.clear();
        self.since_key.clear();
    }
}

pub fn wall(session: &Session) -> Wall {
    let all = session.game().doors();
    let wall = Wall { count: all.len(), ..Wall::default() };
    match session.stage() {
        Stage::Closed => wall,
        Stage::Offer(Round { pick, opened, .. }) => {
            Wall { open: opened, inert: opened, pick: Some(pick), ..wall }
        }
        Stage::Over(Round { pick, car, .. }, last) => {
            let switched = Some(last).filter(|&last| last != pick);
            Wall { open: all, car: Some(car), pick: Some(pick), switched, ..wall }
        }
    }
}

/// What pressing a door does. After a round, it closes them all for the next.
pub fn door_move(stage: Stage, door: Door) -> Move {
    if matches!(stage, Stage::Over(..)) { Move::Clear } else { Move::Choose(door) }
}

/// The main button's label and move.
pub fn main_move(stage: Stage) -> (Text, Move) {
    match stage {
        Stage::Closed => (t!(msg::pick_first), Move::Choose(Door::FIRST)),
        Stage::Offer(round) => (t!(msg::stay), Move::Choose(round.pick)),
        Stage::Over(..) => (t!(msg::again), Move::Clear),
    }
}

/// The second button's label and move: a switch while one is on offer, or else games in bulk.
pub fn second_move(stage: Stage, games: u64) -> (Text, Move) {
    match stage {
        Stage::Offer(round) => (t!(msg::switch), Move::Choose(round.switched)),
        _ => (t!(msg::bulk, games), Move::Bulk(games)),
    }
}

/// What the host did, as a sentence.
pub fn host_move(opened: Doors) -> Text {
    match opened.len() {
        0 => t!(msg::no_offer),
        count => t!(msg::shows_goats, doors = phrase(opened), goats = goats(count)),
    }
}

fn goats(count: usize) -> Text {
    if count == 1 { t!(msg::a_goat) } else { t!(msg::only_goats) }
}

pub fn narrate(stage: Stage) -> Text {
    match stage {
        Stage::Closed => t!(msg::closed),
        Stage::Offer(round) => {
            t!(msg::offer, seen = host_move(round.opened), pick = number(round.pick))
        }
        Stage::Over(round, _) if round.shows_car() => t!(msg::car_shown, car = number(round.car)),
        Stage::Over(round, last) => {
            let door = number(last);
            let choice = match last == round.pick {
                _ if !round.has_offer() => t!(msg::kept, door),
                true => t!(msg::stayed, door),
                false => t!(msg::switched, door),
            };
            let result = if last == round.car {
                t!(msg::won)
            } else {
                t!(msg::lost, car = number(round.car))
            };
            Text::join([choice, result], " ")
        }
    }
}
