//! Keeps a projected scene on the screen. Every length is in rem, so one font size scales it all.

use leptos::ev;
use leptos::html::Main;
use leptos::prelude::*;

use crate::ui::browser::{Timer, on_resize, root, target_within};
use crate::ui::state::Visit;

const SHRINK: f64 = 0.97;
const SMALLEST: f64 = 0.35;

pub fn fit_to_screen(scene: NodeRef<Main>) {
    let scale = StoredValue::new(1.0);
    let apply = move |value: f64| {
        scale.try_set_value(value);
        _ = web_sys::HtmlElement::style(&root()).set_property("--fit", &value.to_string());
    };
    let shrink = move || {
        let Some(scene) = scene.try_get_untracked().flatten() else { return };
        let overflows = || {
            scene.scroll_height() > scene.client_height()
                || scene.scroll_width() > scene.client_width()
        };
        while overflows() && scale.get_value() > SMALLEST {
            apply(scale.get_value() * SHRINK);
        }
    };
    // Steps only ever shrink the type, or it would pump. It grows back when the task changes.
    let later = Timer::new();
    let refit = move || {
        later.start(0.0, move || {
            apply(1.0);
            shrink();
        });
    };

    apply(1.0);
    let visit = Visit::current();
    let inputs = Memo::new(move |_| visit.link_from_start());
    Effect::new(move || {
        inputs.track();
        refit();
    });
    Effect::new(move || {
        let Some(scene) = scene.get() else { return };
        shrink();
        // A longer question can push the figure off the screen without resizing it.
        for selector in ["h1", ".question", ".figure"] {
            if let Ok(Some(part)) = scene.query_selector(selector) {
                on_resize(&part, shrink);
            }
        }
    });
    let listeners = [
        window_event_listener(ev::resize, move |_| refit()),
        window_event_listener(ev::click, move |event| {
            target_within(&event, "[aria-expanded]").into_iter().for_each(|_| refit())
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}
