//! Vacant places: their key, their sliders, and their picture.

use suckerbet::math::bridge::{Deal, NoRoom, Seat, Suit, Vacant, VacantError};

use super::cards::{seat_class, seat_name, suit_sign};
use crate::text::messages::bridge::cards as msg;
use crate::ui::prelude::*;

pub const DEFENDERS: [Seat; 2] = [Seat::West, Seat::East];

/// The key `vacant`.
#[derive(Clone, Copy)]
pub struct Places {
    param: Param,
    reading: Reading<Vacant>,
    /// How many cards must fit into them.
    missing: Signal<usize>,
}

impl Places {
    pub fn new(missing: impl Fn() -> usize + Send + Sync + 'static) -> Self {
        let param = Param::new("vacant", "");
        let reading = param.read(|text| match text {
            "" => Ok(Vacant::BEFORE_PLAY),
            text => text.parse().map_err(|error| match error {
                VacantError::Unreadable => t!(msg::vacant_unreadable),
                VacantError::OutOfRange => t!(msg::vacant_range, max = Vacant::MAX),
            }),
        });
        Self { param, reading, missing: Signal::derive(missing) }
    }

    fn checked(self) -> Result<Vacant, Text> {
        let vacant = self.reading.get()?;
        let no_room = |NoRoom { missing, places }| t!(msg::no_room, missing, places);
        vacant.fit(self.missing.get()).map_err(no_room).map(|()| vacant)
    }

    pub fn get(self) -> Option<Vacant> {
        self.checked().ok()
    }

    pub fn problem(self) -> Option<Text> {
        self.checked().err()
    }

    pub fn is_set(self) -> bool {
        self.param.is_set()
    }

    pub fn set(self, vacant: Vacant) {
        self.param.set(vacant);
    }

    fn counts(self) -> [usize; 2] {
        self.reading.get().map_or([Vacant::MAX; 2], counts)
    }

    /// The other defender makes room if need be, so a slider never leads to an error.
    fn slide(self, side: usize, count: usize) {
        let mut counts = self.counts();
        counts[side] = count;
        counts[1 - side] = counts[1 - side].max(self.missing.get().saturating_sub(count));
        if let Ok(vacant) = Vacant::new(counts[0], counts[1]) {
            self.set(vacant);
        }
    }
}

fn counts(vacant: Vacant) -> [usize; 2] {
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

#[component]
pub fn PlaceSliders(places: Places) -> impl IntoView {
    let slider = move |side: usize| {
        let seat = DEFENDERS[side];
        let set = move |count: u64| untrack(|| places.slide(side, count as usize));
        view! {
            <div class=format!("place-slider {}", Tone::Player(side).class())>
                {seat_name(seat)}
                <Slider label=t!(msg::places_of, seat = seat_name(seat)) min=0 max={Vacant::MAX as u64}
                    value=move || places.counts()[side] as u64 set />
                <b>{move || places.counts()[side]}</b>
            </div>
        }
    };
    view! { <div class="place-sliders" role="group" aria-label=t!(msg::places)>{[0, 1].map(slider)}</div> }
}

/// The sliders in a sheet.
#[component]
pub fn PlacesField(places: Places, #[prop(optional)] label: Option<Text>) -> impl IntoView {
    view! {
        <div>
            <p class="hint">{label.unwrap_or_else(|| t!(msg::places_at_end))}</p>
            <PlaceSliders places />
            <Alert problem=move || places.problem() />
        </div>
    }
}

/// Each defender's 13 cards: a counted suit face up, and the vacant places face down.
pub fn place_rows(deal: Deal) -> AnyView {
    let row = |side: usize| {
        let seat = DEFENDERS[side];
        let counted = Suit::ALL.into_iter().filter(|&suit| deal.is_counted(suit));
        let known = counted.flat_map(|suit| vec![suit; Deal::dealt(seat, suit).count()]);
        let mut slots = Vec::from_iter(known.map(Some));
        slots.resize(Vacant::MAX, None);
        let slot = |(order, suit): (usize, Option<Suit>)| {
            view! { <span class:known=suit.is_some() style=format!("--order:{order}")>{suit.map(suit_sign)}</span> }
        };
        let vacant = counts(deal.vacant())[side];
        let count = Text::from(vacant).named(["vacant:west", "vacant:east"][side], vacant);
        view! {
            <div class=format!("place-row {}", seat_class(seat))>
                <p>{seat_name(seat)} {t!(msg::vacant, count = count.classed("place-count"))}</p>
                <div class="slots" aria-hidden="true">{slots.into_iter().enumerate().map(slot).collect_view()}</div>
            </div>
        }
    };
    view! { <div class="place-rows">{[0, 1].map(row)}</div> }.into_any()
}
