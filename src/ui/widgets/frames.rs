//! Time, for animations. It stands still while the page is hidden or its frame is off screen, and
//! it ends with the scene.

use std::rc::Rc;

use leptos::prelude::*;

use crate::ui::browser::{matches_media, now};

/// The longest step of time, so that a tab coming back does not jump.
const MAX_SECONDS: f64 = 0.1;

/// Whether any of the app can be seen. False only for a frame scrolled out of its host page.
#[derive(Clone, Copy)]
pub struct OnScreen(pub RwSignal<bool>);

/// Whether the reader asked for reduced motion. The style sheets see to CSS animations.
pub fn prefers_stillness() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

/// Calls `frame` before each repaint while `running`, with the seconds since the last call.
pub fn use_frames(running: Signal<bool>, frame: impl Fn(f64) + 'static) {
    run_frames(running, Rc::new(frame));
}

fn run_frames(running: Signal<bool>, frame: Rc<dyn Fn(f64)>) {
    let OnScreen(on_screen) = expect_context();
    let active = Memo::new(move |_| running.get() && on_screen.get());
    Effect::new(move || {
        if active.get() {
            // This run of the effect owns the token, so stopping or leaving ends the loop.
            next_frame(StoredValue::new(()), now(), frame.clone());
        }
    });
}

fn next_frame(token: StoredValue<()>, since: f64, frame: Rc<dyn Fn(f64)>) {
    request_animation_frame(move || {
        if !token.is_disposed() {
            let time = now();
            untrack(|| frame(((time - since) / 1000.0).min(MAX_SECONDS)));
            next_frame(token, time, frame);
        }
    });
}
