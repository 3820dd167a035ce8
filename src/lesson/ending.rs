//! How every chapter ends: the reader's guesses beside the answers, what to remember, and the ways on.

use super::penney::voice::{Mood, Voice};
use super::prelude::*;
use super::record::Guess;
use crate::text::messages::ending as msg;
use crate::text::messages::penney::dare;

pub const PENNEY: usize = 0;
pub const MONTY: usize = 1;
pub const BRIDGE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Guesses,
    Lessons,
    Onward,
    Dare,
}

pub struct Ending<const CHAPTER: usize> {
    pub guesses: Vec<Guess>,
    voice: Voice,
}

impl<const CHAPTER: usize> Story for Ending<CHAPTER> {
    type Step = Step;

    const PATH: &str = ["penney/end", "monty/end", "bridge/end"][CHAPTER];
    const KEYS: &[Key] = &[];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let is_own = |guess: &&Guess| guess.scene.starts_with(Self::PATH.trim_end_matches("end"));
        Ok(Self {
            voice: Voice::alone(link),
            guesses: link.guesses().iter().filter(is_own).cloned().collect(),
        })
    }

    fn steps(&self) -> Vec<Step> {
        let guesses = (!self.guesses.is_empty()).then_some(Step::Guesses);
        let dare = (CHAPTER == PENNEY).then_some(Step::Dare);
        guesses.into_iter().chain([Step::Lessons, Step::Onward]).chain(dare).collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        let answered = self.guesses.iter().filter(|it| !it.guess.is_empty()).count();
        let right = self.guesses.iter().filter(|it| it.is_right).count();
        Some(match step {
            Step::Guesses => say(match answered {
                0 => t!(msg::none_answered),
                _ if right == answered => t!(msg::all_right),
                _ => t!(msg::some_right, right, answered),
            })
            .onward(t!(msg::to_lessons)),
            Step::Lessons if CHAPTER == PENNEY => say(t!(dare::elsewhere)).onward(t!(msg::to_ways)),
            Step::Onward if CHAPTER == PENNEY => say(t!(msg::ways)).onward(t!(dare::to_dare)),
            Step::Dare => self.voice.state(Mood::Winking, t!(dare::be_the_fox)),
            Step::Lessons => say(t!(msg::lessons)).onward(t!(msg::to_ways)),
            Step::Onward => say(t!(msg::ways)),
        })
    }
}
