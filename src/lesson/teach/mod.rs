//! `teach`: the teacher's page. It is one step, whose keys choose what is on it.

pub mod notes;
#[cfg(test)]
mod tests;

use super::plans::{PLANS, Plan};
use super::prelude::*;
use crate::homework::setup::{COUNT, EDITION, KINDS, LEVEL, SET_NUMBER};
use crate::text::messages::{live, teach as msg};

pub const SHOW: Key = Key::input("show", "plans");
pub const CHAPTER: Key = Key::input("chapter", "penney");
pub const DRAFT: Key = Key::input("draft", "");
pub const VARIANTS: Key = Key::input("variants", "4");
pub const PAPER: Key = Key::input("paper", "sheets");
pub const SITE: Key = Key::input("site", "");

const MAX_VARIANTS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Plans,
    Lesson,
    Live,
    Homework,
    Sheets,
    Marks,
    Credits,
}

pub const TABS: &[(&str, Tab)] = &[
    ("plans", Tab::Plans),
    ("lesson", Tab::Lesson),
    ("live", Tab::Live),
    ("homework", Tab::Homework),
    ("sheets", Tab::Sheets),
    ("marks", Tab::Marks),
    ("credits", Tab::Credits),
];

impl Tab {
    pub fn title(self) -> Text {
        match self {
            Self::Plans => t!(msg::plans),
            Self::Lesson => t!(msg::my_lesson),
            Self::Live => t!(live::title),
            Self::Homework => t!(msg::homework),
            Self::Sheets => t!(msg::sheets),
            Self::Marks => t!(msg::marks),
            Self::Credits => t!(msg::credits),
        }
    }

    pub fn shows_set(self) -> bool {
        matches!(self, Self::Homework | Self::Sheets)
    }

    pub fn lead(self) -> Text {
        match self {
            Self::Plans => t!(msg::lead_plans),
            Self::Lesson => t!(msg::lead_lesson),
            Self::Live => t!(msg::lead_live),
            Self::Homework => t!(msg::lead_homework),
            Self::Sheets => t!(msg::lead_sheets),
            Self::Marks => t!(msg::lead_marks),
            Self::Credits => t!(msg::lead_credits),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Page,
}

pub struct Teach {
    pub tab: Tab,
    pub plan: &'static Plan,
}

impl Story for Teach {
    type Step = Step;
    const PATH: &'static str = "teach";
    const KEYS: &'static [Key] =
        &[SHOW, CHAPTER, DRAFT, VARIANTS, PAPER, SITE, EDITION, KINDS, COUNT, LEVEL, SET_NUMBER];
    #[cfg(test)]
    const ODD_INPUTS: &'static [&'static str] =
        &["show=live&chapter=conway", "show=what&chapter=poker&step=3"];

    /// A bad set stops nothing: its own fields say what is wrong.
    fn read(link: &Reader) -> Result<Self, Halt> {
        let plans = PLANS.each_ref().map(|plan| (plan.name, plan));
        Ok(Self {
            tab: link.or_else(SHOW, link.one_of(SHOW, TABS), Tab::Plans),
            plan: link.or_else(CHAPTER, link.one_of(CHAPTER, &plans), &PLANS[0]),
        })
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::Page]
    }

    fn card(&self, _: Step) -> Option<StepCard> {
        Some(say(t!(msg::private)))
    }
}

/// How many variants go on paper or into a quiz.
pub fn read_variants(link: &Reader) -> Result<u64, Text> {
    link.count(VARIANTS, 1..=MAX_VARIANTS)
}

/// Whether the key is printed, in place of the worksheets.
pub fn read_is_key(link: &Reader) -> Result<bool, Text> {
    link.one_of(PAPER, &[("sheets", false), ("key", true)])
}
