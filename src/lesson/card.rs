//! One step of a scene, as its card tells it.

use super::act::Act;
use super::ask::Ask;
pub use super::story::Step;
use crate::text::Text;

/// What a step says, what it asks, and its buttons. Begin with [`say`].
#[derive(Clone, Default, PartialEq)]
pub struct StepCard {
    pub say: Text,
    /// The face, as SVG, of whoever says it.
    pub speaker: Option<&'static str>,
    pub ask: Option<Ask>,
    /// The big button's label. By default it is "Next", "Skip", or the next scene's name.
    pub onward: Option<Text>,
    /// What the big button and the clicker do in place of moving on.
    pub act: Option<Act>,
    /// Plain buttons beside the big one. A phone has room for one, or two short ones.
    pub asides: Vec<(Text, Act)>,
    /// The name of the step whose prediction this one marks.
    pub settles: Option<String>,
    /// Whether the reader has begun this step's task. A verdict would then seem to be about that.
    pub is_underway: bool,
}

/// A step of one or two sentences.
pub fn say(say: Text) -> StepCard {
    StepCard { say, ..StepCard::default() }
}

impl StepCard {
    pub fn spoken_by(self, face: &'static str) -> Self {
        Self { speaker: Some(face), ..self }
    }

    /// An answer moves on to the next step, which opens with the verdict.
    pub fn asking(self, ask: Ask) -> Self {
        Self { ask: Some(ask), ..self }
    }

    pub fn onward(self, label: Text) -> Self {
        Self { onward: Some(label), ..self }
    }

    /// The big button plays within this step. The step must come to tell itself without this, or
    /// `act` must move on, so that the button always leads somewhere.
    pub fn acting(self, label: Text, act: Act) -> Self {
        Self { act: Some(act), ..self.onward(label) }
    }

    /// A plain "Skip" that makes the reader's move for them, so that a clicker can play a game.
    pub fn skipped_by(self, act: Act) -> Self {
        Self { act: Some(act), ..self }
    }

    /// Whether the reader has a question or a task, which the big button only passes over.
    pub fn is_skippable(&self) -> bool {
        if self.act.is_some() { self.onward.is_none() } else { self.ask.is_some() }
    }

    pub fn aside(mut self, label: Text, act: Act) -> Self {
        self.asides.push((label, act));
        self
    }

    pub fn underway(self, is_underway: bool) -> Self {
        Self { is_underway, ..self }
    }

    /// Opens with the verdict on an earlier step's [`held`](Ask::held) prediction.
    pub fn settling(self, step: impl Step) -> Self {
        Self { settles: Some(step.name()), ..self }
    }
}
