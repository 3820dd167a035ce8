//! The ways to hand a set out: a link, a frame for a course page, and a file for Moodle.

use suckerbet::input::Link;
use suckerbet::math::practice::Assignment;

use super::gift;
use crate::ui::browser::download;
use crate::lesson::messages::{share, teach as msg};
use crate::ui::practice::setup::Setup;
use crate::ui::prelude::*;
use crate::ui::shell::{absolute, frame_snippet};

/// A set of exercises, and how many variants of it go on paper or into Moodle.
#[derive(Clone, Copy)]
pub struct Class {
    pub setup: Setup,
    pub variants: Reading<u64>,
}

impl Class {
    pub fn get(self) -> Option<(Assignment, u32)> {
        Some((self.setup.assignment.get()?, self.variants.get().ok()? as u32))
    }

    fn link(self) -> Link {
        self.setup.assignment.read().as_ref().map(student_link).unwrap_or_default()
    }
}

pub fn student_link(assignment: &Assignment) -> Link {
    assignment.link().with("homework", "on").with("lang", Language::current().code())
}

#[component]
pub fn HomeworkLinks(class: Class) -> impl IntoView {
    let snippet = move || frame_snippet(class.link(), &t!(msg::homework));
    view! {
        <Show when=move || class.get().is_some() fallback=Waiting>
            <div class="handouts">
                <CopyButton label=t!(msg::student_link) text=move || absolute(&class.link()) />
                <CopyButton label=t!(share::snippet) text=snippet />
            </div>
        </Show>
    }
}

#[component]
pub fn HomeworkButtons(class: Class) -> impl IntoView {
    let address = Address::of_page();
    let problem = RwSignal::new(None);
    let disabled = Signal::derive(move || class.get().is_none());
    let save = move || {
        let Some((assignment, variants)) = class.get() else { return };
        let questions = gift::export(&assignment, variants);
        let saved = download("suckerbet-homework.gift.txt", "text/plain;charset=utf-8", &questions);
        problem.set(saved.err().map(|_| t!(share::not_saved)));
    };
    let project = move || address.go(class.link().without("homework").with("mode", "present"));
    view! {
        <Button primary=true label=t!(msg::try_it) press=move || address.go(class.link()) disabled />
        <Button label=t!(msg::gift) press=save disabled />
        <Button label=t!(msg::project) press=project disabled />
        <Alert problem />
    }
}
