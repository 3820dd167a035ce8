//! Opens a scene once its part of the download is here.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::ui::frame::{Header, Presenter, Route};
use crate::ui::part::Download;
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Mode, Visit};

#[component]
pub fn Arrival(entry: &'static Entry) -> impl IntoView {
    provide_context(entry);
    let visit = Visit::provide(Address::of_page(), entry.path);
    let route = Route::new(entry, None);
    let download = Download::start(entry.load);
    fetch_next_once_in_use(untrack(|| route.next()));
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
fn fetch_next_once_in_use(next: Option<&'static Entry>) {
    let next = StoredValue::new(next);
    let fetch_next = move || {
        if let Some(next) = next.write_value().take() {
            spawn_local(async move { _ = (next.load)().await });
        }
    };
    let listeners = [
        window_event_listener(ev::keydown, move |_| fetch_next()),
        window_event_listener(ev::pointerdown, move |_| fetch_next()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}
