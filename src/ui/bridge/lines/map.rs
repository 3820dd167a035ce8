//! The best lines for every pair of vacant places.

use suckerbet::math::bridge::{Seat, Vacant};

use super::msg;
use crate::lesson::bridge::lines::model::{TABLE, tone};
use crate::lesson::bridge::places::VACANT;
use crate::ui::bridge::cards::seat_name;
use crate::ui::prelude::*;

/// A tap on a square moves the sliders, which do the same for a keyboard.
pub fn view(current: Vacant) -> AnyView {
    let all = || 0..=Vacant::MAX;
    let row = |west: usize| {
        let squares = all().filter_map(|east| Vacant::new(west, east).ok());
        let squares = squares.map(|vacant| square(vacant, vacant == current));
        view! { <b class="toned first">{west}</b> {squares.collect_view()} }
    };
    view! {
        <div class="best-map" role="img" aria-label=t!(msg::map_summary)>
            <span class="map-side">{seat_name(Seat::West)}</span>
            {all().rev().map(row).collect_view()}
            <b />
            {all().map(|east| view! { <b class="toned second">{east}</b> }).collect_view()}
            <span class="map-foot">{seat_name(Seat::East)}</span>
        </div>
    }
    .into_any()
}

fn square(vacant: Vacant, is_current: bool) -> AnyView {
    let (class, letters) = match TABLE.best(vacant).unwrap_or_default()[..] {
        [] => return view! { <span /> }.into_any(),
        [only] => (tone(only).class(), only.to_string()),
        [one, twin] if tone(one) == tone(twin) => (tone(one).class(), format!("{one}{twin}")),
        _ => (Tone::Muted.class(), "=".into()),
    };
    let class = format!("region {class} {}", if is_current { "current" } else { "" });
    let visit = Visit::current();
    view! { <span class=class on:click=move |_| visit.run(Act::new().set(VACANT, vacant))>{letters}</span> }.into_any()
}
