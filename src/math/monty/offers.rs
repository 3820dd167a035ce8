//! More doors, more cars and several offers.

use std::fmt;
use std::str::FromStr;

use super::Door;
use crate::input::is_space;
use crate::math::{Fraction, fraction};

/// What the player does with an offer. It reads and prints as `stay` or `switch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// Keep the door.
    Stay,
    /// Take one of the other closed doors, each as likely as the next.
    Switch,
}

/// A game in which the host shows one goat before each offer, and the player's plan for it.
///
/// ```
/// use suckerbet::math::monty::{Choice, Offers};
///
/// let offers = Offers::new(4, 1, Choice::read_list("switch,switch")?)?;
/// assert_eq!(offers.chance().to_string(), "5/8");
/// assert_eq!(offers.best().chance().to_string(), "3/4");
/// # Ok::<(), suckerbet::math::monty::OffersError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offers {
    doors: usize,
    cars: usize,
    choices: Vec<Choice>,
}

/// Why a game of several offers could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OffersError {
    /// There are fewer than 3 doors, or more than [`Door::MAX`].
    #[error("a game has 3 to {} doors", Door::MAX)]
    DoorCount,
    /// There is no car, or there are too few goats for the host to be sure of showing one.
    #[error("these doors hide 1 to {most} cars")]
    CarCount {
        /// The most cars for these doors.
        most: usize,
    },
    /// The plan has no choice in it.
    #[error("a game needs at least one offer")]
    NoOffer,
    /// The host would run out of goats.
    #[error("the host has goats for {most} offers")]
    OutOfGoats {
        /// The most offers for these doors and cars.
        most: usize,
    },
    /// This is neither `stay` nor `switch`.
    #[error("{0:?} is neither stay nor switch")]
    UnknownChoice(String),
}

/// How the chance moves at one offer, over all games played by the plan.
///
/// The other doors are taken together, as a switcher takes them: each has their mean chance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transfer {
    /// The chance of a car behind the player's door. The goat shown does not change it.
    pub held: Fraction,
    /// The mean number of cars behind all the other doors. Nor does it change this.
    pub elsewhere: Fraction,
    /// How many other doors are still closed once the goat is shown.
    pub others: usize,
    /// The chance for each other door before the goat is shown.
    pub each_before: Fraction,
    /// The chance for each afterwards, which is what a switch gets.
    pub each_after: Fraction,
    /// What the plan does.
    pub choice: Choice,
    /// The chance behind the player's door after that.
    pub result: Fraction,
}

impl Offers {
    /// Checks the game. The plan has one choice for each offer.
    pub fn new(doors: usize, cars: usize, choices: Vec<Choice>) -> Result<Self, OffersError> {
        let most = Self::most_offers(doors, cars)?;
        match choices.len() {
            0 => Err(OffersError::NoOffer),
            offers if offers > most => Err(OffersError::OutOfGoats { most }),
            _ => Ok(Self { doors, cars, choices }),
        }
    }

    /// How many offers the host can make, even if the player holds a goat.
    pub fn most_offers(doors: usize, cars: usize) -> Result<usize, OffersError> {
        if !(3..=Door::MAX).contains(&doors) {
            return Err(OffersError::DoorCount);
        }
        let most = doors - 2;
        if !(1..=most).contains(&cars) {
            return Err(OffersError::CarCount { most });
        }
        Ok(doors - cars - 1)
    }

    /// How many doors there are.
    pub fn doors(&self) -> usize {
        self.doors
    }

    /// How many of them hide a car.
    pub fn cars(&self) -> usize {
        self.cars
    }

    /// The plan.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// What happens at each offer, in order.
    pub fn transfers(&self) -> Vec<Transfer> {
        let mut chance = fraction(self.cars, self.doors);
        let offers = self.choices.iter().zip((1..self.doors - 1).rev());
        let transfers = offers.map(|(&choice, others)| {
            let held = chance.clone();
            let elsewhere = fraction(self.cars, 1) - &held;
            let each_before = &elsewhere * fraction(1, others + 1);
            let each_after = &elsewhere * fraction(1, others);
            if choice == Choice::Switch {
                chance = each_after.clone();
            }
            let result = chance.clone();
            Transfer { held, elsewhere, others, each_before, each_after, choice, result }
        });
        transfers.collect()
    }

    /// The chance that the plan wins a car.
    pub fn chance(&self) -> Fraction {
        self.transfers().pop().expect("a game has an offer").result
    }

    /// The best plan with as many offers: stay until the last, and then switch.
    ///
    /// A switch gets the more, the less the player's door holds, and no door holds less than the
    /// first pick.
    pub fn best(&self) -> Self {
        let mut choices = vec![Choice::Stay; self.choices.len() - 1];
        choices.push(Choice::Switch);
        Self { choices, ..*self }
    }
}

impl Choice {
    /// Reads choices joined by commas.
    pub fn read_list(text: &str) -> Result<Vec<Self>, OffersError> {
        let items = text.split(|c| c == ',' || is_space(c)).filter(|item| !item.is_empty());
        items.map(str::parse).collect()
    }
}

impl FromStr for Choice {
    type Err = OffersError;

    fn from_str(text: &str) -> Result<Self, OffersError> {
        let name = text.trim_matches(is_space);
        let is_named = |choice: &Self| choice.to_string().eq_ignore_ascii_case(name);
        let choice = [Self::Stay, Self::Switch].into_iter().find(is_named);
        choice.ok_or_else(|| OffersError::UnknownChoice(name.to_owned()))
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stay => "stay",
            Self::Switch => "switch",
        })
    }
}
