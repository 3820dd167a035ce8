use std::fmt;
use std::str::FromStr;

use num_traits::One;

use super::{Door, Doors, MontyError, Table};
use crate::input::is_space;
use crate::math::{Fraction, Probability};

/// The rule by which a host acts once the player has picked. No host opens the pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Host {
    /// Knows where the car is, always shows goats, and always offers a switch.
    Classic,
    /// Opens doors at random, and may show the car.
    Ignorant,
    /// A classic host who, given a choice, opens the higher-numbered door with this chance.
    Biased(Probability),
    /// Offers a switch only when the player holds the car.
    Devil,
    /// Offers a switch only when the player holds a goat.
    Angel,
    /// Follows a table.
    Custom(Table),
}

/// One thing that a host may decide to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Opens as many doors as the game asks, chosen evenly among these.
    OpenAmong(Doors),
    NoOffer,
}

impl Host {
    /// What the host may do with this car and this pick, and with what chance.
    pub(super) fn protocol(&self, doors: Doors, car: Door, pick: Door) -> Vec<(Fraction, Action)> {
        let others = doors.except(pick);
        let show_goats = Action::OpenAmong(others.except(car));
        let surely = |action| vec![(Fraction::one(), action)];
        let lower_higher_or_none = |chances: &[Fraction]| {
            let each_door = others.iter().map(|door| Action::OpenAmong(door.into()));
            chances.iter().cloned().zip(each_door.chain([Action::NoOffer])).collect()
        };
        match self {
            Self::Classic => surely(show_goats),
            Self::Ignorant => surely(Action::OpenAmong(others)),
            Self::Biased(_) if car != pick => surely(show_goats),
            Self::Biased(q) => lower_higher_or_none(&[q.complement().into(), q.clone().into()]),
            Self::Devil => surely(if car == pick { show_goats } else { Action::NoOffer }),
            Self::Angel => surely(if car == pick { Action::NoOffer } else { show_goats }),
            Self::Custom(table) => lower_higher_or_none(table.row(car)),
        }
    }

    /// What the host is called.
    pub fn name(&self) -> HostName {
        match self {
            Self::Classic => HostName::Classic,
            Self::Ignorant => HostName::Ignorant,
            Self::Biased(_) => HostName::Biased,
            Self::Devil => HostName::Devil,
            Self::Angel => HostName::Angel,
            Self::Custom(_) => HostName::Custom,
        }
    }
}

/// A kind of [`Host`], as a link names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HostName {
    /// `classic`
    Classic,
    /// `ignorant`
    Ignorant,
    /// `biased`
    Biased,
    /// `devil`
    Devil,
    /// `angel`
    Angel,
    /// `custom`
    Custom,
}

impl HostName {
    /// Every name.
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Ignorant, Self::Biased, Self::Devil, Self::Angel, Self::Custom];

    /// The hosts who need no table.
    pub const READY_MADE: [Self; 5] =
        [Self::Classic, Self::Ignorant, Self::Biased, Self::Devil, Self::Angel];

    /// The ready-made host of this name, with the bias `q` if he has one.
    pub fn host(self, q: &Probability) -> Option<Host> {
        match self {
            Self::Classic => Some(Host::Classic),
            Self::Ignorant => Some(Host::Ignorant),
            Self::Biased => Some(Host::Biased(q.clone())),
            Self::Devil => Some(Host::Devil),
            Self::Angel => Some(Host::Angel),
            Self::Custom => None,
        }
    }

    /// Whether the host's rule speaks of a lower and a higher door.
    pub fn needs_three_doors(self) -> bool {
        matches!(self, Self::Biased | Self::Custom)
    }

    /// The name as a link writes it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Ignorant => "ignorant",
            Self::Biased => "biased",
            Self::Devil => "devil",
            Self::Angel => "angel",
            Self::Custom => "custom",
        }
    }
}

impl FromStr for HostName {
    type Err = MontyError;

    fn from_str(text: &str) -> Result<Self, MontyError> {
        let text = text.trim_matches(is_space);
        let name = Self::ALL.into_iter().find(|name| name.as_str().eq_ignore_ascii_case(text));
        name.ok_or_else(|| MontyError::UnknownHost(text.to_owned()))
    }
}

impl fmt::Display for HostName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
