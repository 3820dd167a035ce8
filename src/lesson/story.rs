//! A scene without its drawing: a plain function of its link and of finished jobs.

use std::fmt::Debug;

use super::card::StepCard;
use super::key::Key;
use super::reader::{Halt, Reader};
use super::work::Request;
use crate::text::Text;

pub trait Story: Sized + Send + Sync + 'static {
    type Step: Step;

    /// As in the link.
    const PATH: &'static str;

    /// Every key of the scene's own.
    const KEYS: &'static [Key];

    /// Whether any card asks for a number or an estimate. If none does, the scene's download leaves
    /// out their controls. The walk holds a story to this.
    const ASKS_FOR_NUMBERS: bool = true;

    /// Links that the walk tries as they are. It also mixes their values at random.
    #[cfg(test)]
    const ODD_INPUTS: &'static [&'static str];

    /// Runs at every change of the link, so anything slow goes through [`Reader::solved`] or
    /// [`Reader::job`].
    fn read(link: &Reader) -> Result<Self, Halt>;

    /// At least one. The last asks nothing, and shows every result.
    fn steps(&self) -> Vec<Self::Step>;

    /// What a step says and asks once its figure is at rest; `None` while it
    /// [awaits](Self::awaits) a job.
    fn card(&self, step: Self::Step) -> Option<StepCard>;

    /// The inputs in a few words, for the chip. It names whatever is not at its default.
    fn summary(&self, _step: Self::Step) -> Text {
        Text::default()
    }

    /// Keys to hand to the next scene in place of the link's own. An empty value drops its key.
    fn carried(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The [deferred](Reader::deferred) jobs that a step needs and that have not finished.
    fn awaits(&self, _step: Self::Step) -> Vec<Request> {
        Vec::new()
    }

    /// The step that a number from 1 stands for, where that depends on the inputs. Otherwise the
    /// table in [`aliases`](super::aliases) says.
    fn numbered(&self, _number: usize) -> Option<Self::Step> {
        None
    }

    /// Whether a link with no `step` opens at the end.
    fn opens_at_end(&self) -> bool {
        false
    }
}

/// A scene's enum of steps.
pub trait Step: Copy + Debug + PartialEq + Send + Sync + 'static {
    /// The step's name in links: `Shift(2)` is `shift-2`, and `HeadStart` is `head-start`.
    /// `tests/step-names.txt` pins the names, so that no rename breaks a link.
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
