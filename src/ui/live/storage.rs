//! Where the relay is, and what a tab keeps through a reload. None of it goes into a link.

use leptos::prelude::{document, window};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ui::state::preferences;

const RELAY: &str = "relay";

/// The relay that the page itself names, as one served by a relay does. It may be relative.
pub fn relay_of_page() -> Option<String> {
    document().query_selector("meta[name=relay]").ok()??.get_attribute("content")
}

/// The one that a teacher has typed on this device.
pub fn typed_relay() -> Option<String> {
    preferences::recall(RELAY).filter(|address| !address.is_empty())
}

pub fn keep_typed_relay(address: &str) {
    preferences::keep(RELAY, address);
}

pub fn relay() -> Option<String> {
    relay_of_page().or_else(typed_relay)
}

/// The relay's whole address, ending in a slash.
pub fn relay_address() -> Option<String> {
    let folder = format!("{}/", relay()?.trim_end_matches('/'));
    Some(web_sys::Url::new_with_base(&folder, &window().location().href().ok()?).ok()?.href())
}

pub fn recall<T: DeserializeOwned>(name: &str) -> Option<T> {
    let text = window().session_storage().ok()??.get_item(&key(name)).ok()??;
    serde_json::from_str(&text).ok()
}

/// Where storage is forbidden or full, the class goes on, and only a reload would lose it.
pub fn keep(name: &str, value: &impl Serialize) {
    if let (Ok(Some(storage)), Ok(text)) =
        (window().session_storage(), serde_json::to_string(value))
    {
        _ = storage.set_item(&key(name), &text);
    }
}

fn key(name: &str) -> String {
    format!("suckerbet-live-{name}")
}
