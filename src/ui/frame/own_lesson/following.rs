use leptos::prelude::*;
use suckerbet::input::Link;

use super::read_lesson;
use crate::lesson::own_lesson::{LESSON, MAX_QUESTION, OwnLesson};
use crate::lesson::record::Record;
use crate::text::messages::teach as msg;
use crate::text::t;
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Visit};
use crate::ui::widgets::SceneLink;

/// The teacher's lesson that a link is a part of.
#[derive(Clone)]
pub struct Following {
    lesson: OwnLesson,
    pub place: usize,
}

impl Following {
    pub fn of(link: &Link) -> Option<Self> {
        let (lesson, _) = read_lesson(link.get(LESSON)?);
        Some(Self { place: lesson.place_of(link)?, lesson })
    }

    pub fn scenes(&self) -> Vec<&'static Entry> {
        self.lesson.parts.iter().filter_map(|part| Entry::find(part.link.scene())).collect()
    }

    /// A part as the reader left it, if they have been there.
    pub fn as_left(&self, place: usize, record: &Record) -> Option<Link> {
        let mut links = record.states().iter().map(|state| &state.link);
        links.find(|link| self.lesson.place_left(link) == Some(place)).cloned()
    }

    pub fn initial_link(&self, place: usize) -> Option<Link> {
        self.lesson.link_to(place)
    }
}

/// What the teacher asks about this scene.
#[component]
pub fn TeachersQuestion() -> impl IntoView {
    let visit = Visit::current();
    let link = visit.link().get_untracked();
    if link.get(LESSON).is_some_and(|text| !read_lesson(text).1) {
        visit.add_notice(Signal::stored(Some(t!(msg::lesson_cut))));
    }
    let Following { lesson, place } = Following::of(&link)?;
    let question =
        String::from_iter(lesson.parts[place].question.trim().chars().take(MAX_QUESTION));
    (!question.is_empty()).then(|| {
        view! { <p class="teachers-question"><span class="label">{t!(msg::teacher_asks)} " "</span>{question}</p> }
    })
}

/// For a reader who has wandered out of a teacher's lesson.
#[component]
pub fn BackToLesson() -> impl IntoView {
    let link = Visit::current().link().get_untracked();
    let (lesson, _) = read_lesson(link.get(LESSON)?);
    let address = Address::of_page();
    if lesson.place_of(&link).is_some() || untrack(|| address.way_back()).is_some() {
        return None;
    }
    let record = address.memory().read();
    let mut links = record.states().iter().map(|state| &state.link);
    let to = links.find(|link| lesson.place_left(link).is_some()).cloned().or(lesson.link_to(0))?;
    Some(view! { <SceneLink to label=t!(msg::back_to_lesson) class="chip offer" /> })
}
