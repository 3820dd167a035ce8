//! The ways to hand a link to somebody: copying, the system's share sheet, and a QR code.

use js_sys::Reflect;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::is_from_disk;
use super::qr::QrCode;
use crate::text::messages::share as msg;
use crate::text::{Text, t};
use crate::ui::widgets::{Alert, Button, CopyButton};

#[component]
pub fn SendLink(
    /// A whole address, as [`super::absolute`] makes it.
    #[prop(into)]
    url: Signal<String>,
    /// What the share sheet sends along with it.
    #[prop(into)]
    message: Signal<Text>,
) -> impl IntoView {
    let problem = RwSignal::new(None);
    let press = move || {
        let data = ShareData::new();
        data.set_url(&url.get_untracked());
        data.set_text(&untrack(|| message.read().plain()));
        let sending = JsFuture::from(window().navigator().share_with_data(&data));
        spawn_local(async move {
            let name = sending.await.err().and_then(|it| Reflect::get(&it, &"name".into()).ok());
            // Closing the sheet is no failure.
            let has_failed = name.is_some_and(|name| name != "AbortError");
            problem.try_set(has_failed.then(|| t!(msg::not_sent)));
        });
    };
    // There is none over plain HTTP, nor in most desktop browsers.
    let has_sheet = Reflect::has(&window().navigator(), &"share".into()) == Ok(true);
    let send = (has_sheet && !is_from_disk())
        .then(|| view! { <Button label=t!(msg::send) primary=true press /> });
    view! {
        <div class="send-link">
            {is_from_disk().then(|| view! { <p class="hint">{t!(msg::from_disk)}</p> })}
            <CopyButton label=t!(msg::link) text=url rows=3 />
            {send}
            <Alert problem />
            <QrCode url />
        </div>
    }
}
