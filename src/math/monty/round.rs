use super::host::Action;
use super::{Door, Doors, Game, MontyError};
use crate::math::{Lottery, Rng};

/// One game, dealt up to the player's last choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// Where the car is.
    pub car: Door,
    /// The player's first choice.
    pub pick: Door,
    /// The doors that the host opened; none if he made no offer.
    pub opened: Doors,
    /// Where a player who takes every offer ends up. Without an offer, that is the pick.
    pub switched: Door,
}

impl Round {
    /// Whether the host opened the car's door, which ends the game.
    pub fn shows_car(&self) -> bool {
        self.opened.contains(self.car)
    }

    /// Whether the player may switch.
    pub fn has_offer(&self) -> bool {
        !self.opened.is_empty() && !self.shows_car()
    }
}

/// Deals rounds of a game to a player with a given pick. [`Game::dealer`] makes one.
///
/// ```
/// use suckerbet::math::monty::{Door, Game, Host};
///
/// let dealer = Game::three_doors(Host::Angel).dealer(Door::FIRST)?;
/// assert!((0..100).map(|index| dealer.deal(7, index)).all(|round| round.switched == round.car));
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    doors: Doors,
    opens: usize,
    pick: Door,
    car: Lottery,
    /// The host's protocol for each place of the car.
    protocols: Vec<(Lottery, Vec<Action>)>,
}

impl Game {
    /// A dealer for this pick.
    pub fn dealer(&self, pick: Door) -> Result<Dealer, MontyError> {
        self.check(pick.into())?;
        let protocols = self.doors().iter().map(|car| {
            let (chances, actions): (Vec<_>, _) = self.protocol(car, pick).into_iter().unzip();
            (Lottery::new(&chances), actions)
        });
        Ok(Dealer {
            doors: self.doors(),
            opens: self.opens(),
            pick,
            car: Lottery::new(self.prior().chances()),
            protocols: protocols.collect(),
        })
    }
}

impl Dealer {
    /// The round with this index under a seed.
    ///
    /// The car takes the first draw, so its place depends on neither the pick nor the host.
    pub fn deal(&self, seed: u64, index: u64) -> Round {
        let rng = &mut Rng::stream(seed, index);
        let car = Door::at(self.car.draw(rng));
        let (lottery, actions) = &self.protocols[car.index()];
        let opened = match actions[lottery.draw(rng)] {
            Action::OpenAmong(allowed) => choose(allowed, self.opens, rng),
            Action::NoOffer => Doors::NONE,
        };
        let mut round = Round { car, pick: self.pick, opened, switched: self.pick };
        if round.has_offer() {
            let others = self.doors.except(opened).except(self.pick);
            round.switched = others.iter().nth(rng.below(others.len())).unwrap_or(self.pick);
        }
        round
    }
}

/// `count` of the doors, every such set as likely as the next.
pub(super) fn choose(doors: Doors, count: usize, rng: &mut Rng) -> Doors {
    // It is quicker to draw the one door left closed than the 98 opened.
    if 2 * count > doors.len() {
        return doors.except(choose(doors, doors.len() - count, rng));
    }
    let mut left: Vec<Door> = doors.iter().collect();
    (0..count).map(|_| left.swap_remove(rng.below(left.len()))).collect()
}
