//! Choosing the first and the last step of a part, in the scene itself, where they can be seen.

use leptos::prelude::*;

use super::KeptLesson;
use crate::lesson::own_lesson::{Part, TRIM};
use crate::text::messages::teach as msg;
use crate::text::t;
use crate::ui::part::{fetched, loader};
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Steps};
use crate::ui::widgets::Button;

#[derive(Clone, Copy)]
struct Trimming {
    /// The part's place in the lesson.
    place: usize,
    steps: Steps,
}

/// Shows only to a teacher who came from their lesson for this.
#[component]
pub fn StepPicker(steps: Steps) -> impl IntoView {
    let place = untrack(|| Address::of_page().way_back())?.get(TRIM)?.parse().ok()?;
    provide_context(Trimming { place, steps });
    Some(fetched(loader!(step_picker, buttons, extras)))
}

fn buttons() -> AnyView {
    let Trimming { place, steps } = expect_context();
    let entry: &'static Entry = expect_context();
    let kept = KeptLesson::of(Address::of_page());
    let part = kept.get().parts.into_iter().nth(place);
    let Some(part) = part.filter(|part| part.link.scene() == entry.path) else {
        return ().into_any();
    };
    let part = RwSignal::new(part);
    let mark = move |change: fn(&mut Part, &[String], usize)| {
        let mut lesson = kept.get();
        if let Some((own, script)) = lesson.parts.get_mut(place).zip(untrack(|| steps.script())) {
            change(own, &script.names, script.place);
            part.set(own.clone());
            kept.set(&lesson);
        }
    };
    let chosen = move || {
        let script = steps.script()?;
        let (first, last) = part.read().steps(&script.names).into_inner();
        Some(t!(msg::steps_chosen, here = script.place + 1, first = first + 1, last = last + 1))
    };
    view! {
        <div class="step-picker">
            <p role="status">{chosen}</p>
            <Button label=t!(msg::start_here) press=move || mark(Part::start_at) />
            <Button label=t!(msg::end_here) press=move || mark(Part::end_at) />
        </div>
    }
    .into_any()
}
