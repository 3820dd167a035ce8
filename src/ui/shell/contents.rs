//! The list of scenes, which also answers a link that names none.

use leptos::prelude::*;
use suckerbet::input::Link;

use crate::lesson::messages::shell as msg;
use crate::lesson::text::t;
use crate::ui::frame::{Header, Heading, OfflineCopy};
use crate::ui::scenes::{Chapter, Track};
use crate::ui::state::Address;
use crate::ui::widgets::{Alert, SceneLink};

#[component]
pub fn Contents() -> impl IntoView {
    let address = Address::of_page();
    let asked = address.link().read_untracked().scene().chars().take(60).collect::<String>();
    let problem = if untrack(|| address.is_too_long()) {
        Some(t!(msg::link_too_long, limit = Link::MAX_CHARACTERS))
    } else {
        (asked != "contents").then(|| t!(msg::unknown_link, asked))
    };
    view! {
        <Header />
        <main class="contents">
            <Heading title=t!(msg::contents) />
            <Alert problem />
            <p class="prose">{t!(msg::about)}</p>
            <div class="chapter-list">{Vec::from(Chapter::ALL.map(chapter))}</div>
            <OfflineCopy />
        </main>
    }
}

fn chapter(chapter: Chapter) -> AnyView {
    let list = |further: bool| {
        let entries = chapter.scenes().filter(|entry| (entry.track == Track::Further) == further);
        let items = entries.map(|entry| view! { <li><SceneLink to=Link::to(entry.path) label=(entry.title)() class="" /></li> });
        view! { <ul>{items.collect_view()}</ul> }
    };
    let goes_further = chapter.scenes().any(|entry| entry.track == Track::Further);
    view! {
        <section>
            <h2>{chapter.name()}</h2>
            {list(false)}
            {goes_further.then(|| view! { <h3>{t!(msg::going_further)}</h3> {list(true)} })}
        </section>
    }
    .into_any()
}
