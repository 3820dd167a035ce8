//! The chapter's inputs: holdings and vacant places.

use suckerbet::math::bridge::{Deal, Holding, HoldingError, NoRoom, Seat, Vacant, VacantError};

use super::cards::{holding_text, rank_text, seat_name};
use crate::lesson::messages::bridge::cards as msg;
use crate::ui::prelude::*;

pub fn read_holding(text: &str) -> Result<Holding, Text> {
    text.parse().map_err(|error| match error {
        HoldingError::Empty => t!(msg::no_cards),
        HoldingError::NotACard(letter) => t!(msg::not_a_card, letter = letter.to_string()),
        HoldingError::Repeated(rank) => t!(msg::repeated, card = rank_text(rank)),
        HoldingError::TooMany(count) => t!(msg::too_many, count),
    })
}

pub fn no_room(NoRoom { missing, places }: NoRoom) -> Text {
    t!(msg::no_room, missing, places)
}

#[component]
pub fn HoldingField(
    label: Text,
    param: Param,
    reading: Reading<Holding>,
    /// The name of the result that says how the holding was read.
    name: &'static str,
    /// Runs after each change.
    #[prop(into)]
    changed: Callback<()>,
) -> impl IntoView {
    let read_as = move || {
        reading.get().map(|cards| holding_text(cards).named(name, cards)).unwrap_or_default()
    };
    let to_link = |text: String| read_holding(&text).ok().map(|cards| cards.to_string());
    let to_field = |text: String| read_holding(&text).ok().map(|cards| holding_text(cards).plain());
    view! { <Field label param problem=problem_of(reading) read_as to_link to_field changed=Some(changed) class="holding-field" /> }
}

/// The key `vacant`.
#[derive(Clone, Copy)]
pub struct Places {
    param: Param,
    reading: Reading<Vacant>,
}

impl Places {
    /// While the link names no places they are 13:13, or the slam's 5:9 when `in_slam` says so.
    /// That lets a clicker alone show what the sliders do.
    pub fn new(in_slam: Signal<bool>) -> Self {
        let param = Param::new("vacant", "");
        let reading = param.read(move |text| match text {
            "" if in_slam.get() => Ok(slam_places()),
            "" => Ok(Vacant::BEFORE_PLAY),
            text => text.parse().map_err(|error| match error {
                VacantError::Unreadable => t!(msg::vacant_unreadable),
                VacantError::OutOfRange => t!(msg::vacant_range, max = Vacant::MAX),
            }),
        });
        Self { param, reading }
    }

    pub fn get(self) -> Option<Vacant> {
        self.reading.get().ok()
    }

    pub fn set(self, vacant: Vacant) {
        self.param.set(vacant);
    }
}

/// The vacant places in the slam, once spades and diamonds are counted.
pub fn slam_places() -> Vacant {
    Deal::after(Deal::TRICKS).vacant()
}

pub fn vacant_text(vacant: Vacant) -> Text {
    let (west, east) = (Text::from(vacant.west()), Text::from(vacant.east()));
    Text::join([west.toned(Tone::FIRST), east.toned(Tone::SECOND)], "\u{2060}:\u{2060}")
}

#[component]
pub fn PlaceSliders(
    places: Places,
    /// How many cards must fit into them, once that is known.
    #[prop(into)]
    missing: Signal<Option<usize>>,
) -> impl IntoView {
    let problem = move || match places.reading.get() {
        Ok(vacant) => vacant.fit(missing.get()?).err().map(no_room),
        Err(problem) => Some(problem),
    };
    let slider = move |seat: Seat| {
        let (side, tone) = if seat == Seat::West { (0, Tone::FIRST) } else { (1, Tone::SECOND) };
        let both =
            move || places.get().map_or([Vacant::MAX; 2], |vacant| [vacant.west(), vacant.east()]);
        let set = move |count: u64| {
            let mut counts = both();
            counts[side] = count as usize;
            _ = Vacant::new(counts[0], counts[1]).map(|vacant| places.set(vacant));
        };
        view! {
            <div class=format!("place-slider {}", tone.class())>
                {seat_name(seat)}
                <Slider label=t!(msg::places_of, seat = seat_name(seat)) min=0 max={Vacant::MAX as u64}
                    value=move || both()[side] as u64 set />
                <b>{move || both()[side]}</b>
            </div>
        }
    };
    view! {
        <div class="place-sliders" role="group" aria-label=t!(msg::places)>
            <span class="label" aria-hidden="true">{t!(msg::places)}</span>
            {[Seat::West, Seat::East].map(slider)}
        </div>
        <Alert problem />
    }
}
