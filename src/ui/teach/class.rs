//! The set of exercises that the homework and the worksheets share.

use suckerbet::input::Link;
use suckerbet::math::practice::{Edition, Set};

use crate::text::messages::teach as msg;
use crate::ui::practice::setup::{Setup, SetupFields};
use crate::ui::prelude::*;

const MAX_VARIANTS: u64 = 30;

/// A set, and how many variants of it go on paper or into a quiz.
#[derive(Clone, Copy)]
pub struct Class {
    setup: Setup,
    edition: Param,
    variants_key: Param,
    variants: Reading<u64>,
}

impl Class {
    pub fn new() -> Self {
        let variants_key = Param::new("variants", "4");
        let variants = variants_key.count(1..=MAX_VARIANTS);
        Self { setup: Setup::new(), edition: Param::new("edition", "1"), variants_key, variants }
    }

    /// `None` while a key is bad.
    pub fn set(self) -> Option<Set> {
        self.setup.set.get()
    }

    pub fn variants(self) -> Option<u32> {
        self.variants.get().ok().map(|count| count as u32)
    }

    pub fn use_latest_edition(self) {
        self.edition.set(Edition::LATEST);
    }
}

pub fn student_link(set: &Set) -> Link {
    set.link().with("homework", "on")
}

#[component]
pub fn SetFields(class: Class) -> impl IntoView {
    let is_older = move || class.set().is_some_and(|set| set.edition() < Edition::LATEST);
    view! {
        <SetupFields setup=class.setup />
        <Show when=is_older>
            <p class="hint">
                {t!(msg::older_edition)} " "
                <button type="button" class="text-button" on:click=move |_| class.use_latest_edition()>{t!(msg::use_latest)}</button>
            </p>
        </Show>
    }
}

#[component]
pub fn VariantsField(class: Class) -> impl IntoView {
    view! { <CountField label=t!(msg::variants) param=class.variants_key reading=class.variants /> }
}
