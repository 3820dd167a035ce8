//! `monty/offers`: more doors, more cars and several offers, and how the chance flows at each.

mod cards;
pub mod game;
pub mod plans;
#[cfg(test)]
mod tests;

use suckerbet::math::monty::{Choice, Door, Offers, OffersError};

use crate::lesson::prelude::*;
use crate::text::messages::monty::{doors, offers as msg, problems};
use game::{ANSWERS, GAME, HandGame, PICK};

pub const DOORS: Key = Key::subject("doors", "4");
pub const CARS: Key = Key::subject("cars", "1");
pub const CHOICES: Key = Key::subject("choices", "");

/// With no plan given, the reader switches at this many offers, if the host has the goats.
const USUAL_OFFERS: usize = 2;
/// The first offers are told one by one. Of the rest, only the last is.
const TOLD_OFFERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Round,
    Guess,
    Trial,
    Start,
    /// The host shows the goat of an offer, counted from 1.
    Goat(usize),
    /// Where the first goat's share has gone.
    Flow,
    /// The plan answers that offer.
    Choice(usize),
    Best,
    Plan,
}

pub struct ManyOffers {
    pub offers: Offers,
    pub seed: u64,
    pub game: HandGame,
}

impl Story for ManyOffers {
    type Step = Step;

    const PATH: &str = "monty/offers";
    const KEYS: &[Key] = &[DOORS, CARS, CHOICES, SEED, GAME, PICK, ANSWERS];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "doors=3",
        "doors=5&cars=2",
        "doors=100&cars=98",
        "doors=12&cars=3&choices=stay,switch,stay,stay,switch,switch,stay",
        "choices=stay",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let (offers, seed) = (read_offers(link)?, link.seed());
        Ok(Self { game: HandGame::read(link, &offers, seed), offers, seed })
    }

    fn steps(&self) -> Vec<Step> {
        let count = self.offers.choices().len();
        let told = (1..=count).filter(|&offer| offer <= TOLD_OFFERS || offer == count);
        let mut steps = vec![Step::Round, Step::Guess, Step::Trial, Step::Start];
        for offer in told {
            steps.push(Step::Goat(offer));
            steps.extend((offer == 1).then_some(Step::Flow));
            steps.push(Step::Choice(offer));
        }
        steps.extend([Step::Best, Step::Plan]);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn summary(&self, _: Step) -> Text {
        Text::dotted([
            t!(doors::counted, count = self.offers.doors()),
            t!(msg::cars_count, count = self.offers.cars()),
            t!(msg::offers_count, count = self.offers.choices().len()),
        ])
    }
}

impl ManyOffers {
    /// Another plan for the same game restarts nothing.
    pub fn change_plan(&self, change: impl FnOnce(&mut Vec<Choice>)) -> Act {
        let mut choices = self.offers.choices().to_vec();
        change(&mut choices);
        Act::new().set_items(CHOICES.within_step(), choices)
    }

    pub fn has_spare_goat(&self) -> bool {
        let most = Offers::most_offers(self.offers.doors(), self.offers.cars());
        most.is_ok_and(|most| self.offers.choices().len() < most)
    }

    pub fn table(&self) -> Table {
        let rows = self.offers.transfers().into_iter().zip(1..).map(|(transfer, offer)| {
            vec![
                Cell::Count(offer),
                Cell::Exact(transfer.held),
                Cell::Exact(transfer.each_after),
                Cell::Words(plans::choice_name(transfer.choice)),
            ]
        });
        Table {
            columns: vec![t!(msg::offer), t!(msg::yours), t!(msg::each_other), t!(msg::your_plan)],
            rows: rows.collect(),
        }
    }
}

pub fn read_doors(link: &Reader) -> Result<u64, Text> {
    link.count(DOORS, 3..=Door::MAX as u64)
}

pub fn read_cars(link: &Reader) -> Result<u64, Text> {
    link.count(CARS, 1..=Door::MAX as u64 - 2)
}

fn read_offers(link: &Reader) -> Result<Offers, Text> {
    let (doors, cars) = (read_doors(link)? as usize, read_cars(link)? as usize);
    let choices = match link.text(CHOICES).trim() {
        "" => vec![Choice::Switch; Offers::most_offers(doors, cars)?.min(USUAL_OFFERS)],
        plan => Choice::read_list(plan)?,
    };
    Ok(Offers::new(doors, cars, choices)?)
}

/// The problem, unless the field of the doors or of the cars already shows it.
pub fn clash(link: &Reader) -> Option<Text> {
    read_doors(link).and(read_cars(link)).ok()?;
    read_offers(link).err()
}

impl From<OffersError> for Text {
    fn from(error: OffersError) -> Self {
        match error {
            OffersError::CarCount { most } => t!(msg::car_count, most),
            OffersError::OutOfGoats { most } => t!(msg::out_of_goats, most),
            OffersError::UnknownChoice(word) => t!(msg::unknown_choice, word),
            OffersError::NoOffer => t!(msg::no_offer),
            _ => t!(problems::door_count, limit = Door::MAX),
        }
    }
}
