use leptos::html;
use leptos::prelude::*;

use super::{Icon, Tool};
use crate::text::messages::shell as msg;
use crate::text::{Text, t};

/// A modal dialog, whose contents exist only while it is open.
#[component]
pub fn Dialog(
    title: Text,
    open: RwSignal<bool>,
    #[prop(optional)] class: &'static str,
    /// Its `data-role` while it is open.
    #[prop(optional)]
    role: Option<&'static str>,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    on_cleanup(move || _ = open.try_set(false));
    // A press on the backdrop is a press on the dialog element itself.
    let dismiss = move |event: web_sys::MouseEvent| {
        if event_target::<web_sys::Element>(&event).tag_name() == "DIALOG" {
            open.set(false);
        }
    };
    view! {
        <dialog node_ref=dialog class=class data-role=move || role.filter(|_| open.get()) aria-label=title.clone()
            on:close=move |_: web_sys::Event| _ = open.try_set(false) on:mousedown=dismiss>
            <div class="dialog-head">
                <h2>{title.clone()}</h2>
                <Tool icon=Icon::Close label=t!(msg::close) press=move || open.set(false) />
            </div>
            {move || open.get().then(|| untrack(|| children()))}
        </dialog>
    }
}
