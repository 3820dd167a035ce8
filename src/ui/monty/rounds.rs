//! Rounds played by hand or by a clicker: their record in the link, and how the card tells them.

use suckerbet::math::monty::{Door, Doors, MontyError, Move, Moves, Round, Session, Stage};

use super::doors::{Wall, number, phrase};
use crate::text::messages::monty::rounds as msg;
use crate::ui::prelude::*;

/// The moves that a numbered step stands for, given how things are.
pub type Cue = fn(u64, &mut Session) -> Result<(), MontyError>;

const LAST_NUMBER: u64 = 99;

/// A key that lists the moves played.
#[derive(Clone, Copy)]
pub struct Record {
    key: Param,
    moves: Memo<Moves>,
    numbered: Option<Numbered>,
    /// Why the last move was refused, and the moves that it would have followed.
    refusal: RwSignal<Option<(Text, Moves)>>,
}

/// In a link whose step is a number, each step after the one in `since` plays on from the moves.
#[derive(Clone, Copy)]
struct Numbered {
    cue: Cue,
    step_key: Param,
    since_key: Param,
    since: Memo<u64>,
}

impl Numbered {
    fn step(self) -> u64 {
        self.step_key.text().trim().parse::<u64>().unwrap_or(0).min(LAST_NUMBER)
    }
}

impl Record {
    pub fn new(name: &'static str) -> Self {
        let key = Param::progress(name, "");
        let moves = key.or_else(key.read(|text| Ok(text.parse::<Moves>()?)), Moves::default());
        Self { key, moves, numbered: None, refusal: RwSignal::new(None) }
    }

    /// For a scene whose steps were released as numbers that make moves.
    pub fn released(cue: Cue) -> Self {
        let since_key = Param::progress("since", "0");
        let since = since_key.tally(LAST_NUMBER);
        let numbered = Numbered { cue, step_key: Param::new("step", ""), since_key, since };
        Self { numbered: Some(numbered), ..Self::new("moves") }
    }

    pub fn replay(self, mut session: Session) -> Result<Session, MontyError> {
        session.follow(&self.moves.read())?;
        if let Some(numbered) = self.numbered {
            for step in numbered.since.get() + 1..=numbered.step() {
                // A record that is full stays as it is.
                _ = (numbered.cue)(step, &mut session);
            }
        }
        Ok(session)
    }

    pub fn play(self, session: &Session, next: Move) {
        match session.moves().then(next) {
            Ok(moves) => {
                self.key.set(moves);
                self.numbered.inspect(|numbered| numbered.since_key.set(numbered.step()));
            }
            Err(error) => self.refusal.set(Some((error.into(), self.moves.get()))),
        }
    }

    pub fn refusal(self) -> Option<Text> {
        self.refusal.get().filter(|(_, moves)| *moves == *self.moves.read()).map(|(text, _)| text)
    }

    pub fn clear(self) {
        self.key.clear();
        self.numbered.inspect(|numbered| numbered.since_key.clear());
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
pub fn tell(
    session: &Session,
    opening: Text,
    wanted: u64,
    play: impl Fn(Move) + Copy + Send + Sync + 'static,
) -> StepCard {
    let games = session.score().games;
    let is_due = games < wanted;
    let (telling, door) = match session.stage() {
        Stage::Closed => {
            let words = if games == 0 { opening } else { t!(msg::pick_again) };
            (say(words).asking(Ask::on_figure([])), Door::FIRST)
        }
        Stage::Offer(round) => {
            let words = t!(msg::offer, seen = host_move(round.opened), pick = number(round.pick));
            let choose = |label, door| Answer::acting(label, move || play(Move::Choose(door)));
            let choices =
                [choose(t!(msg::stay), round.pick), choose(t!(msg::switch), round.switched)];
            // A clicker tries both in turn.
            let door = if games.is_multiple_of(2) { round.pick } else { round.switched };
            (say(words).asking(Ask::choices(choices)), door)
        }
        Stage::Over(round, last) => {
            let telling = say(result(round, last));
            let again = move || play(Move::Clear);
            return match is_due {
                true => telling.acting(t!(msg::again), again),
                false => telling.aside(t!(msg::again), again),
            };
        }
    };
    if is_due { telling.skipped_by(move || play(Move::Choose(door))) } else { telling }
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
