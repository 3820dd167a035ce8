//! A guess belongs to the question as it was asked.
//!
//! Before any edit that could change a question, each answer gets the stamp of its question. From
//! then on it is marked only while the question has that stamp, so no verdict ever changes.

use suckerbet::input::Link;

use super::act::{Act, Edit};
use super::answers::{answer_at, answered_steps, with_answer, without_answer};
use super::ask::{Ask, Form, Verdict};
use super::card::StepCard;
use super::key::{ASKED, HANDS, SAID, VOTES};
use super::record::Guess;
use super::script::Script;
use crate::text::{Language, Text};

/// The stamp of a question that could not be worked out, which therefore never comes back.
const UNKNOWN: &str = "0";

/// The question that a step answers.
#[derive(Clone, PartialEq)]
pub struct Settled {
    pub step: String,
    pub ask: Ask,
    /// `None` if it was skipped.
    pub verdict: Option<Verdict>,
}

impl Settled {
    /// `None` unless the chapter's ending recalls this question.
    pub fn into_guess(self, scene: &str) -> Option<Guess> {
        Some(Guess {
            scene: scene.into(),
            step: self.step,
            is_right: self.verdict.as_ref().is_some_and(|verdict| verdict.is_right),
            truth: self.ask.truth(),
            question: self.ask.recap?,
            guess: self.verdict.map(|verdict| verdict.guess).unwrap_or_default(),
        })
    }
}

impl Script {
    /// The question that the present step, told by `card`, answers.
    pub fn settled(&self, card: &StepCard) -> Option<Settled> {
        match &card.settles {
            Some(step) => self.marked(self.place_of(step)?),
            None => self.marked(self.place.checked_sub(1)?).filter(|it| !it.ask.is_held),
        }
    }

    /// What the reader answered at a place, if that is still the question that they were asked.
    pub fn answer(&self, place: usize) -> Option<&str> {
        answer_at(SAID.text(&self.link), &self.names[place]).filter(|_| self.is_as_asked(place))
    }

    /// `None` if the step asks nothing, or no longer what was answered.
    fn marked(&self, place: usize) -> Option<Settled> {
        let ask = (self.cards)(place)?.ask.filter(|_| self.is_as_asked(place))?;
        let step = self.names[place].clone();
        let verdict = answer_at(SAID.text(&self.link), &step).and_then(|given| ask.mark(given));
        Some(Settled { step, ask, verdict })
    }

    pub(super) fn is_as_asked(&self, place: usize) -> bool {
        let kept = answer_at(ASKED.text(&self.link), &self.names[place]);
        kept.is_none_or(|kept| self.stamp(place).as_deref() == Some(kept))
    }

    /// A few letters that change with the question's words, its choices or its truth.
    pub(super) fn stamp(&self, place: usize) -> Option<String> {
        let StepCard { say, ask, .. } = (self.cards)(place)?;
        let ask = ask?;
        let mut texts = vec![ask.recap.clone().unwrap_or(say), ask.truth()];
        texts.extend(ask.ballot().into_iter().flat_map(|it| [it.value.into(), it.label]));
        if let Form::Number { truth, .. } = &ask.form {
            texts.push(truth.to_string().into());
        }
        let words = Text::dotted(texts).plain_in(Language::default());
        let add = |sum: u64, byte: u8| (sum * 257 + u64::from(byte)) % 16_777_213;
        Some(format!("{:x}", words.bytes().fold(0, add) + 1))
    }

    /// What `act` tells the chapter's ending: the answer that it gives, and the questions whose
    /// answers the reader has seen, and so can no longer guess.
    pub fn guesses_in(&self, act: &Act) -> Vec<Guess> {
        if act.edits.iter().all(|edit| matches!(edit, Edit::Set(..))) {
            return Vec::new();
        }
        let mut settled = Vec::from_iter(self.card().and_then(|card| self.settled(&card)));
        let mut has_seen_end = false;
        for edit in &act.edits {
            match edit {
                Edit::Answer(given) => settled.extend(self.card().and_then(|card| {
                    let ask = card.ask?;
                    Some(Settled { step: self.name().into(), verdict: ask.mark(given), ask })
                })),
                Edit::ShowEnd => has_seen_end = true,
                Edit::Back | Edit::StartAgain => has_seen_end |= self.is_at_end(),
                _ => {}
            }
        }
        if has_seen_end {
            settled.extend((0..self.names.len()).filter_map(|place| self.marked(place)));
        }
        settled.into_iter().filter_map(|settled| settled.into_guess(self.scene)).collect()
    }
}

/// Stamps each answer that has no stamp. `script` is the story before the edit, if it has one.
pub(super) fn stamp_answers(link: &mut Link, script: Option<&Script>) {
    let mut stamps = ASKED.text(link).to_owned();
    for step in [SAID, HANDS, VOTES].into_iter().flat_map(|key| answered_steps(key.text(link))) {
        if answer_at(&stamps, step).is_none() {
            let stamp = script.and_then(|script| script.stamp(script.place_of(step)?));
            stamps = with_answer(&stamps, step, stamp.as_deref().unwrap_or(UNKNOWN));
        }
    }
    link.set(ASKED.name, ASKED.holding(link, &stamps));
}

/// Takes away a step's answer, its hands and votes, and its stamp.
pub(super) fn forget(link: &mut Link, step: &str) {
    for key in [SAID, HANDS, VOTES, ASKED] {
        link.set(key.name, key.holding(link, &without_answer(key.text(link), step)));
    }
}
