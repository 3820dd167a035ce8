//! `practice`: a set of exercises, one at a time, and a summary to hand in.
//!
//! A link holds the answers, but so do the device and a course system, which only the page can
//! reach. So whatever changes an answer is an [errand](errands).

mod cards;
pub mod gate;
#[cfg(test)]
mod tests;

pub use cards::Sitting;
use suckerbet::input::Link;
use suckerbet::math::practice::{Found, Paper, Set};

use super::exercise::describe;
use super::setup::{COUNT, EDITION, KINDS, LEVEL, SET_NUMBER, about, read_set};
use super::shelf::Student;
use crate::lesson::key::STEP;
use crate::lesson::prelude::*;
use crate::lesson::story::Step as _;
use crate::text::messages::practice as msg;

pub const VARIANT: Key = Key::input("variant", "1");
pub const HOMEWORK: Key = Key::input("homework", "off");
pub const NAME: Key = Key::work("name", "");
const COURSE: Key = Key::view("course", "none");
/// The big button was pressed with nothing new to check, and so now offers to skip.
pub const STALLED: Key = Key::per_step("stalled", "off");
const ANSWERS: [Key; 4] = {
    let [stamp, check, work, edits] = Paper::KEYS;
    [Key::work(stamp, ""), Key::work(check, ""), Key::work(work, ""), Key::work(edits, "")]
};

/// What the cards ask of the page.
pub mod errands {
    use crate::lesson::act::Errand;

    /// Marks the exercise on screen, or at the summary all of them.
    pub const CHECK: Errand = Errand::Named("check");
    pub const FOCUS_BLANK: Errand = Errand::Named("focus");
    pub const OPEN_SOLUTION: Errand = Errand::Named("solution");
    pub const NEXT_VARIANT: Errand = Errand::Named("next variant");
    /// Seats the student whom the gate has, or has been told of.
    pub const ENTER: Errand = Errand::Named("enter");
    pub const ASK_AFRESH: Errand = Errand::Named("ask afresh");
}

/// Exercises are numbered from 1 here, as on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Exercise(usize),
    Answers(usize),
    Summary,
}

impl Step {
    /// Its exercise on the paper, counted from 0.
    pub fn place(self) -> Option<usize> {
        match self {
            Self::Exercise(number) | Self::Answers(number) => Some(number - 1),
            Self::Summary => None,
        }
    }
}

pub struct Practice {
    /// The paper as the link alone has it.
    pub paper: Paper,
    pub found: Found,
    /// Homework has no steps that show the answers, and no fields that change the set.
    is_homework: bool,
    is_presented: bool,
    is_stalled: bool,
    /// The link's `step`, in lower case.
    asked: String,
}

pub fn read_variant(link: &Reader) -> Result<u64, Text> {
    link.count(VARIANT, 1..=Set::CLASS_VARIANT.into())
}

/// Whether the page is that of a SCORM package.
pub fn is_packed(link: &Reader) -> bool {
    link.or_else(COURSE, link.one_of(COURSE, &[("none", false), ("scorm", true)]), false)
}

impl Story for Practice {
    type Step = Step;
    const PATH: &'static str = "practice";
    const KEYS: &'static [Key] = &[
        EDITION, KINDS, COUNT, LEVEL, SET_NUMBER, VARIANT, HOMEWORK, COURSE, NAME, STALLED,
        ANSWERS[0], ANSWERS[1], ANSWERS[2], ANSWERS[3],
    ];
    #[cfg(test)]
    const ODD_INPUTS: &'static [&'static str] = &[
        "kinds=choice&count=1&work=2_33/37&for=742636",
        "kinds=table,unbeatable&count=20&variant=1000",
        "edition=2&kinds=wait,story,host&count=3&level=hard&homework=on",
        "kinds=odds&count=2&level=medium&step=answers-2&variant=999",
        "kinds=poker",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let is_homework = link.switch(HOMEWORK);
        // Read for its notice alone: it is the page that looks for a course system.
        is_packed(link);
        let order = (read_set(link)?, read_variant(link).map_err(about(t!(msg::variant)))?);
        let blank = link.solved(order, |(set, variant)| set.paper(*variant as u32));
        let (paper, found) = blank.opened(link.link());
        Ok(Self {
            paper,
            found,
            is_homework,
            is_presented: link.mode() == Mode::Present,
            is_stalled: link.switch(STALLED),
            asked: link.text(STEP).trim().to_lowercase(),
        })
    }

    /// The answers are for a class, or for a link that asks for them. Back never shows them to a
    /// student.
    fn steps(&self) -> Vec<Step> {
        let numbered = self.asked.parse().ok().and_then(|number| self.numbered(number));
        let is_asked_for = |step: Step| self.asked == step.name() || numbered == Some(step);
        let is_shown =
            |step: &Step| !self.is_homework && (self.is_presented || is_asked_for(*step));
        let both =
            |number| [Some(Step::Exercise(number)), Some(Step::Answers(number)).filter(is_shown)];
        (1..=self.paper.problems().len()).flat_map(both).flatten().chain([Step::Summary]).collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        self.card_at(step, &Sitting { paper: self.paper.clone(), hint: None, course: None })
    }

    fn summary(&self, _: Step) -> Text {
        describe(self.paper.set(), self.paper.variant())
    }

    /// A released number counted each exercise and, outside homework, its answers.
    fn numbered(&self, number: usize) -> Option<Step> {
        Some(match number {
            _ if self.is_homework => Step::Exercise(number.saturating_add(1)),
            _ if number.is_multiple_of(2) => Step::Exercise(number / 2 + 1),
            _ => Step::Answers(number / 2 + 1),
        })
    }
}

/// Writes the paper's answers at the end of the link. Past its limit a link would not open again,
/// so then they are left to the record.
pub fn write_answers(link: &Link, paper: &Paper) -> Act {
    let saved = paper.saved_in(link.clone());
    let fits = saved.to_string().parse::<Link>().is_ok();
    let keys = ANSWERS.into_iter().filter(|_| fits);
    keys.fold(clear_answers(), |act, key| act.set(key, key.text(&saved)))
}

fn clear_answers() -> Act {
    ANSWERS.into_iter().fold(Act::new().clear(STALLED), Act::clear)
}

/// Opens a student's paper in place of the present one.
pub fn seat(student: &Student) -> Act {
    // Variant 1 is spelled out too, since a link that names none asks whose the homework is.
    let variant = Key::input(VARIANT.name, "");
    clear_answers().set(variant, student.variant).set(NAME, &student.name)
}

/// The same exercises with other numbers, from the first.
pub fn next_variant(name: String, variant: u32) -> Act {
    let variant = variant % Set::MAX_VARIANT + 1;
    seat(&Student { name, variant }).go_to(Step::Exercise(1)).undoable()
}
