use num_bigint::BigInt;
use num_integer::binomial;
use num_traits::{One, Zero};

use super::host::Action;
use super::{Door, Doors, Host, MontyError, Prior};
use crate::math::{Fraction, Probability, fraction};

/// A host, the doors, and how many of them he opens.
///
/// ```
/// use suckerbet::math::monty::{Door, Game, Host, Prior};
///
/// let game = Game::new(Host::Classic, Prior::even(4)?)?.opening(1)?;
/// assert_eq!(game.chances(Door::FIRST)?.switch.to_string(), "3/8");
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    host: Host,
    prior: Prior,
    opens: usize,
}

/// The chances of winning over all games, with or without an offer.
///
/// A player who is shown the car loses, and one who gets no offer keeps the pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chances {
    /// For a player who always stays.
    pub stay: Fraction,
    /// For a player who takes every offer, choosing evenly among the other closed doors.
    pub switch: Fraction,
}

impl Chances {
    /// The chance for a player who takes an offer with chance `switch`.
    pub fn switching(&self, switch: &Probability) -> Fraction {
        &self.stay + (&self.switch - &self.stay) * switch.value()
    }
}

impl Game {
    /// A game in which the host opens all the doors but two.
    pub fn new(host: Host, prior: Prior) -> Result<Self, MontyError> {
        let doors = prior.doors().len();
        if host.name().needs_three_doors() && doors != 3 {
            return Err(MontyError::NeedsThreeDoors);
        }
        Ok(Self { host, prior, opens: doors - 2 })
    }

    /// The usual game: three doors, each as likely as the next to hide the car.
    pub fn three_doors(host: Host) -> Self {
        Self { host, prior: Prior::three_even(), opens: 1 }
    }

    /// The same game with this many doors opened.
    pub fn opening(self, opens: usize) -> Result<Self, MontyError> {
        let most = self.doors().len() - 2;
        if !(1..=most).contains(&opens) {
            return Err(MontyError::OpenCount { most });
        }
        Ok(Self { opens, ..self })
    }

    /// The host.
    pub fn host(&self) -> &Host {
        &self.host
    }

    /// Where the car may be.
    pub fn prior(&self) -> &Prior {
        &self.prior
    }

    /// All the doors.
    pub fn doors(&self) -> Doors {
        self.prior.doors()
    }

    /// How many doors the host opens, when he opens any.
    pub fn opens(&self) -> usize {
        self.opens
    }

    /// How often each strategy wins from this pick.
    pub fn chances(&self, pick: Door) -> Result<Chances, MontyError> {
        self.check(pick.into())?;
        let doors_to_switch_to = fraction(self.doors().len() - 1 - self.opens, 1);
        let switch = self.doors().iter().zip(self.prior.chances()).map(|(car, prior)| {
            let no_offer = self.likelihood(Doors::NONE, car, pick);
            if car == pick {
                return prior * no_offer;
            }
            let offer = Fraction::one() - no_offer - self.chance_to_show(car, pick);
            prior * offer / &doors_to_switch_to
        });
        Ok(Chances { stay: self.prior.chances()[pick.index()].clone(), switch: switch.sum() })
    }

    pub(super) fn check(&self, doors: Doors) -> Result<(), MontyError> {
        if self.doors().contains(doors) {
            return Ok(());
        }
        Err(MontyError::NoSuchDoor { doors: self.doors().len() })
    }

    pub(super) fn protocol(&self, car: Door, pick: Door) -> Vec<(Fraction, Action)> {
        self.host.protocol(self.doors(), car, pick)
    }

    /// s(h | c, p): the chance that the host opens exactly these doors. None means no offer.
    pub(super) fn likelihood(&self, opened: Doors, car: Door, pick: Door) -> Fraction {
        self.mean(car, pick, |action| match action {
            Action::NoOffer if opened.is_empty() => Fraction::one(),
            Action::OpenAmong(allowed)
                if opened.len() == self.opens && allowed.contains(opened) =>
            {
                fraction(1, binomial(BigInt::from(allowed.len()), self.opens.into()))
            }
            _ => Fraction::zero(),
        })
    }

    /// The chance that the host opens the car's own door.
    pub(super) fn chance_to_show(&self, car: Door, pick: Door) -> Fraction {
        self.mean(car, pick, |action| match action {
            Action::OpenAmong(allowed) if allowed.contains(car) => {
                fraction(self.opens, allowed.len())
            }
            _ => Fraction::zero(),
        })
    }

    fn mean(&self, car: Door, pick: Door, value: impl Fn(Action) -> Fraction) -> Fraction {
        self.protocol(car, pick).into_iter().map(|(chance, action)| chance * value(action)).sum()
    }
}
