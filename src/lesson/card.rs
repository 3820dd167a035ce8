//! One step of a scene, as its card tells it.

use std::fmt::Debug;
use std::sync::Arc;

use super::ask::Ask;
use crate::text::Text;

/// A scene's enum of steps.
pub trait Step: Copy + Debug + PartialEq + Send + Sync + 'static {
    /// The step's name in links: `Shift(2)` is `shift-2`, and `HeadStart` is `head-start`.
    /// `tests/browser/step-names.json` pins the names, so that no rename breaks a link.
    fn name(self) -> String {
        link_name(&format!("{self:?}"))
    }
}

impl<S: Copy + Debug + PartialEq + Send + Sync + 'static> Step for S {}

fn link_name(variant: &str) -> String {
    let mut name = String::new();
    for sign in variant.chars() {
        let begins_word = !sign.is_ascii_lowercase() && !sign.is_ascii_digit();
        if begins_word && !name.is_empty() && !name.ends_with('-') {
            name.push('-');
        }
        name.extend(sign.is_ascii_alphanumeric().then(|| sign.to_ascii_lowercase()));
    }
    name.trim_end_matches('-').to_owned()
}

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
    pub fn acting(self, label: Text, act: impl Fn() + Send + Sync + 'static) -> Self {
        Self { act: Some(Act::new(act)), ..self.onward(label) }
    }

    /// A plain "Skip" that makes the reader's move for them, so that a clicker can play a game.
    pub fn skipped_by(self, act: impl Fn() + Send + Sync + 'static) -> Self {
        Self { act: Some(Act::new(act)), ..self }
    }

    pub fn aside(mut self, label: Text, act: impl Fn() + Send + Sync + 'static) -> Self {
        self.asides.push((label, Act::new(act)));
        self
    }

    /// Opens with the verdict on an earlier step's [`held`](Ask::held) prediction.
    pub fn settling(self, step: impl Step) -> Self {
        Self { settles: Some(step.name()), ..self }
    }
}

/// What a button does. All acts compare as equal, since the card looks one up afresh at each press.
#[derive(Clone)]
pub struct Act(Arc<dyn Fn() + Send + Sync>);

impl Act {
    pub fn new(act: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(act))
    }

    pub fn run(&self) {
        (self.0)();
    }
}

impl PartialEq for Act {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::link_name;

    #[test]
    fn a_variant_gives_its_step_a_name_for_links() {
        let cases = [
            ("Guess", "guess"),
            ("HeadStart", "head-start"),
            ("Shift(12)", "shift-12"),
            ("Cell(1, 2)", "cell-1-2"),
            ("Play(First)", "play-first"),
        ];
        for (variant, name) in cases {
            assert_eq!(link_name(variant), name);
        }
    }
}
