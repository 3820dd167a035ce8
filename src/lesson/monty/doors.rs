//! The doors as the player sees them, and as sentences name them.

use suckerbet::math::monty::{Door, Doors};

use crate::lesson::prelude::*;
use crate::text::messages::monty::doors as msg;

/// Staying and switching keep these colours through the chapter.
pub const STAY: Tone = Tone::FIRST;
pub const SWITCH: Tone = Tone::SECOND;

/// A list of doors with more characters than this gives way to their count.
const LONGEST_LIST: usize = 12;

/// What the player can see. It holds nothing about a closed door, so the page gives nothing away.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wall {
    pub count: usize,
    pub open: Doors,
    /// The open doors that have a car.
    pub cars: Doors,
    pub pick: Option<Door>,
    /// The door that the player switched to.
    pub switched: Option<Door>,
    /// The doors that do nothing when pressed.
    pub inert: Doors,
}

impl Wall {
    /// An offer to look at: nothing happens at a press.
    pub fn still(count: usize, pick: Option<Door>, open: Doors) -> Self {
        Self { count, open, pick, inert: Doors::first(count), ..Self::default() }
    }
}

pub fn number(door: Door) -> Text {
    door.to_string().into()
}

/// `2–57, 59–100`.
pub fn list(doors: Doors) -> Text {
    match doors {
        Doors::NONE => t!(msg::none),
        _ => doors.to_string().replace('-', "–").replace(',', ", ").into(),
    }
}

/// "door 3" or "doors 2–9", or just how many where the list would be long.
pub fn phrase(doors: Doors) -> Text {
    match doors.len() {
        1 => t!(msg::one, door = list(doors)),
        count if doors.to_string().len() > LONGEST_LIST => t!(msg::counted, count),
        _ => t!(msg::several, doors = list(doors)),
    }
}

/// A door or doors, as a heading.
pub fn place(doors: Doors) -> Text {
    if doors.to_string().len() <= LONGEST_LIST { in_full(doors) } else { phrase(doors) }
}

/// "Door 1" or "Doors 2–9", however long the list.
pub fn in_full(doors: Doors) -> Text {
    match doors.len() {
        1 => t!(msg::label, door = list(doors)),
        _ => t!(msg::labels, doors = list(doors)),
    }
}
