//! Opens a scene once its part of the download is here.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::contents::CONTENTS;
use crate::ui::frame::{EXTRAS, Header, Presenter, Route};
use crate::ui::part::{Download, Loader};
use crate::ui::reactive::Show;
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Mode, Visit};

#[component]
pub fn Arrival(entry: &'static Entry) -> impl IntoView {
    provide_context(entry);
    let visit = Visit::provide(Address::of_page(), entry.path);
    let route = Route::new(entry, None);
    let download = Download::start(entry.load);
    let next = untrack(|| route.next()).map(|next| next.load);
    let has_header = untrack(|| visit.mode()) != Mode::Embed;
    fetch_once_in_use([has_header.then_some(EXTRAS), next, has_header.then_some(CONTENTS)]);
    let back = move || route.previous().into_iter().for_each(|it| route.go_back_to(it));
    download.show(move |message| {
        view! {
            <Header entry />
            <main class="arriving" aria-busy=move || (!download.has_failed()).to_string()>
                {message}
                <Show when=move || visit.mode() == Mode::Present><Presenter forward=move || download.retry() back /></Show>
            </main>
        }
        .into_any()
    })
}

/// Someone who presses a key or a button is likely to go on, and should not have to wait then.
fn fetch_once_in_use(parts: [Option<Loader>; 3]) {
    let parts = StoredValue::new(parts);
    let fetch = move || {
        for load in parts.write_value().iter_mut().filter_map(Option::take) {
            spawn_local(async move { _ = load().await });
        }
    };
    let listeners = [
        window_event_listener(ev::keydown, move |_| fetch()),
        window_event_listener(ev::pointerdown, move |_| fetch()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}
