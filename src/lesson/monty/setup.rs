//! The keys that say who the host is and how many doors there are.

use suckerbet::math::Probability;
use suckerbet::math::monty::{self, Door, Host, HostName, MontyError};

use super::hosts;
use crate::lesson::prelude::*;
use crate::text::messages::monty::{doors as doors_msg, hosts as msg};

/// Against door 1, he always makes an offer if the pick is right, and half the time if not.
const EXAMPLE_TABLE: &str = "1/2,1/2,0;0,1/2,1/2;1/2,0,1/2";

/// At the default of one half, the biased host would be the classic one.
pub const CLEAR_BIAS: &str = "9/10";

pub const HOST: Key = Key::subject("host", "classic");
pub const BIAS: Key = Key::input("q", "1/2");
pub const TABLE: Key = Key::subject("table", EXAMPLE_TABLE);
pub const DOORS: Key = Key::subject("doors", "3");

pub struct Setup {
    pub name: HostName,
    pub doors: usize,
    q: Probability,
    table: monty::Table,
}

pub fn read_name(link: &Reader) -> Result<HostName, Text> {
    Ok(link.text(HOST).parse::<HostName>()?)
}

pub fn read_table(link: &Reader) -> Result<monty::Table, Text> {
    Ok(link.text(TABLE).parse::<monty::Table>()?)
}

pub fn read_doors(link: &Reader) -> Result<u64, Text> {
    match link.count(DOORS, 3..=Door::MAX as u64)? {
        4.. if read_name(link).is_ok_and(HostName::needs_three_doors) => {
            Err(MontyError::NeedsThreeDoors.into())
        }
        count => Ok(count),
    }
}

/// The doors that other fields go by, even while their number cannot be read.
pub fn doors_or_most(link: &Reader) -> usize {
    read_doors(link).map_or(Door::MAX, |doors| doors as usize)
}

impl Setup {
    pub fn read(link: &Reader) -> Result<Self, Text> {
        let (name, q, table) = (read_name(link)?, link.chance(BIAS)?, read_table(link)?);
        Ok(Self { name, q, table, doors: read_doors(link)? as usize })
    }

    pub fn host(&self) -> Host {
        self.host_named(self.name)
    }

    /// Any host, with the link's bias or table.
    pub fn host_named(&self, name: HostName) -> Host {
        name.host(&self.q).unwrap_or_else(|| Host::Custom(self.table.clone()))
    }

    /// A `guest` is a host who is on screen in place of the link's.
    pub fn summary(&self, guest: Option<HostName>) -> Text {
        let name = guest.unwrap_or(self.name);
        let q = (name == HostName::Biased).then(|| t!(msg::bias, q = self.q.to_string()));
        let doors = t!(doors_msg::counted, count = self.doors);
        Text::dotted([t!(msg::summary, name = hosts::name(name)), q.unwrap_or_default(), doors])
    }
}

/// If the new host brings the game back to three doors, the keys `tied_to_doors` are cleared.
pub fn choose_host(link: &Reader, name: HostName, tied_to_doors: &[Key]) -> Act {
    let mut act = Act::new().undoable();
    if name.needs_three_doors() && link.is_set(DOORS) {
        act = tied_to_doors.iter().fold(act.clear(DOORS), |act, &key| act.clear(key));
    }
    if read_name(link) == Ok(name) {
        return act;
    }
    if name == HostName::Biased && !link.is_set(BIAS) {
        act = act.set(BIAS, CLEAR_BIAS);
    }
    act.set(HOST, name)
}
