//! How every chapter ends: the reader's guesses beside the answers, what to remember, and the ways on.

use super::prelude::*;
use super::record::Guess;
use crate::text::messages::ending as msg;

pub const PENNEY: usize = 0;
pub const MONTY: usize = 1;
pub const BRIDGE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Guesses,
    Lessons,
    Onward,
}

pub struct Ending<const CHAPTER: usize> {
    pub guesses: Vec<Guess>,
}

impl<const CHAPTER: usize> Story for Ending<CHAPTER> {
    type Step = Step;

    const PATH: &str = ["penney/end", "monty/end", "bridge/end"][CHAPTER];
    const KEYS: &[Key] = &[];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let is_own = |guess: &&Guess| guess.scene.starts_with(Self::PATH.trim_end_matches("end"));
        Ok(Self { guesses: link.guesses().iter().filter(is_own).cloned().collect() })
    }

    fn steps(&self) -> Vec<Step> {
        [Step::Guesses, Step::Lessons, Step::Onward][usize::from(self.guesses.is_empty())..]
            .to_vec()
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
            Step::Lessons => say(t!(msg::lessons)).onward(t!(msg::to_ways)),
            Step::Onward => say(t!(msg::ways)),
        })
    }
}
