//! One game by hand. The keys `game`, `pick` and `answers` replay it from the seed.

use suckerbet::math::monty::{Choice, Door, Doors, Offers, OffersRound};

use super::{Inputs, msg};
use crate::text::messages::monty::rounds as rounds_msg;
use crate::ui::monty::doors::{Wall, number};
use crate::ui::monty::rounds::host_move;
use crate::ui::prelude::*;

/// After this many answers by hand, the plan answers the rest.
const MOST_ANSWERS: usize = 5;

#[derive(Clone, Copy)]
pub struct Play {
    inputs: Inputs,
    game_key: Param,
    pick_key: Param,
    answers_key: Param,
    game: Memo<u64>,
    answers: Memo<Vec<Choice>>,
    /// `None` until a door is picked.
    round: Memo<Option<OffersRound>>,
}

impl Play {
    pub fn new(inputs: Inputs, seed: Seed) -> Self {
        let game_key = Param::progress("game", "0");
        let pick_key = Param::progress("pick", "0");
        let answers_key = Param::progress("answers", "");
        let game = game_key.tally(u32::MAX.into());
        let pick = pick_key.tally(Door::MAX as u64);
        let answers = answers_key.read(|text| Ok(Choice::read_list(text)?));
        let answers = answers_key.or_else(answers, Vec::new());
        let round = Memo::new(move |_| {
            let offers = inputs.get()?;
            let pick = Door::new(pick.get() as usize)?;
            let mut round = offers.deal(pick, seed.get(), game.get()).ok()?;
            let mut choices = answers.get();
            if choices.len() >= MOST_ANSWERS {
                choices.extend(offers.choices().iter().skip(choices.len()).copied());
            }
            choices.into_iter().for_each(|choice| round.answer(choice));
            Some(round)
        });
        Self { inputs, game_key, pick_key, answers_key, game, answers, round }
    }

    pub fn round(self) -> Option<OffersRound> {
        self.round.get()
    }

    pub fn pick(self, door: Door) {
        self.pick_key.set(door);
    }

    fn answer(self, choice: Choice) {
        self.answers_key.set_items(self.answers.get().into_iter().chain([choice]));
    }

    fn again(self) {
        self.pick_key.clear();
        self.answers_key.clear();
        self.game_key.set(self.game.get() + 1);
    }

    pub fn closed_wall(self) -> Wall {
        let count = self.inputs.get().map_or(0, |offers| offers.doors());
        Wall { count, inert: Doors::first(count), ..Wall::default() }
    }

    pub fn wall(self) -> Wall {
        let wall = self.closed_wall();
        let Some(round) = self.round() else { return Wall { inert: Doors::NONE, ..wall } };
        let wall = Wall { pick: Some(round.held()), ..wall };
        match round.won() {
            None => Wall { open: round.opened().iter().copied().collect(), ..wall },
            Some(_) => Wall { open: Doors::first(wall.count), cars: round.cars(), ..wall },
        }
    }

    pub fn tell(self, offers: &Offers) -> StepCard {
        let count = offers.choices().len();
        let Some(round) = self.round() else {
            let words = t!(msg::opening, doors = offers.doors(), cars = offers.cars(), count);
            return say(words)
                .asking(Ask::on_figure([]))
                .skipped_by(move || self.pick(Door::FIRST));
        };
        let door = number(round.held());
        if let Some(won) = round.won() {
            let words = if won { t!(msg::won, door) } else { t!(msg::lost, door) };
            return say(words).aside(t!(rounds_msg::again), move || self.again());
        }
        let offer = count - round.offers_left();
        let planned = offers.choices()[offer];
        let seen = host_move(round.opened().last().copied().into_iter().collect());
        let choose = |label, choice| Answer::acting(label, move || self.answer(choice));
        let choices = [
            choose(t!(rounds_msg::stay), Choice::Stay),
            choose(t!(rounds_msg::switch), Choice::Switch),
        ];
        say(t!(msg::open_offer, offer = offer + 1, count, seen, door))
            .asking(Ask::choices(choices))
            .skipped_by(move || self.answer(planned))
    }
}
