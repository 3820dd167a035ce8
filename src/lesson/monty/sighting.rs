//! The keys `pick` and `opened`: what the host was seen to do.

use suckerbet::math::monty::{Door, Doors, MontyError};

use super::doors::{list, number};
use crate::lesson::prelude::*;
use crate::text::messages::monty::hosts as msg;

/// Each scene has its own, since it decides what a change of them clears.
#[derive(Clone, Copy)]
pub struct SightingKeys {
    pub pick: Key,
    pub opened: Key,
    /// How many doors there are.
    pub doors: fn(&Reader) -> usize,
}

pub struct Sighting {
    pub pick: Door,
    pub opened: Doors,
    is_default: bool,
}

impl Sighting {
    pub fn summary(&self) -> Text {
        match self.is_default {
            true => Text::default(),
            false => t!(msg::sighting, pick = number(self.pick), opened = list(self.opened)),
        }
    }
}

impl SightingKeys {
    pub fn read(self, link: &Reader) -> Result<Sighting, Text> {
        let is_default = !link.is_set(self.pick) && !link.is_set(self.opened);
        Ok(Sighting { pick: self.read_pick(link)?, opened: self.read_opened(link)?, is_default })
    }

    pub fn read_pick(self, link: &Reader) -> Result<Door, Text> {
        let pick = link.text(self.pick).parse::<Door>();
        self.within(link, pick.clone().map(Doors::from))?;
        Ok(pick?)
    }

    pub fn pick_or_first(self, link: &Reader) -> Door {
        self.read_pick(link).unwrap_or(Door::FIRST)
    }

    pub fn read_opened(self, link: &Reader) -> Result<Doors, Text> {
        self.opened_after(link, self.pick_or_first(link))
    }

    /// Unless the link says which, all doors but the pick and the first other one.
    fn opened_after(self, link: &Reader, pick: Door) -> Result<Doors, Text> {
        match link.text(self.opened).trim() {
            "" => Ok(Doors::first((self.doors)(link)).except(pick).iter().skip(1).collect()),
            text => Ok(self.within(link, text.parse())?),
        }
    }

    fn within(self, link: &Reader, read: Result<Doors, MontyError>) -> Result<Doors, MontyError> {
        let doors = (self.doors)(link);
        match read {
            Ok(read) if Doors::first(doors).contains(read) => Ok(read),
            Ok(_) | Err(MontyError::NoSuchDoor { .. }) => Err(MontyError::NoSuchDoor { doors }),
            Err(error) => Err(error),
        }
    }

    /// The open doors stay as they are, unless the new pick is one: then the two change places.
    pub fn move_pick(self, link: &Reader, to: Door) -> Act {
        let act = Act::new().set(self.pick, to);
        let Ok(before) = self.read_opened(link) else { return act };
        let from = self.pick_or_first(link);
        let after = if before.contains(to) { before.with(from).except(to) } else { before };
        if self.opened_after(link, to) == Ok(after) { act } else { act.set(self.opened, after) }
    }
}
