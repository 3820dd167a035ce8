//! A teacher's own lesson, as every scene meets it: adding to it, and following it.

mod add;
mod following;
mod trim;

pub use add::AddToLesson;
pub use following::{BackToLesson, Following, TeachersQuestion};
use leptos::prelude::*;
pub use trim::StepPicker;

use crate::lesson::own_lesson::OwnLesson;
use crate::ui::scenes::SCENES;
use crate::ui::state::{Address, Memory, Mode};

/// The parts that can be read, and whether that is all of them.
pub fn read_lesson(text: &str) -> (OwnLesson, bool) {
    OwnLesson::read(text, |scene| SCENES.iter().any(|entry| entry.path == scene))
}

/// Where the lesson that is being put together is kept.
#[derive(Clone, Copy)]
pub struct KeptLesson(Memory);

impl KeptLesson {
    /// It is the device's on the projector too, unlike what is played there.
    pub fn of(address: Address) -> Self {
        let is_embedded = untrack(|| address.mode()) == Mode::Embed;
        Self(if is_embedded { Memory::Page } else { Memory::Device })
    }

    pub fn get(self) -> OwnLesson {
        read_lesson(self.0.read().lesson()).0
    }

    pub fn set(self, lesson: &OwnLesson) {
        self.0.change(|record| record.keep_lesson(lesson.to_string()));
    }
}
