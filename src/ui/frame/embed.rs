//! `mode=embed`: a good guest in a course page.

use js_sys::{Array, JSON};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};

use super::menu::SceneTools;
use crate::text::messages::shell as msg;
use crate::text::t;
use crate::ui::browser::{keep_until_cleanup, on_resize};
use crate::ui::reactive::clear_subscribers;
use crate::ui::state::{Address, Mode, Visit};
use crate::ui::widgets::OnScreen;

/// While embedded, tells the host page how tall the app is, and pauses it off screen.
pub fn serve_host_page(address: Address, app: NodeRef<Div>) {
    let OnScreen(on_screen) = expect_context();
    Effect::new(move || {
        on_screen.set(true);
        clear_subscribers(&on_screen);
        let Some(element) = app.get().filter(|_| address.mode() == Mode::Embed) else { return };
        on_resize(
            &element,
            |it| it.get_bounding_client_rect().height().ceil() as u32,
            report_height,
        );
        watch_visibility(&element, on_screen);
    });
}

fn report_height(height: u32) {
    let Ok(Some(host)) = window().parent() else { return };
    // Canvas wants a JSON string, and H5P's resizer an object. A height is no secret, so any
    // origin may have it.
    let for_canvas = format!(r#"{{"subject":"lti.frameResize","height":{height}}}"#);
    let for_h5p = format!(r#"{{"context":"h5p","action":"resize","scrollHeight":{height}}}"#);
    _ = host.post_message(&for_canvas.into(), "*");
    _ = JSON::parse(&for_h5p).and_then(|message| host.post_message(&message, "*"));
}

fn watch_visibility(element: &Element, on_screen: RwSignal<bool>) {
    let callback = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
        on_screen
            .set(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting());
    });
    if let Ok(observer) = IntersectionObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(element);
        keep_until_cleanup((observer, callback), |(observer, _)| observer.disconnect());
    }
}

#[component]
pub fn EmbedFooter(tools: SceneTools) -> impl IntoView {
    let link = Visit::current().link();
    let full_lesson = move || link.get().without("mode").without("text").to_string();
    // A sandbox drops a download or a print without a word, and the page cannot tell.
    let has_files = matches!(link.read_untracked().scene(), "practice" | "teach");
    let warning = (has_files && window().origin() == "null").then(|| t!(msg::sandboxed));
    view! {
        <div class="embed-footer">
            {warning}
            {tools.shortcut()}
            <button type="button" class="text-button" on:click=move |_| tools.about.set(true)>{t!(msg::about_scene)}</button>
            <a class="full-lesson" href=full_lesson target="_blank" rel="noopener">{t!(msg::full_lesson)}</a>
        </div>
    }
}
