use leptos::prelude::*;
use suckerbet::input::Link;

use super::KeptLesson;
use crate::lesson::own_lesson::Part;
use crate::text::messages::teach as msg;
use crate::text::{Text, t};
use crate::ui::scenes::{Chapter, Entry};
use crate::ui::state::{Address, Visit};
use crate::ui::widgets::{Icon, SceneLink};

/// Puts the scene, as it is set up, into the teacher's lesson: at its end, or in place of the same
/// scene there.
#[component]
pub fn AddToLesson(entry: &'static Entry, visit: Visit) -> impl IntoView {
    let kept = KeptLesson::of(Address::of_page());
    let outcome = RwSignal::new(None::<Text>);
    let put = move |place: Option<usize>| {
        if outcome.read_untracked().is_some() {
            return;
        }
        // The bare address and a chapter's name open scenes too, so the path is spelled out.
        let shown = untrack(|| visit.link_from_start());
        let own = shown.pairs().fold(Link::to(entry.path), |own, (key, it)| own.with(key, it));
        let part = Part::new(&own);
        let mut lesson = kept.get();
        let place = place.filter(|&place| place < lesson.parts.len());
        let number = place.unwrap_or(lesson.parts.len()) + 1;
        match place {
            Some(place) => {
                let takes_words = lesson.parts[place].takes_words();
                lesson.parts[place].link = part.link;
                lesson.parts[place].set_takes_words(takes_words);
            }
            None => lesson.parts.push(part),
        }
        if lesson.excess().is_some() {
            return outcome.set(Some(t!(msg::lesson_full)));
        }
        kept.set(&lesson);
        outcome.set(Some(t!(msg::added, number)));
    };
    let item = move |label: Text, place: Option<usize>| {
        view! {
            <button type="button" class="menu-item" aria-disabled=move || outcome.read().is_some().to_string()
                on:click=move |_| put(place)>{Icon::Add} {label}</button>
        }
    };
    let replace = |(place, part): (usize, Part)| {
        let label = t!(msg::replace_part, number = place + 1);
        (part.link.scene() == entry.path).then(|| item(label, Some(place)))
    };
    let told = move |words: Text| {
        let to = Link::to("teach").with("show", "lesson");
        view! { {words} " " <SceneLink to label=t!(msg::open_my_lesson) class="" /> }
    };
    (entry.chapter != Chapter::Teach).then(|| {
        view! {
            {item(t!(msg::add_to_lesson), None)}
            {kept.get().parts.into_iter().enumerate().filter_map(replace).collect_view()}
            <p class="added" role="status">{move || outcome.get().map(told)}</p>
        }
    })
}
