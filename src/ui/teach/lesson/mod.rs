//! "My lesson": the scenes that a teacher has gathered, in their order and with their questions.

mod draft;
mod row;

pub use draft::Draft;
use suckerbet::input::Link;

use super::handout::Handout;
use super::plans::PlanStarts;
use super::site::Site;
use crate::lesson::own_lesson::{Fault, OwnLesson, Part};
use crate::text::messages::{common, teach as msg};
use crate::ui::prelude::*;
use crate::ui::scenes::{Chapter, Entry};
use row::{Row, focus_soon};

#[component]
pub fn MyLesson(draft: Draft, site: Site) -> impl IntoView {
    let lesson = draft.lesson();
    let count = Memo::new(move |_| lesson.read().parts.len());
    let problem = Memo::new(move |_| {
        lesson.read().fault().map(|fault| match fault {
            Fault::LongQuestion(place) => t!(msg::shorten_question, number = place + 1),
            Fault::TooLong(excess) => t!(msg::lesson_too_long, excess),
        })
    });
    let removed = RwSignal::new(Vec::<(usize, Part)>::new());
    let remove = move |place: usize| {
        draft.edit(|lesson| {
            if place < lesson.parts.len() {
                removed.write().push((place, lesson.parts.remove(place)));
            }
        });
        focus_soon(".teach .restore".into());
    };
    let restore = move |_| {
        let Some((place, part)) = removed.write().pop() else { return };
        draft.edit(|lesson| lesson.parts.insert(place.min(lesson.parts.len()), part));
    };
    let link = move || lesson.read().link_to(0).unwrap_or_default();
    let is_ready = move || count.get() > 0 && problem.read().is_none();
    let keeping = move || match draft.is_stored() {
        true => t!(msg::draft_is_kept),
        false => t!(msg::draft_not_kept),
    };
    view! {
        <OtherLesson draft />
        <div class="spread">
            <div>
                <h2 class="on-paper">{t!(msg::my_lesson)}</h2>
                <ol class="parts">
                    <For each=move || 0..count.get() key=|place| *place
                        children=move |place| view! { <Row draft place remove /> } />
                </ol>
                <Show when=move || count.get() == 0><Empty draft /></Show>
                <div class="row on-screen">
                    <ScenePicker draft />
                    <Show when=move || !removed.read().is_empty()>
                        <button type="button" class="chip offer restore" on:click=restore>{Icon::Undo} {t!(common::undo)}</button>
                    </Show>
                </div>
            </div>
            <div class="panel" hidden=move || count.get() == 0>
                <Alert problem />
                <Show when=is_ready><Handout link title=t!(msg::a_lesson) site /></Show>
                <p class="hint">{t!(msg::changing_example)} " " {keeping}</p>
            </div>
        </div>
    }
}

#[component]
fn Empty(draft: Draft) -> impl IntoView {
    view! {
        <div class="no-parts">
            <div class="notes" inner_html=move || t!(msg::how_to_gather).markup() />
            <PlanStarts adopt=move |lesson: OwnLesson| draft.begin_with(lesson) />
        </div>
    }
}

/// Nothing overwrites the device's lesson unasked.
#[component]
fn OtherLesson(draft: Draft) -> impl IntoView {
    let scenes = Memo::new(move |_| draft.other().map(|other| other.parts.len()));
    move || {
        scenes.get().map(|scenes| {
            view! {
                <div class="caution" role="status">
                    <p>{t!(msg::other_lesson, scenes)}</p>
                    <div class="row">
                        <Button label=t!(msg::keep_this) press=move || draft.keep() />
                        <Button label=t!(msg::open_kept) press=move || draft.return_to_kept() />
                    </div>
                </div>
            }
        })
    }
}

/// Adds any scene, with its default inputs.
#[component]
fn ScenePicker(draft: Draft) -> impl IntoView {
    let open = RwSignal::new(false);
    let choice = move |entry: &'static Entry| {
        let add = move |_| {
            draft.edit(|lesson| lesson.parts.push(Part::new(&Link::to(entry.path))));
            open.set(false);
        };
        view! { <button type="button" class="menu-item" on:click=add>{(entry.title)()}</button> }
    };
    let chapter = move |chapter: Chapter| {
        (chapter != Chapter::Teach).then(|| {
            view! { <section><h3>{chapter.name()}</h3>{chapter.scenes().map(choice).collect_view()}</section> }
        })
    };
    view! {
        <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>
            {Icon::Add} {t!(msg::add_scene)}
        </button>
        <Dialog title=t!(msg::add_scene) open>
            <div class="dialog-body scene-picker">{Vec::from(Chapter::ALL.map(chapter))}</div>
        </Dialog>
    }
}
