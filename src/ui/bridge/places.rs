//! Vacant places: their sliders, and their picture.

use suckerbet::math::bridge::{Deal, Suit, Vacant};

use super::cards::{seat_class, seat_name, suit_sign};
use crate::lesson::bridge::places::{DEFENDERS, counts, read_places, slide, slider_counts};
use crate::text::messages::bridge::cards as msg;
use crate::ui::prelude::*;

/// How many cards must fit into the places.
type Missing = fn(&Reader) -> usize;

#[component]
pub fn PlaceSliders(missing: Missing) -> impl IntoView {
    let visit = Visit::current();
    let counts = reading(slider_counts);
    let slider = move |side: usize| {
        let seat = DEFENDERS[side];
        let set =
            move |count: u64| visit.run_on(|link| slide(link, missing(link), side, count as usize));
        view! {
            <div class=format!("place-slider {}", Tone::Player(side).class())>
                {seat_name(seat)}
                <Slider label=t!(msg::places_of, seat = seat_name(seat)) min=0 max={Vacant::MAX as u64}
                    value=move || counts.get()[side] as u64 set />
                <b>{move || counts.get()[side]}</b>
            </div>
        }
    };
    view! { <div class="place-sliders" role="group" aria-label=t!(msg::places)>{[0, 1].map(slider)}</div> }
}

/// The sliders in a sheet.
#[component]
pub fn PlacesField(missing: Missing, #[prop(optional)] label: Option<Text>) -> impl IntoView {
    let problem = problem_of(reading(move |link| read_places(link, missing(link))));
    view! {
        <div>
            <p class="hint">{label.unwrap_or_else(|| t!(msg::places_at_end))}</p>
            <PlaceSliders missing />
            <Alert problem />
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
