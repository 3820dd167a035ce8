//! The root of the page: it applies the app-wide keys and opens the scene that the link names.

use leptos::prelude::*;

use super::arrival::Arrival;
use super::clicks::{follow_clicks, guard_double_clicks};
use super::contents::CONTENTS;
use crate::lesson::live::invitation;
use crate::text::Language;
use crate::ui::browser::mark_root;
use crate::ui::frame::{Header, restart_show_on_f5, serve_host_page};
use crate::ui::live;
use crate::ui::part::fetched;
use crate::ui::reactive::remount;
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Mode};
use crate::ui::widgets::OnScreen;

pub fn mount() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // index.html holds the apology, since nothing here can be trusted to draw it.
        mark_root("data-boot", Some("crashed"));
    }));
    mark_root("data-boot", None);
    if let Ok(Some(stand_in)) = document().query_selector(".first-screen") {
        stand_in.remove();
    }
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let address = Address::provide();
    provide_context(OnScreen(RwSignal::new(true)));
    follow_settings(address);
    follow_clicks(address);
    guard_double_clicks();
    restart_show_on_f5(address);
    let app = NodeRef::new();
    serve_host_page(address, app);

    let entry =
        move || Entry::find(address.link().read().scene()).filter(|_| !address.is_too_long());
    let open = move |_| match entry() {
        Some(entry) => view! { <Arrival entry /> }.into_any(),
        None if address.link().read().scene() == invitation::JOIN => fetched(live::JOIN),
        None => view! { <Header /> {fetched(CONTENTS)} }.into_any(),
    };
    let class = live::projector();
    view! { <div class="app" node_ref=app>{remount(move || address.arrivals().get(), open)} {class}</div> }
}

fn follow_settings(address: Address) {
    let apply = move || {
        let language = address.preference("lang").and_then(|tag| Language::from_tag(&tag));
        let language = language.unwrap_or_else(Language::of_browser);
        language.make_current();
        mark_root("lang", Some(language.code()));
        mark_root("data-theme", address.preference("theme").as_deref());
        mark_root("data-text", address.setting("text").as_deref());
        let mode = match address.mode() {
            Mode::Page => "page",
            Mode::Present => "present",
            Mode::Embed => "embed",
        };
        mark_root("data-mode", Some(mode));
    };
    // Once at once, so that the first scene is built and measured in its own language and mode.
    untrack(apply);
    Effect::new(apply);
}
