//! Writes the link into the browser's address bar.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::ui::browser::{Timer, now};

/// Safari throws after 100 writes in 30 seconds. A burst goes through at once, so that a reload
/// straight after a click keeps its state, while a dragged slider settles to this pace.
const BURST: f64 = 12.0;
const MILLISECONDS_PER_WRITE: f64 = 350.0;

/// Marks an entry as written by the app, and not typed or linked to.
const OURS: JsValue = JsValue::TRUE;

#[derive(Clone, Copy)]
pub(super) struct History {
    unwritten: StoredValue<Option<String>>,
    /// When the writes so far will have been paid for, at the steady pace.
    paid_until: StoredValue<f64>,
    timer: Timer,
}

impl History {
    pub fn new() -> Self {
        Self {
            unwritten: StoredValue::new(None),
            paid_until: StoredValue::new(0.0),
            timer: Timer::new(),
        }
    }

    /// Rewrites the current entry, now or soon.
    pub fn replace(self, hash: String) {
        self.unwritten.set_value(Some(hash));
        let wait = self.paid_until.get_value() - now() - BURST * MILLISECONDS_PER_WRITE;
        if wait <= 0.0 { self.flush() } else { self.timer.start(wait, move || self.flush()) }
    }

    /// Adds an entry, for Back to return from.
    pub fn push(self, hash: &str) {
        self.flush();
        _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&OURS, "", Some(hash)));
    }

    pub fn flush(self) {
        let Some(hash) = self.unwritten.write_value().take() else { return };
        self.paid_until.update_value(|time| *time = time.max(now()) + MILLISECONDS_PER_WRITE);
        // A frame may forbid this; the page works on without its address.
        _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&OURS, "", Some(&hash)));
    }

    /// Drops a write that was meant for an entry the browser has left.
    pub fn forget(self) {
        self.unwritten.set_value(None);
    }
}
