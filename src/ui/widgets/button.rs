use leptos::prelude::*;
use leptos::task::spawn_local;
use suckerbet::input::Link;

use super::Icon;
use crate::text::messages::common as msg;
use crate::text::{Text, t};
use crate::ui::browser::{Timer, copy};
use crate::ui::state::Address;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<Text>,
    /// What pressing it does.
    #[prop(into)]
    press: Callback<()>,
    /// The one main button of its sheet or page.
    #[prop(optional)]
    primary: bool,
    /// A disabled button keeps the focus, so that the keyboard does not lose its place.
    #[prop(into, optional)]
    disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=if primary { "button primary" } else { "button" }
            aria-disabled=move || disabled.get().to_string()
            on:click=move |_| {
                if !disabled.get_untracked() {
                    press.run(());
                }
            }
            >
            <span inner_html=move || label.read().markup() />
        </button>
    }
}

/// A button that is an icon.
#[component]
pub fn Tool(icon: Icon, label: Text, #[prop(into)] press: Callback<()>) -> impl IntoView {
    view! {
        <button type="button" class="tool" title=label.clone() aria-label=label on:click=move |_| press.run(())>{icon}</button>
    }
}

/// A link to another scene, or to this one with other keys.
#[component]
pub fn SceneLink(
    to: Link,
    label: Text,
    #[prop(default = "button small")] class: &'static str,
) -> impl IntoView {
    let address = Address::of_page();
    view! { <a class=class href=move || address.href(to.clone()) inner_html=move || label.markup() /> }
}

/// Text that can be selected, with a button that copies it where the browser allows.
#[component]
pub fn CopyButton(
    /// Names the text.
    label: Text,
    #[prop(into)] text: Signal<String>,
    #[prop(default = 2)] rows: u32,
) -> impl IntoView {
    let area = NodeRef::<leptos::html::Textarea>::new();
    let outcome = RwSignal::new(Text::default());
    let fade = Timer::new();
    let press = move || {
        let text = text.get_untracked();
        spawn_local(async move {
            if copy(&text).await {
                outcome.try_set(t!(msg::copied));
                fade.start(3000.0, move || _ = outcome.try_set(Text::default()));
            } else if let Some(area) = area.try_get_untracked().flatten() {
                _ = area.focus();
                area.select();
                outcome.set(t!(msg::copy_by_hand));
            }
        });
    };
    view! {
        <div class="copyable">
            <label>
                {label}
                <textarea node_ref=area readonly rows=rows spellcheck="false" prop:value=move || text.get() />
            </label>
            <Button label=t!(msg::copy) press />
            <span role="status" inner_html=move || outcome.read().markup() />
        </div>
    }
}
