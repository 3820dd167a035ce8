use std::fmt;

use num_traits::One;

use super::{Door, Doors, MontyError};
use crate::math::{Fraction, Probability, fraction};

/// The doors, and the chance that the car is behind each before the host has moved.
///
/// ```
/// use suckerbet::math::monty::Prior;
///
/// assert_eq!(Prior::read("50%,0.3,1/5", 3)?.to_string(), "1/2,3/10,1/5");
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prior(Vec<Fraction>);

impl Prior {
    /// One chance for each of 3 to [`Door::MAX`] doors, adding up to 1.
    pub fn new(chances: Vec<Probability>) -> Result<Self, MontyError> {
        check_door_count(chances.len())?;
        distribution(chances).map(Self)
    }

    /// The same chance for every door.
    pub fn even(doors: usize) -> Result<Self, MontyError> {
        check_door_count(doors)?;
        Ok(Self(vec![fraction(1, doors); doors]))
    }

    /// Reads chances joined by commas, one for each of `doors` doors.
    pub fn read(text: &str, doors: usize) -> Result<Self, MontyError> {
        let given = text.split(',').count();
        if given != doors {
            return Err(MontyError::PriorLength { given, doors });
        }
        Self::new(text.split(',').map(str::parse).collect::<Result<_, _>>()?)
    }

    pub(super) fn three_even() -> Self {
        Self(vec![fraction(1, 3); 3])
    }

    /// All the doors.
    pub fn doors(&self) -> Doors {
        Doors::first(self.0.len())
    }

    /// The chance for each door, in order.
    pub fn chances(&self) -> &[Fraction] {
        &self.0
    }
}

impl fmt::Display for Prior {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&list(&self.0))
    }
}

fn check_door_count(doors: usize) -> Result<(), MontyError> {
    if (3..=Door::MAX).contains(&doors) { Ok(()) } else { Err(MontyError::DoorCount) }
}

/// The chances as fractions, provided that they add up to 1.
pub(super) fn distribution(chances: Vec<Probability>) -> Result<Vec<Fraction>, MontyError> {
    let chances: Vec<Fraction> = chances.into_iter().map(Fraction::from).collect();
    let total: Fraction = chances.iter().sum();
    if total.is_one() { Ok(chances) } else { Err(MontyError::WrongTotal(total)) }
}

/// The chances as a link lists them.
pub(super) fn list(chances: &[Fraction]) -> String {
    chances.iter().map(Fraction::to_string).collect::<Vec<_>>().join(",")
}
