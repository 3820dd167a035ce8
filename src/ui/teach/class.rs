//! The set of exercises that the homework and the worksheets share.

use suckerbet::input::Link;
use suckerbet::math::practice::{Edition, Set};

use crate::homework::setup::{read_set, use_latest_edition};
use crate::lesson::teach::{VARIANTS, read_variants};
use crate::text::messages::teach as msg;
use crate::ui::practice::setup::SetupFields;
use crate::ui::prelude::*;

/// A set, and how many variants of it go on paper or into a quiz.
#[derive(Clone, Copy)]
pub struct Class {
    set: Memo<Option<Set>>,
    variants: Reading<u64>,
}

impl Class {
    pub fn new() -> Self {
        Self { set: reading(|link| read_set(link).ok()), variants: reading(read_variants) }
    }

    /// `None` while a key is bad.
    pub fn set(self) -> Option<Set> {
        self.set.get()
    }

    pub fn variants(self) -> Option<u32> {
        self.variants.get().ok().map(|count| count as u32)
    }
}

pub fn student_link(set: &Set) -> Link {
    set.link().with("homework", "on")
}

#[component]
pub fn SetFields(class: Class) -> impl IntoView {
    let visit = Visit::current();
    let is_older = move || class.set().is_some_and(|set| set.edition() < Edition::LATEST);
    view! {
        <SetupFields />
        <Show when=is_older>
            <p class="hint">
                {t!(msg::older_edition)} " "
                <button type="button" class="text-button" on:click=move |_| visit.run(use_latest_edition())>{t!(msg::use_latest)}</button>
            </p>
        </Show>
    }
}

#[component]
pub fn VariantsField(class: Class) -> impl IntoView {
    view! { <CountField label=t!(msg::variants) param=VARIANTS reading=class.variants /> }
}
