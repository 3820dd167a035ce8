//! The parts of a scene's figure, from top to bottom.

use leptos::context::Provider;
use leptos::prelude::*;

use super::Icon;
use super::field::unique_id;
use crate::ui::browser::Timer;
use crate::ui::messages::common as msg;
use crate::ui::text::{Text, t};

/// The row of fields above the stage.
#[component]
pub fn Inputs(children: Children) -> impl IntoView {
    view! { <div class="inputs">{children()}</div> }
}

/// The picture itself. It takes the spare room, and it is what is saved as an SVG.
#[component]
pub fn Stage(#[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    view! { <div class=format!("stage {class}")>{children()}</div> }
}

/// Stands on the stage while the input is bad, so that no stale result looks current.
#[component]
pub fn Waiting() -> impl IntoView {
    view! { <p class="waiting">{t!(msg::waiting)}</p> }
}

/// What has just happened, in words. A screen reader hears it once it has stood still for a
/// moment, so fast play makes no flood.
#[component]
pub fn Caption(
    #[prop(into)] text: Signal<Text>,
    /// For a figure that already shows the same thing to the eye.
    #[prop(optional)]
    unseen: bool,
) -> impl IntoView {
    const QUIET_MILLISECONDS: f64 = 900.0;
    let text = Memo::new(move |_| text.get());
    let (spoken, quiet) = (RwSignal::new(String::new()), Timer::new());
    Effect::new(move |earlier: Option<()>| {
        let words = text.read().plain();
        if earlier.is_some() {
            quiet.start(QUIET_MILLISECONDS, move || spoken.set(words));
        }
    });
    view! {
        <p class=if unseen { "unseen" } else { "caption" }><span inner_html=move || text.read().markup() /></p>
        <p class="unseen" role="status">{move || spoken.get()}</p>
    }
}

/// The row of buttons, which stays in view under a tall figure.
#[component]
pub fn Controls(children: Children) -> impl IntoView {
    view! { <div class="controls">{children()}</div> }
}

#[derive(Clone, Copy)]
struct SettingsOpen(RwSignal<bool>);

/// Opens the settings around the caller, if there are any, whenever `needed` turns true.
pub(super) fn reveal_settings(needed: Signal<bool>) {
    if let Some(SettingsOpen(open)) = use_context() {
        Effect::new(move || {
            if needed.get() {
                open.set(true);
            }
        });
    }
}

/// The scene's one disclosure, for what is rarely used. It goes last in the [`Controls`].
#[component]
pub fn Settings(children: Children) -> impl IntoView {
    let (open, id) = (RwSignal::new(false), unique_id());
    view! {
        <button type="button" class="button settings-button" aria-controls=id.clone()
            aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open = !*open)>
            {Icon::Settings}
            {t!(msg::settings)}
        </button>
        <div class="settings" id=id.clone() hidden=move || !open.get()>
            <Provider value=SettingsOpen(open)>{children()}</Provider>
        </div>
    }
}
