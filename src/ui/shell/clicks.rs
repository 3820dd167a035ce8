//! Clicks that the whole page handles in one place.

use std::cell::RefCell;

use leptos::ev;
use leptos::prelude::*;
use suckerbet::input::Link;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

use crate::lesson::handover::without_settings;
use crate::ui::browser::{attribute_at, target_within};
use crate::ui::state::Address;

/// Safari counts no double taps, so two taps this close together are taken for one.
const DOUBLE_TAP_MILLISECONDS: f64 = 300.0;

/// Handles the links and long numbers inside text, which has no listeners of its own. A link that
/// names only a scene opens it as it was left.
pub fn follow_clicks(address: Address) {
    window_event_listener(ev::click, move |event| {
        if let Some(number) = target_within(&event, ".long-number") {
            let expand = number.get_attribute("aria-expanded").as_deref() != Some("true");
            _ = number.set_attribute("aria-expanded", &expand.to_string());
        }
        let in_new_tab =
            event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
        let href = target_within(&event, "a[href^='#/']:not([target])")
            .and_then(|link| link.get_attribute("href"));
        let target = href.and_then(|href| href.parse::<Link>().ok());
        if let Some(target) = target.filter(|_| !in_new_tab && !event.default_prevented()) {
            event.prevent_default();
            match without_settings(target.clone()).pairs().next() {
                Some(_) => address.go(target),
                None => address.go_as_left(target),
            }
        }
    });
}

/// What a click would do: the control, its words, and the step that it stands in.
#[derive(PartialEq)]
struct Purpose(Option<Element>, [Option<String>; 3]);

impl Purpose {
    fn of(event: &MouseEvent) -> Self {
        let control = target_within(event, "button, a, [role=button]");
        let label = control.as_ref().and_then(|control| control.get_attribute("aria-label"));
        let words = control.as_ref().and_then(|control| control.text_content());
        let step = attribute_at(event, "data-step");
        Self(control, [label, words, step])
    }
}

/// Drops the second click of a double click if the first one gave that spot another job.
pub fn guard_double_clicks() {
    let last = RefCell::new(None::<(Purpose, f64)>);
    let guard = Closure::<dyn Fn(MouseEvent)>::new(move |event: MouseEvent| {
        let purpose = Purpose::of(&event);
        let is_touch =
            js_sys::Reflect::get(&event, &"pointerType".into()).is_ok_and(|it| it == "touch");
        let is_unmeant = last.take().is_some_and(|(first, time)| {
            let is_quick = is_touch && event.time_stamp() - time < DOUBLE_TAP_MILLISECONDS;
            let is_same_spot = event.detail() == 2 || is_quick && first.0 == purpose.0;
            is_same_spot && purpose.0.is_some() && first != purpose
        });
        if is_unmeant {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            last.replace(Some((purpose, event.time_stamp())));
        }
    });
    let guard = guard.into_js_value();
    _ = window().add_event_listener_with_callback_and_bool("click", guard.unchecked_ref(), true);
}
