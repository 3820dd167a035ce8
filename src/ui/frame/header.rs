use leptos::prelude::*;
use suckerbet::input::Link;

use super::menu::{Menu, SceneTools, language_buttons, switch_theme};
use super::present::start_presenting;
use crate::text::messages::shell as msg;
use crate::text::t;
use crate::ui::scenes::{Chapter, Entry};
use crate::ui::state::Address;
use crate::ui::widgets::{Icon, Tool};

#[component]
pub fn Header(
    /// The scene on screen, if there is one.
    #[prop(optional)]
    entry: Option<&'static Entry>,
    #[prop(optional)] tools: Option<SceneTools>,
) -> impl IntoView {
    let address = Address::of_page();
    let menu = RwSignal::new(false);
    let href = move |path: &'static str| move || address.href(Link::to(path));
    let record = address.memory().read();
    let tab = |chapter: Chapter| {
        let is_open = entry.is_some_and(|entry| entry.chapter == chapter).then_some("true");
        let place = chapter.place_in(&record)?;
        Some(
            view! { <a href=href(place.path) aria-current=is_open>{chapter.name()}</a> }.into_any(),
        )
    };
    let for_scene = |tools: SceneTools| {
        view! {
            {tools.shortcut()}
            <Tool icon=Icon::Present label=t!(msg::present) press=move || start_presenting(address) />
            <Tool icon=Icon::Share label=t!(msg::share) press=move || tools.sharing.set(true) />
        }
    };
    view! {
        <header class="header">
            <a class="brand" href=href("contents")>{t!(msg::brand)}</a>
            <nav class="chapters" aria-label=t!(msg::chapters)>{Chapter::ALL.into_iter().filter_map(tab).collect_view()}</nav>
            <div class="tools wide">
                {tools.map(for_scene)}
                <Tool icon=Icon::Theme label=t!(msg::theme) press=move || switch_theme(address) />
                {language_buttons(address, "tool")}
            </div>
            <div class="tools narrow">
                {tools.map(|tools| view! { <Tool icon=Icon::Help label=t!(msg::about_scene) press=move || tools.about.set(true) /> })}
            </div>
            <Tool icon=Icon::Menu label=t!(msg::menu) press=move || menu.set(true) />
            <Menu open=menu tools />
        </header>
    }
}
