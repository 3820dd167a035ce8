//! A document in tagged sections: a plan, or the credits.

use suckerbet::input::{Link, read_count};

use crate::ui::browser::Timer;
use crate::ui::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Section {
    /// Its minutes, or its number.
    pub tag: Text,
    pub title: Text,
    pub body: Text,
    /// What it speaks of, and the words on the link to that.
    pub link: Option<(Link, Text)>,
}

#[component]
pub fn Sections(#[prop(into)] sections: Signal<Vec<Section>>) -> impl IntoView {
    let visit = Visit::current();
    let named = Memo::new(move |_| {
        let last = sections.read().len().checked_sub(1)?;
        named_place(visit.link().read().get("step")?).map(|place| place.min(last))
    });
    // After the heading has had its turn to scroll. A course page is never moved.
    Timer::new().start(100.0, move || {
        let current = document().query_selector(".sections > .current").ok().flatten();
        if let Some(current) = current.filter(|_| untrack(|| visit.mode()) != Mode::Embed) {
            current.scroll_into_view();
        }
    });
    let section = move |(place, Section { tag, title, body, link }): (usize, Section)| {
        view! {
            <section class:current=move || named.get() == Some(place)>
                <span class="tag">{tag}</span>
                <h2>{title}</h2>
                {link.map(|(to, label)| view! { <SceneLink to label class="text-button" /> })}
                <Notes notes=body />
            </section>
        }
    };
    view! { <div class="sections">{move || sections.get().into_iter().enumerate().map(section).collect_view()}</div> }
}

/// A link's `step` names a section, counted from 0.
fn named_place(step: &str) -> Option<usize> {
    if step.trim().eq_ignore_ascii_case("last") {
        return Some(usize::MAX);
    }
    read_count(step, 1..=u64::MAX).ok().map(|place| place.try_into().unwrap_or(usize::MAX))
}

#[component]
pub fn Notes(notes: Text) -> impl IntoView {
    let notes = Text::paragraphs([notes]);
    view! { <div class="notes" inner_html=move || notes.markup() /> }
}
