use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDialogElement, HtmlElement, IntersectionObserver, IntersectionObserverEntry};

use super::{Icon, Tool};
use crate::text::messages::shell as msg;
use crate::text::{Text, t};
use crate::ui::browser::{keep_until_cleanup, root};
use crate::ui::reactive::optional;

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
        Some(dialog) if open.get() => show(dialog),
        Some(dialog) => dialog.close(),
        None => {}
    });
    on_cleanup(move || _ = open.try_set(false));
    // A press on the backdrop is a press on the dialog element itself.
    let dismiss = move |event: web_sys::MouseEvent| {
        if event.target() == dialog.get_untracked().map(Into::into) {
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
            {optional(move || open.get().then(|| untrack(|| children())))}
        </dialog>
    }
}

/// A frame may be taller than the screen, or partly scrolled away, so there a dialog first asks
/// which part of the page is in sight.
fn show(dialog: HtmlDialogElement) {
    if window().parent().ok().flatten().is_none_or(|parent| parent == window()) {
        _ = dialog.show_modal();
        return;
    }
    let place = move |entries: Vec<IntersectionObserverEntry>, observer: IntersectionObserver| {
        observer.disconnect();
        if let Some(seen) = entries.last().map(|entry| entry.intersection_rect()) {
            for (name, pixels) in [("--seen-top", seen.top()), ("--seen-height", seen.height())] {
                _ = HtmlElement::style(&dialog).set_property(name, &format!("{pixels}px"));
            }
        }
        _ = dialog.show_modal();
    };
    let callback = Closure::<dyn Fn(_, _)>::new(place);
    if let Ok(observer) = IntersectionObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(&root());
        keep_until_cleanup((observer, callback), |(observer, _)| observer.disconnect());
    }
}
