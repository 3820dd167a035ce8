//! Opens a scene once its part of the download is here.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::lesson::messages::{common, shell as msg};
use crate::lesson::text::t;
use crate::ui::frame::{Header, Presenter, Route};
use crate::ui::scenes::{Entry, View};
use crate::ui::state::{Address, Mode, Visit};
use crate::ui::widgets::{Alert, Button};

#[derive(Clone, Copy)]
enum Download {
    Pending,
    Failed,
    Done(View),
}

#[component]
pub fn Arrival(entry: &'static Entry) -> impl IntoView {
    provide_context(entry);
    let visit = Visit::provide(Address::of_page(), entry.path);
    let route = Route::new(entry, None);
    let download = RwSignal::new(Download::Pending);
    let fetch = move || {
        download.set(Download::Pending);
        spawn_local(async move {
            _ = download.try_set((entry.load)().await.map_or(Download::Failed, Download::Done))
        });
    };
    fetch();
    fetch_next_once_in_use(untrack(|| route.next()));

    let show = move |download| {
        let has_failed = match download {
            Download::Done(view) => return view(),
            Download::Failed => true,
            Download::Pending => false,
        };
        let retry = move || {
            if has_failed {
                fetch()
            }
        };
        let back = move || route.previous().into_iter().for_each(|it| route.go_back_to(it));
        view! {
            <Header entry />
            <main class="arriving" aria-busy=(!has_failed).to_string()>
                <Show when=move || has_failed fallback=|| view! { <p role="status">{t!(msg::loading)}</p> }>
                    <Alert problem=Some(t!(msg::not_loaded)) />
                    <Button label=t!(common::retry) press=fetch />
                </Show>
                <Show when=move || visit.mode() == Mode::Present><Presenter forward=retry back /></Show>
            </main>
        }
        .into_any()
    };
    // Keyed, so that the scene is built afresh and not patched onto the message before it.
    view! { <For each=move || [download.get()] key=std::mem::discriminant children=show /> }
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
