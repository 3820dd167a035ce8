use leptos::prelude::*;
use suckerbet::input::Link;

use super::present::start_presenting;
use super::share::Sharing;
use crate::ui::browser::matches_media;
use crate::ui::messages::shell as msg;
use crate::ui::scenes::{Chapter, Entry};
use crate::ui::state::Address;
use crate::ui::text::{Language, Text, t};
use crate::ui::widgets::Icon;

#[component]
pub fn Header(
    /// The scene on screen, if there is one.
    entry: Memo<Option<&'static Entry>>,
) -> impl IntoView {
    let address = Address::of_page();
    let Sharing(sharing) = expect_context();
    let href = move |path: &'static str| move || address.href(Link::to(path));
    let tab = |chapter: Chapter| {
        let is_open =
            move || entry.get().is_some_and(|entry| entry.chapter == chapter).then_some("true");
        let first = chapter.scenes().next();
        first.map(
            |first| view! { <a href=href(first.path) aria-current=is_open>{chapter.name()}</a> },
        )
    };
    let switch_theme = move || {
        let by_system = || matches_media("(prefers-color-scheme: dark)");
        let is_dark = address.setting("theme").map_or_else(by_system, |theme| theme == "dark");
        address.set("theme", Some(if is_dark { "light" } else { "dark" }.into()));
    };
    let other_language = move || Language::current().other().code();
    view! {
        <header class="header">
            <a class="brand" href=href("")>{t!(msg::brand)}</a>
            <nav class="chapters" aria-label=t!(msg::chapters)>{Vec::from(Chapter::ALL.map(tab))}</nav>
            <div class="tools">
                <a class="tool" href=href("contents") title=t!(msg::contents)>
                    {Icon::Contents}
                    <span class="unseen">{t!(msg::contents)}</span>
                </a>
                <Show when=move || entry.get().is_some()>
                    <Tool icon=Icon::Present label=t!(msg::present) worded=true press=move || start_presenting(address) />
                    <Tool icon=Icon::Share label=t!(msg::share) worded=true press=move || sharing.set(true) />
                </Show>
                <Tool icon=Icon::Theme label=t!(msg::theme) press=switch_theme />
                <button type="button" class="tool" lang=other_language
                    on:click=move |_| address.set("lang", Some(other_language().into()))>
                    <span class="tool-word">{t!(msg::other_language)}</span>
                    <span class="tool-code" aria-hidden="true">{other_language}</span>
                </button>
            </div>
        </header>
    }
}

/// A button that is an icon.
#[component]
pub fn Tool(
    icon: Icon,
    label: Text,
    /// Shows the label too, where there is room.
    #[prop(optional)]
    worded: bool,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="tool" title=label.clone() on:click=move |_| press.run(())>
            {icon}
            <span class=if worded { "tool-word" } else { "unseen" }>{label.clone()}</span>
        </button>
    }
}
