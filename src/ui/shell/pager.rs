//! Where a scene stands in its chapter, and the way on.

use leptos::prelude::*;
use suckerbet::input::Link;

use crate::ui::messages::{common, shell as msg};
use crate::ui::scenes::{Entry, Track};
use crate::ui::state::Address;
use crate::ui::text::{Text, t};
use crate::ui::widgets::SceneLink;

#[component]
pub fn Progress(entry: &'static Entry) -> impl IntoView {
    let address = Address::of_page();
    let scenes: Vec<_> = entry.chapter.scenes().collect();
    let here = scenes.iter().position(|&other| other == entry).unwrap_or(0);
    let pip = |(index, other): (usize, &&'static Entry)| {
        let (path, title) = (other.path, (other.title)());
        view! {
            <a class=if index <= here { "pip reached" } else { "pip" } href=move || address.href(Link::to(path))
                title=title.clone() aria-label=title aria-current=(index == here).then_some("page") />
        }
    };
    let place = t!(common::position, here = here + 1, total = scenes.len());
    let track =
        if entry.track == Track::Further { t!(msg::going_further) } else { Text::default() };
    (scenes.len() > 1).then(|| {
        view! {
            <nav class="progress" aria-label=entry.chapter.name()>
                {scenes.iter().enumerate().map(pip).collect_view()}
                <span class="place">{Text::join([place, track], " · ")}</span>
            </nav>
        }
    })
}

#[component]
pub fn Pager(entry: &'static Entry) -> impl IntoView {
    let address = Address::of_page();
    let link = move |other: &'static Entry, class| {
        let label =
            if other.chapter == entry.chapter { (other.short)() } else { other.chapter.name() };
        view! { <SceneLink to=Link::to(other.path) label class /> }
    };
    let links = move || {
        let [before, after] = entry.neighbours(address.setting("plan").as_deref());
        (before.map(|other| link(other, "previous")), after.map(|other| link(other, "next")))
    };
    view! { <nav class="pager" aria-label=t!(msg::neighbours)>{links}</nav> }
}

/// The link back from a detour, in every mode.
#[component]
pub fn WayBack() -> impl IntoView {
    let address = Address::of_page();
    move || {
        let to = address.way_back()?;
        let label =
            if to.scene() == "practice" { t!(msg::back_to_answers) } else { t!(msg::back_home) };
        Some(view! { <SceneLink to label class="previous way-back" /> })
    }
}
