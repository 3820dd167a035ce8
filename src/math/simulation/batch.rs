use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::kernel::{Abreast, Dealer, InTurn};
use super::{Bins, Tally};
use crate::math::Rng;
use crate::math::job::Job;
use crate::math::penney::Race;

/// Some of a [`Simulation`](super::Simulation)'s games, as a job that any core can play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub(super) race: Race,
    pub(super) seed: u64,
    pub(super) games: Range<u64>,
    pub(super) method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Method {
    Abreast,
    InTurn(Bins),
}

/// A batch in the middle of play.
pub struct Playing(Dealer, Kernel);

enum Kernel {
    Abreast(Abreast),
    InTurn(Box<InTurn>),
}

impl Batch {
    /// Which of the simulation's games these are, counting from 0.
    pub fn games(&self) -> Range<u64> {
        self.games.clone()
    }

    fn start(&self) -> Playing {
        let dealer = Dealer::new(&self.race, Rng::stream(self.seed, self.games.start));
        let games = self.games.end - self.games.start;
        let kernel = match self.method {
            Method::Abreast => Kernel::Abreast(Abreast::new(dealer.words(), games)),
            Method::InTurn(bins) => Kernel::InTurn(InTurn::new(dealer.words(), games, bins).into()),
        };
        Playing(dealer, kernel)
    }
}

impl Job for Batch {
    const NAME: &'static str = "simulation/batch";
    type Output = Tally;
    type State = Option<Playing>;

    fn advance(&self, state: &mut Self::State) -> Option<Tally> {
        // A slice is sized for the worst case: 36 faces, or a game that ends at every toss.
        match state.get_or_insert_with(|| self.start()) {
            Playing(dealer, Kernel::Abreast(kernel)) => {
                (0..32).find_map(|_| kernel.play(dealer.deal()))
            }
            Playing(dealer, Kernel::InTurn(kernel)) => {
                (0..8).find_map(|_| kernel.play(dealer.deal()))
            }
        }
    }
}
