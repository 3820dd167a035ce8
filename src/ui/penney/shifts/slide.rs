//! The lower word, which is dragged under the top one, or moved with the arrow keys.

use leptos::ev::{self, KeyboardEvent, PointerEvent};
use leptos::html::Div;

use super::diagram::{Marks, lower_word, tag};
use super::msg;
use crate::lesson::penney::shifts::{Sheet, finding};
use crate::ui::browser::target_within;
use crate::ui::prelude::*;

/// Where a drag began.
#[derive(Clone, Copy)]
struct Grip {
    x: f64,
    place: f64,
    /// Pixels from coin to coin.
    pitch: f64,
}

#[component]
pub fn Slide(sheet: Memo<Option<Sheet>>, slide: Callback<(usize,)>) -> impl IntoView {
    let at = Memo::new(move |_| sheet.read().as_ref().map_or(0, |sheet| sheet.at));
    let last = move || sheet.read().as_ref().map_or(0, |sheet| sheet.letters() - 1);
    let slide_to = move |place: usize| {
        if place != at.get_untracked() && place <= untrack(last) {
            slide.run((place,));
        }
    };
    let handle = NodeRef::<Div>::new();
    let grip = StoredValue::new(None::<Grip>);
    // Between two shifts while it is held.
    let held_at = RwSignal::new(None::<f64>);

    let take = move |event: PointerEvent| {
        let Some(handle) = handle.get_untracked() else { return };
        let Ok(Some(cell)) = handle.query_selector(".cell") else { return };
        _ = handle.set_pointer_capture(event.pointer_id());
        let pitch = cell.get_bounding_client_rect().width();
        grip.set_value(Some(Grip {
            x: event.client_x().into(),
            place: at.get_untracked() as f64,
            pitch,
        }));
    };
    let drag = move |event: PointerEvent| {
        let Some(Grip { x, place, pitch }) = grip.get_value() else { return };
        let place =
            (place + (f64::from(event.client_x()) - x) / pitch).clamp(0.0, untrack(last) as f64);
        held_at.set(Some(place));
        slide_to(place.round() as usize);
    };
    let let_go = move |_: PointerEvent| {
        grip.set_value(None);
        held_at.set(None);
    };

    let visit = Visit::current();
    let keys = window_event_listener(ev::keydown, move |event: KeyboardEvent| {
        // On a projector the arrows are the clicker's, unless the word has the focus.
        let is_ours = target_within(&event, "[data-role=slide]").is_some()
            || untrack(|| visit.mode()) != Mode::Present
                && target_within(&event, "input, textarea, dialog").is_none();
        let place = match event.key().as_str() {
            "ArrowLeft" => at.get_untracked().saturating_sub(1),
            "ArrowRight" => at.get_untracked() + 1,
            _ => return,
        };
        if is_ours && !event.alt_key() && !event.meta_key() {
            event.prevent_default();
            slide_to(place);
        }
    });
    on_cleanup(move || keys.remove());

    let spoken = move || {
        let sheet = sheet.get().filter(|sheet| !sheet.is_asked)?;
        Some(finding(&sheet, &sheet.correlation.shifts()[sheet.at]).plain())
    };
    let inside = move || {
        let sheet = sheet.get()?;
        let shift = &sheet.correlation.shifts()[sheet.at];
        let marks = if sheet.is_asked { Marks::None } else { Marks::All };
        Some((tag(&sheet, shift, !sheet.is_asked), lower_word(&sheet, shift, marks)))
    };
    let tone = move || Tone::Player(sheet.read().as_ref().map_or(1, |sheet| 1 - sheet.top)).class();
    let overlap =
        move || sheet.read().as_ref().map_or(0, |it| it.correlation.shifts()[it.at].matches.len());
    view! {
        <div class="lane">
            <div class="window" style=move || format!("--places:{};--overlap:{}", at.get(), overlap()) />
            <div class=move || format!("slide {}", tone()) class:held=move || held_at.get().is_some() node_ref=handle
                style=move || format!("--places:{}", held_at.get().unwrap_or(at.get() as f64))
                data-role="slide" role="slider" tabindex="0" aria-label=t!(msg::lower_word)
                aria-valuemin="0" aria-valuemax=last aria-valuenow=move || at.get() aria-valuetext=spoken
                on:pointerdown=take on:pointermove=drag on:pointerup=let_go on:pointercancel=let_go>
                {inside}
            </div>
        </div>
    }
}
