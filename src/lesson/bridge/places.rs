//! Vacant places: their key, and how they are written.

use suckerbet::math::bridge::{Deal, NoRoom, Seat, Vacant, VacantError};

use super::cards::seat_name;
use crate::lesson::prelude::*;
use crate::text::messages::bridge::cards as msg;

pub const VACANT: Key = Key::input("vacant", "");
pub const DEFENDERS: [Seat; 2] = [Seat::West, Seat::East];

fn read_any(link: &Reader) -> Result<Vacant, Text> {
    match link.text(VACANT) {
        "" => Ok(Vacant::BEFORE_PLAY),
        text => text.parse().map_err(|error| match error {
            VacantError::Unreadable => t!(msg::vacant_unreadable),
            VacantError::OutOfRange => t!(msg::vacant_range, max = Vacant::MAX),
        }),
    }
}

/// The places, into which `missing` cards must fit.
pub fn read_places(link: &Reader, missing: usize) -> Result<Vacant, Text> {
    let vacant = read_any(link)?;
    let no_room = |NoRoom { missing, places }| t!(msg::no_room, missing, places);
    vacant.fit(missing).map_err(no_room).map(|()| vacant)
}

/// Where the two sliders stand.
pub fn slider_counts(link: &Reader) -> [usize; 2] {
    read_any(link).map_or([Vacant::MAX; 2], counts)
}

/// The other defender makes room if need be, so a slider never leads to an error.
pub fn slide(link: &Reader, missing: usize, side: usize, count: usize) -> Act {
    let mut counts = slider_counts(link);
    counts[side] = count;
    counts[1 - side] = counts[1 - side].max(missing.saturating_sub(count));
    Vacant::new(counts[0], counts[1]).map(|it| Act::new().set(VACANT, it)).unwrap_or_default()
}

pub fn counts(vacant: Vacant) -> [usize; 2] {
    [vacant.west(), vacant.east()]
}

/// The chapter's deal, once spades and diamonds are counted.
pub fn counted_deal() -> Deal {
    Deal::after(Deal::TRICKS)
}

pub fn vacant_text(vacant: Vacant) -> Text {
    let west = Text::from(vacant.west()).toned(Tone::FIRST);
    let east = Text::from(vacant.east()).toned(Tone::SECOND);
    Text::join([west, east], "\u{2060}:\u{2060}")
}

/// For a chip or a caption.
pub fn places_text(vacant: Vacant) -> Text {
    t!(msg::places_are, vacant = vacant_text(vacant))
}

/// Two columns of a CSV file, since a spreadsheet would take 5:9 for a time of day.
pub fn place_columns() -> [Text; 2] {
    DEFENDERS.map(|seat| t!(msg::places_of, seat = seat_name(seat)))
}

pub fn place_cells(vacant: Vacant) -> [Cell; 2] {
    counts(vacant).map(|count| Cell::Count(count as u64))
}
