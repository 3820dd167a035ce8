//! The language and the theme that the reader last chose. boot.js reads them too.

use leptos::prelude::window;

fn stored_as(key: &str) -> String {
    format!("suckerbet-{key}")
}

/// `None` also where storage is forbidden.
pub fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(&stored_as(key)).ok()?
}

pub fn keep(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        _ = storage.set_item(&stored_as(key), value);
    }
}
