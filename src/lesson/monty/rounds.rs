//! Rounds played by hand or by a clicker: their log in the link, and how the card tells them.

use std::ops::RangeInclusive;

use suckerbet::math::monty::{Door, Doors, MontyError, Move, Moves, Round, Session, Stage};

use super::doors::{Wall, number, phrase};
use crate::lesson::prelude::*;
use crate::text::messages::monty::rounds as msg;

pub const MOVES: Key = Key::progress("moves", "");
/// In a link whose step is a number, each step after this one plays on from the moves.
pub const SINCE: Key = Key::progress("since", "0");

/// A move was refused, because the log is full.
pub const LOG_IS_FULL: Errand = Errand::Named("log-is-full");

/// The moves that a numbered step stands for, given how things are.
pub type Cue = fn(u64, &mut Session) -> Result<(), MontyError>;

const LAST_NUMBER: u64 = 99;

/// A key that lists the moves played.
#[derive(Clone, PartialEq)]
pub struct MoveLog {
    key: Key,
    moves: Moves,
    /// The numbered steps that play on from the moves, if this log is one that they play in.
    numbers: Option<RangeInclusive<u64>>,
}

impl MoveLog {
    pub fn read(link: &Reader, key: Key) -> Self {
        let moves = link.text(key).parse::<Moves>().map_err(Text::from);
        let numbers = (key == MOVES).then(|| {
            let step = link.step_number().map_or(0, |number| (number as u64).min(LAST_NUMBER));
            link.tally(SINCE, LAST_NUMBER) + 1..=step
        });
        Self { key, moves: link.or_else(key, moves, Moves::default()), numbers }
    }

    pub fn replay(&self, mut session: Session, cue: Cue) -> Result<Session, MontyError> {
        session.follow(&self.moves)?;
        for number in self.numbers.clone().into_iter().flatten() {
            // A log that is full stays as it is.
            _ = cue(number, &mut session);
        }
        Ok(session)
    }

    pub fn play(&self, session: &Session, next: Move) -> Act {
        let Ok(moves) = session.moves().then(next) else { return Act::new().errand(LOG_IS_FULL) };
        let act = Act::new().set(self.key, moves);
        match &self.numbers {
            Some(numbers) => act.set(SINCE, numbers.end()),
            None => act,
        }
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
            Wall { open: all, cars: car.into(), pick: Some(pick), switched, ..wall }
        }
    }
}

/// What pressing a door does. After a round, it closes them all for the next.
pub fn door_move(stage: Stage, door: Door) -> Move {
    if matches!(stage, Stage::Over(..)) { Move::Clear } else { Move::Choose(door) }
}

/// A step that is a game. Until `wanted` rounds are over the big button plays; then it moves on.
pub fn tell(session: &Session, opening: Text, wanted: u64, play: impl Fn(Move) -> Act) -> StepCard {
    let games = session.score().games;
    let is_due = games < wanted;
    let (card, door) = match session.stage() {
        Stage::Closed => {
            let words = if games == 0 { opening } else { t!(msg::pick_again) };
            (say(words).asking(Ask::on_figure([])), Door::FIRST)
        }
        Stage::Offer(round) => {
            let words = t!(msg::offer, seen = host_move(round.opened), pick = number(round.pick));
            let choose = |label, door| Answer::acting(label, play(Move::Choose(door)));
            let choices =
                [choose(t!(msg::stay), round.pick), choose(t!(msg::switch), round.switched)];
            // A clicker tries both in turn.
            let door = if games.is_multiple_of(2) { round.pick } else { round.switched };
            (say(words).asking(Ask::choices(choices)), door)
        }
        Stage::Over(round, last) => {
            let card = say(result(round, last));
            let again = play(Move::Clear);
            return match is_due {
                true => card.acting(t!(msg::again), again),
                false => card.aside(t!(msg::again), again),
            };
        }
    };
    if is_due { card.skipped_by(play(Move::Choose(door))) } else { card }
}

/// What the host did, as a sentence.
pub fn host_move(opened: Doors) -> Text {
    match opened.len() {
        0 => t!(msg::no_offer),
        1 => t!(msg::shows_goat, doors = phrase(opened)),
        _ => t!(msg::shows_goats, doors = phrase(opened)),
    }
}

fn result(round: Round, last: Door) -> Text {
    let car = number(round.car);
    let door = number(last);
    let choice = match last == round.pick {
        _ if round.shows_car() => return t!(msg::car_shown, car),
        _ if !round.has_offer() => t!(msg::kept, door),
        true => t!(msg::stayed, door),
        false => t!(msg::switched, door),
    };
    Text::join([choice, if last == round.car { t!(msg::won) } else { t!(msg::lost, car) }], " ")
}
