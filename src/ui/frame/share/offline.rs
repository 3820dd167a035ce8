//! The whole app as one file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MouseEvent};

use crate::text::messages::share as msg;
use crate::text::t;
use crate::ui::browser::{download_blob, root};
use crate::ui::widgets::Alert;

const FILE: &str = "suckerbet.html";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn fetch(address: &str) -> Result<JsValue, JsValue>;

    type Response;
    #[wasm_bindgen(method, getter)]
    fn ok(this: &Response) -> bool;
    #[wasm_bindgen(method, catch)]
    async fn blob(this: &Response) -> Result<JsValue, JsValue>;
}

/// The link to the file, unless this is that file.
#[component]
pub fn OfflineCopy() -> impl IntoView {
    let problem = RwSignal::new(None);
    // A browser's own download goes past the service worker, and so fails with no network.
    let press = move |event: MouseEvent| {
        event.prevent_default();
        spawn_local(async move {
            problem.try_set(save().await.is_none().then(|| t!(msg::not_downloaded)));
        });
    };
    (!root().has_attribute("data-single-file")).then(|| {
        view! {
            <p class="offline"><a href=FILE download on:click=press>{t!(msg::offline)}</a> " " {t!(msg::offline_note)}</p>
            <Alert problem />
        }
    })
}

async fn save() -> Option<()> {
    let response = Some(fetch(FILE).await.ok()?.unchecked_into()).filter(Response::ok)?;
    download_blob(FILE, response.blob().await.ok()?.unchecked_ref::<Blob>()).ok()
}
