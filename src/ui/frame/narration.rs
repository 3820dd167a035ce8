use leptos::prelude::*;

use super::asking::{self, Controls};
use crate::lesson::story::Story;
use crate::text::Text;
use crate::ui::state::{Carried, Live, Steps};

/// What a scene's frame needs of its story.
#[derive(Clone, Copy)]
pub struct Narration {
    pub steps: Steps,
    pub problem: Signal<Option<Text>>,
    pub summary: Signal<Text>,
    pub carried: Carried,
    pub controls: Controls,
}

impl<S: Story> From<Live<S>> for Narration {
    fn from(live: Live<S>) -> Self {
        let summary = move || live.at().map(|(story, step)| story.summary(step));
        Self {
            steps: live.steps(),
            problem: Signal::derive(move || live.problem()),
            summary: Memo::new(move |_| summary().unwrap_or_default()).into(),
            carried: Callback::new(move |()| {
                live.story().map(|it| it.carried()).unwrap_or_default()
            }),
            controls: if S::ASKS_FOR_NUMBERS { asking::any } else { asking::choices_only },
        }
    }
}
