//! One game by hand. The keys `game`, `pick` and `answers` replay it from the seed.

use suckerbet::math::monty::{Choice, Door, Doors, Offers, OffersRound};

use super::msg;
use crate::lesson::monty::doors::{Wall, number};
use crate::lesson::monty::rounds::host_move;
use crate::lesson::prelude::*;
use crate::text::messages::monty::rounds as rounds_msg;

/// How many games came before this one.
pub const GAME: Key = Key::progress("game", "0");
pub const PICK: Key = Key::progress("pick", "0");
pub const ANSWERS: Key = Key::progress("answers", "");

/// After this many answers by hand, the plan answers the rest.
const MOST_ANSWERS: usize = 5;

pub struct HandGame {
    number: u64,
    answers: Vec<Choice>,
    /// `None` until a door is picked.
    pub round: Option<OffersRound>,
}

impl HandGame {
    pub fn read(link: &Reader, offers: &Offers, seed: u64) -> Self {
        let number = link.tally(GAME, u32::MAX.into());
        let pick = Door::new(link.tally(PICK, Door::MAX as u64) as usize);
        let answers = Choice::read_list(link.text(ANSWERS)).map_err(Text::from);
        let answers = link.or_else(ANSWERS, answers, Vec::new());
        let mut round = pick.and_then(|pick| offers.deal(pick, seed, number).ok());
        if let Some(round) = &mut round {
            let planned = if answers.len() >= MOST_ANSWERS { offers.choices() } else { &[] };
            let choices = answers.iter().chain(planned.iter().skip(answers.len()));
            choices.for_each(|&choice| round.answer(choice));
        }
        Self { number, answers, round }
    }

    /// Only the first press of a game picks a door.
    pub fn press_door(&self, door: Door) -> Act {
        if self.round.is_none() { Act::new().set(PICK, door) } else { Act::new() }
    }

    fn answer(&self, choice: Choice) -> Act {
        Act::new().set_items(ANSWERS, self.answers.iter().chain([&choice]))
    }

    pub fn wall(&self, doors: usize) -> Wall {
        let Some(round) = &self.round else { return Wall { count: doors, ..Wall::default() } };
        let held = Some(round.held());
        match round.won() {
            None => Wall::still(doors, held, round.opened().iter().copied().collect()),
            Some(_) => Wall { cars: round.cars(), ..Wall::still(doors, held, Doors::first(doors)) },
        }
    }

    pub fn card(&self, offers: &Offers) -> StepCard {
        let count = offers.choices().len();
        let Some(round) = &self.round else {
            let words = t!(msg::opening, doors = offers.doors(), cars = offers.cars(), count);
            return say(words).asking(Ask::on_figure([])).skipped_by(self.press_door(Door::FIRST));
        };
        let door = number(round.held());
        if let Some(won) = round.won() {
            let words = if won { t!(msg::won, door) } else { t!(msg::lost, door) };
            let again = Act::new().clear(PICK).clear(ANSWERS).set(GAME, self.number + 1);
            return say(words).aside(t!(rounds_msg::again), again);
        }
        let offer = count - round.offers_left();
        let seen = host_move(round.opened().last().copied().into_iter().collect());
        let choices = [
            Answer::acting(t!(rounds_msg::stay), self.answer(Choice::Stay)),
            Answer::acting(t!(rounds_msg::switch), self.answer(Choice::Switch)),
        ];
        say(t!(msg::open_offer, offer = offer + 1, count, seen, door))
            .asking(Ask::choices(choices))
            .skipped_by(self.answer(offers.choices()[offer]))
    }
}
