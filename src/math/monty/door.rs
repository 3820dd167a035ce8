use std::fmt;
use std::str::FromStr;

use super::MontyError;
use crate::input::{NumberError, is_dash, is_space, read_numeral};

/// A door. It reads and prints as its number, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Door(u8);

impl Door {
    /// The highest number that a door may have.
    pub const MAX: usize = 100;

    /// Door 1.
    pub const FIRST: Self = Self(0);

    /// The door with this number, if it is from 1 to [`Door::MAX`].
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::MAX).contains(&number).then(|| Self::at(number - 1))
    }

    pub(super) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// The door's place in a list of all the doors, counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl FromStr for Door {
    type Err = MontyError;

    fn from_str(text: &str) -> Result<Self, MontyError> {
        match read_numeral(text, 1..=Self::MAX as u64) {
            Ok(number) => Ok(Self::at(number as usize - 1)),
            Err(NumberError::OutOfRange { .. }) => Err(MontyError::NoSuchDoor { doors: Self::MAX }),
            Err(_) => Err(MontyError::UnreadableDoor),
        }
    }
}

impl fmt::Display for Door {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// A set of doors. It reads and prints as a list of doors and ranges, or as `none`.
///
/// ```
/// use suckerbet::math::monty::Doors;
///
/// let opened: Doors = "59–100, 2-57".parse()?;
/// assert_eq!(opened.len(), 98);
/// assert_eq!(Doors::first(100).except(opened).to_string(), "1,58");
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Doors(u128);

impl Doors {
    /// No door at all.
    pub const NONE: Self = Self(0);

    /// Doors 1 to `count`, stopping at [`Door::MAX`].
    pub fn first(count: usize) -> Self {
        Self((1 << count.min(Door::MAX)) - 1)
    }

    /// How many doors there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether this door, or each of these doors, is in the set.
    pub fn contains(self, doors: impl Into<Self>) -> bool {
        doors.into().except(self).is_empty()
    }

    /// The set with a door or doors added.
    pub fn with(self, doors: impl Into<Self>) -> Self {
        Self(self.0 | doors.into().0)
    }

    /// The set with a door or doors taken out.
    pub fn except(self, doors: impl Into<Self>) -> Self {
        Self(self.0 & !doors.into().0)
    }

    /// The doors, from the lowest number up.
    pub fn iter(self) -> impl Iterator<Item = Door> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let door = (left != 0).then(|| Door(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(door)
        })
    }
}

impl From<Door> for Doors {
    fn from(door: Door) -> Self {
        Self(1 << door.0)
    }
}

impl FromIterator<Door> for Doors {
    fn from_iter<I: IntoIterator<Item = Door>>(doors: I) -> Self {
        doors.into_iter().fold(Self::NONE, Self::with)
    }
}

impl FromStr for Doors {
    type Err = MontyError;

    fn from_str(text: &str) -> Result<Self, MontyError> {
        if text.trim_matches(is_space).eq_ignore_ascii_case("none") {
            return Ok(Self::NONE);
        }
        text.split(',').try_fold(Self::NONE, |doors, item| {
            let (low, high) = item.split_once(is_dash).unwrap_or((item, item));
            let (low, high): (Door, Door) = (low.parse()?, high.parse()?);
            if low > high {
                return Err(MontyError::UnreadableDoor);
            }
            Ok(doors.with(Self::first(high.index() + 1).except(Self::first(low.index()))))
        })
    }
}

impl fmt::Display for Doors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("none");
        }
        let doors: Vec<Door> = self.iter().collect();
        let runs = doors.chunk_by(|door, next| door.0 + 1 == next.0).map(|run| match run {
            [low, high] => format!("{low},{high}"),
            [low, .., high] => format!("{low}-{high}"),
            _ => run[0].to_string(),
        });
        f.write_str(&runs.collect::<Vec<_>>().join(","))
    }
}
