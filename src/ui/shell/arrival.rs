//! Opens a scene once its part of the download is here.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::ui::messages::shell as msg;
use crate::ui::scenes::{Entry, View};
use crate::ui::state::{Address, Visit};
use crate::ui::text::t;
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
    Visit::provide(Address::of_page());
    let download = RwSignal::new(Download::Pending);
    let fetch = move || {
        download.set(Download::Pending);
        spawn_local(async move {
            _ = download.try_set((entry.load)().await.map_or(Download::Failed, Download::Done))
        });
    };
    fetch();
    fetch_next_once_in_use(entry);

    let show = move |download| {
        match download {
        Download::Done(view) => view(),
        Download::Pending => {
            view! { <main class="scene" aria-busy="true"><p class="arriving" role="status">{t!(msg::loading)}</p></main> }.into_any()
        }
        Download::Failed => view! {
            <main class="scene">
                <div class="arriving">
                    <Alert problem=Some(t!(msg::not_loaded)) />
                    <Button label=t!(msg::retry) press=fetch />
                </div>
            </main>
        }
        .into_any(),
    }
    };
    // Keyed, so that the scene is built afresh and not patched onto the message before it.
    view! { <For each=move || [download.get()] key=std::mem::discriminant children=show /> }
}

/// Someone who presses a key or a button is likely to go on, and should not have to wait then.
fn fetch_next_once_in_use(entry: &'static Entry) {
    let next = StoredValue::new(entry.neighbours(None)[1]);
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
