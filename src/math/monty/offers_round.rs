use super::round::choose;
use super::{Choice, Door, Doors, MontyError, Offers};
use crate::math::Rng;

/// One seeded game of several offers, played choice by choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OffersRound {
    closed: Doors,
    cars: Doors,
    held: Door,
    opened: Vec<Door>,
    offers_left: usize,
    rng: Rng,
}

impl Offers {
    /// The round with this index under a seed, at its first offer.
    ///
    /// The cars take the first draws, so their places depend on neither the pick nor the choices.
    pub fn deal(&self, pick: Door, seed: u64, index: u64) -> Result<OffersRound, MontyError> {
        let closed = Doors::first(self.doors());
        if !closed.contains(pick) {
            return Err(MontyError::NoSuchDoor { doors: self.doors() });
        }
        let mut rng = Rng::stream(seed, index);
        let cars = choose(closed, self.cars(), &mut rng);
        let offers_left = self.choices().len();
        let mut round =
            OffersRound { closed, cars, held: pick, opened: Vec::new(), offers_left, rng };
        round.show_goat();
        Ok(round)
    }

    /// The same round, played to its end by the plan.
    pub fn play(&self, pick: Door, seed: u64, index: u64) -> Result<OffersRound, MontyError> {
        let mut round = self.deal(pick, seed, index)?;
        self.choices().iter().for_each(|&choice| round.answer(choice));
        Ok(round)
    }
}

impl OffersRound {
    /// Answers the open offer, if there is one. The host then shows the next offer's goat.
    pub fn answer(&mut self, choice: Choice) {
        let Some(left) = self.offers_left.checked_sub(1) else { return };
        self.offers_left = left;
        if choice == Choice::Switch {
            self.held = self.any_other(Doors::NONE);
        }
        if left > 0 {
            self.show_goat();
        }
    }

    /// The player's door.
    pub fn held(&self) -> Door {
        self.held
    }

    /// The doors that the host has opened, in order.
    pub fn opened(&self) -> &[Door] {
        &self.opened
    }

    /// Where the cars are.
    pub fn cars(&self) -> Doors {
        self.cars
    }

    /// How many offers are still to be answered, the open one included.
    pub fn offers_left(&self) -> usize {
        self.offers_left
    }

    /// Whether the player has won a car; `None` while an offer is open.
    pub fn won(&self) -> Option<bool> {
        (self.offers_left == 0).then(|| self.cars.contains(self.held))
    }

    fn show_goat(&mut self) {
        let goat = self.any_other(self.cars);
        self.closed = self.closed.except(goat);
        self.opened.push(goat);
    }

    /// A closed door that is neither the player's nor barred.
    fn any_other(&mut self, barred: Doors) -> Door {
        let doors = self.closed.except(self.held).except(barred);
        doors.iter().nth(self.rng.below(doors.len())).expect("the offers are limited by the goats")
    }
}
