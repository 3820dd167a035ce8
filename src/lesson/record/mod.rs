//! What the reader has done, as it is kept on their device.

mod format;
#[cfg(test)]
mod tests;

use suckerbet::input::Link;

use super::handover::handed_on;
use crate::text::{Language, Text};

/// A link from outside starts a state of its own, so that it overwrites no work. This many are kept.
const STATES_PER_SCENE: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// The latest first, which also gives the reader's place in each chapter.
    states: Vec<State>,
    /// The scenes that were followed to their last step.
    finished: Vec<String>,
    guesses: Vec<Guess>,
    /// What the exercises keep, under names of their own choosing.
    homework: Vec<(String, String)>,
    /// The lesson that a teacher is putting together, as a link writes it.
    lesson: String,
}

/// A scene as it was left.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub link: Link,
    /// The words, coin, host and places that it began with.
    pub given: Link,
}

/// A prediction beside its answer. The words are kept as they were shown, in every language, so
/// that a chapter's ending needs none of its scenes.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub scene: String,
    pub step: String,
    pub is_right: bool,
    pub question: Text,
    /// Empty if the question was skipped.
    pub guess: Text,
    pub truth: Text,
}

impl Record {
    /// The latest first.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    pub fn states_of(&self, scene: &str) -> impl Iterator<Item = &State> {
        self.states.iter().filter(move |state| state.link.scene() == scene)
    }

    /// Keeps `state` in place of the one whose link was `before`.
    pub fn keep(&mut self, before: &Link, state: State) {
        self.states.retain(|kept| kept.link != *before && kept.link != state.link);
        let mut count = 1;
        self.states.retain(|kept| {
            let is_same_scene = kept.link.scene() == state.link.scene();
            count += usize::from(is_same_scene);
            !is_same_scene || count <= STATES_PER_SCENE
        });
        self.states.insert(0, state);
    }

    /// Where an onward link leads: to the scene as it was left, unless it was left with other
    /// inputs than are `handed` to it now. Then those win.
    pub fn resumed(&self, handed: Link) -> Link {
        let fits = |state: &&State| {
            let mut inputs = handed_on(&state.link, handed.scene());
            if handed.get("words").is_none() {
                inputs.set("words", None);
            }
            inputs == handed
        };
        let kept = self.states_of(handed.scene()).find(fits).map(|state| state.link.clone());
        kept.unwrap_or(handed)
    }

    /// `link` with the coin of the latest scene in its chapter.
    pub fn with_latest_coin(&self, mut link: Link) -> Link {
        let chapter = |link: &Link| Some(link.scene().split_once('/')?.0.to_owned());
        let latest = self.states.iter().find(|state| chapter(&state.link) == chapter(&link));
        link.set("p", latest.and_then(|state| state.link.get("p")).map(str::to_owned));
        link
    }

    pub fn finish(&mut self, scene: &str) {
        if !self.has_finished(scene) {
            self.finished.push(scene.to_owned());
        }
    }

    pub fn has_finished(&self, scene: &str) -> bool {
        self.finished.iter().any(|finished| finished == scene)
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// The first guess at a step stands. Nor can a question be guessed once it was skipped, since its
    /// answer has been seen, though the same step may ask another.
    pub fn note_guess(&mut self, guess: Guess) {
        let plain = |text: &Text| text.plain_in(Language::default());
        let is_same_step = |kept: &&mut Guess| kept.scene == guess.scene && kept.step == guess.step;
        match self.guesses.iter_mut().find(is_same_step) {
            None => self.guesses.push(guess),
            Some(kept)
                if kept.guess.is_empty() && plain(&kept.question) != plain(&guess.question) =>
            {
                *kept = guess;
            }
            Some(_) => {}
        }
    }

    /// Lets the scenes that were left at these links open from their start again.
    pub fn start_afresh(&mut self, is_among: impl Fn(&Link) -> bool) {
        self.states.retain(|state| !is_among(&state.link));
    }

    /// For a new class, whose ending must not list the last one's guesses.
    pub fn forget_guesses(&mut self) {
        self.guesses.clear();
    }

    pub fn lesson(&self) -> &str {
        &self.lesson
    }

    pub fn keep_lesson(&mut self, lesson: String) {
        self.lesson = lesson;
    }

    pub fn homework(&self, name: &str) -> Option<&str> {
        self.homework.iter().find(|(kept, _)| kept == name).map(|(_, work)| work.as_str())
    }

    pub fn keep_homework(&mut self, name: &str, work: String) {
        self.homework.retain(|(kept, _)| kept != name);
        self.homework.push((name.to_owned(), work));
    }
}
