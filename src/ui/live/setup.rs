//! What the teacher's page says of a live class, and where a static copy is told its relay.

use leptos::prelude::*;

use super::storage;
use crate::homework::site::read_site;
use crate::text::messages::live as msg;
use crate::text::{Text, t};
use crate::ui::widgets::Alert;

#[component]
pub fn LiveSetup() -> impl IntoView {
    let is_named = storage::relay_of_page().is_some();
    let typed = RwSignal::new(storage::typed_relay().unwrap_or_default());
    let address = Memo::new(move |_| read_site(&typed.read()));
    let edit = move |event| {
        typed.set(event_target_value(&event));
        storage::keep_typed_relay(&address.get_untracked().unwrap_or_default());
    };
    let is_bad = move || address.read().is_none() && !typed.read().trim().is_empty();
    let field = move || {
        view! {
            <label class="field wide">
                {t!(msg::relay_address)}
                <input type="text" inputmode="url" autocomplete="off" spellcheck="false"
                    placeholder="https://maths.example/bet/" aria-invalid=move || is_bad().to_string()
                    prop:value=move || typed.get() on:input=edit />
            </label>
            <Alert problem=move || is_bad().then(|| t!(msg::bad_address)) />
        }
    };
    let words = move || {
        let how = if is_named || address.read().is_some() {
            t!(msg::ready)
        } else {
            t!(msg::needs_relay)
        };
        Text::paragraphs([t!(msg::about), how]).markup()
    };
    view! { <div class="prose" inner_html=words /> {(!is_named).then(field)} }
}
