//! A paper's answers in a link, which also serves as the record on a device or in a course system.

use super::spelling::spellings;
use super::work::Entry;
use super::{Paper, Work};
use crate::input::Link;

/// What a link held for a paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Found {
    /// No answers.
    Nothing,
    /// Its answers, with no sign of harm.
    Whole,
    /// Answers that were cut short or altered. Those that could be read are kept.
    Damaged,
    /// Answers to another set or variant, which are left alone.
    OtherPaper,
}

/// A paper's answers for SCORM's `suspend_data`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspended {
    /// An ASCII link with the variant and the answers, for [`Paper::opened`].
    pub text: String,
    /// How many answers did not fit. None of them counted towards the score.
    pub dropped: usize,
}

impl Suspended {
    /// The longest text: within SCORM 1.2's 4,096 characters, and still a link that can be read.
    pub const MAX_CHARACTERS: usize = Link::MAX_CHARACTERS;
}

impl Paper {
    /// The keys that hold the answers. In this order, a cut that harms `work` leaves its `check`.
    pub const KEYS: [&str; 4] = ["for", "check", "work", "edits"];

    /// A few digits that tell this set and variant from others.
    pub fn stamp(&self) -> String {
        stamp_of(&self.set().link().to_string(), self.variant())
    }

    /// The link that opens this variant with these answers.
    pub fn link(&self) -> Link {
        self.saved_in(self.set().link().with("variant", self.variant()))
    }

    /// The same link, with these answers at its end in place of any that it had.
    pub fn saved_in(&self, link: Link) -> Link {
        let link = Self::KEYS.into_iter().fold(link, Link::without);
        if self.work == Work::default() {
            return link;
        }
        let work = self.work.to_string();
        let numbers = |edits: &Vec<u32>| edits.iter().map(u32::to_string).collect::<Vec<_>>();
        let edits: Vec<_> =
            self.edits.iter().take(self.work.0.len()).map(|it| numbers(it).join(".")).collect();
        let values = [self.stamp(), check_of(&work), work, edits.join(";")];
        Self::KEYS.into_iter().zip(values).fold(link, |link, (key, value)| link.with(key, value))
    }

    /// This paper with a link's answers merged in, and what the link held.
    pub fn opened(&self, link: &Link) -> (Self, Found) {
        let [stamp, check, work, edits] =
            Self::KEYS.map(|key| link.get(key).filter(|value| !value.is_empty()));
        // A stamp that lacks its last digits was at the end of a link that was cut.
        if stamp.is_some_and(|stamp| !self.stamp().starts_with(stamp)) {
            return (self.clone(), Found::OtherPaper);
        }
        let Some(work) = work else {
            let found = if stamp.or(check).is_some() { Found::Damaged } else { Found::Nothing };
            return (self.clone(), found);
        };
        let is_whole = match check {
            Some(check) => check == check_of(work),
            // A link with no check had its stamp written after its work.
            None => stamp.is_some() && work.parse::<Work>().is_ok(),
        };
        let mut theirs = self.clone();
        theirs.work = Work::salvage(work);
        theirs.work.0.truncate(self.problems().len());
        let ends_in_an_answer = work.split(';').count() <= theirs.work.0.len();
        if check.is_some() && !is_whole && ends_in_an_answer {
            theirs.drop_cut_answer();
        }
        let edits: Vec<_> = edits.unwrap_or_default().split(';').collect();
        for (place, blank) in self.places() {
            let edit = edits.get(place).and_then(|it| it.split('.').nth(blank)?.parse().ok());
            // A damaged answer must never pass for the newer one.
            theirs.edits[place][blank] = edit.filter(|_| is_whole).unwrap_or(0);
        }
        let merged = self.merged(&theirs).expect("both are copies of one paper");
        (merged, if is_whole { Found::Whole } else { Found::Damaged })
    }

    /// What is left of the last answer would pass for a mistake that the student never made.
    fn drop_cut_answer(&mut self) {
        let place = self.work.0.len().saturating_sub(1);
        if let Some(blank) = self.attempt(place).entries.len().checked_sub(1)
            && !self.is_right(place, blank)
        {
            self.work.edit(place).entries.pop();
        }
    }

    /// The answers, short enough for a course system. If they are too long, the right ones are
    /// spelled plainly, and then the longest of the others are dropped.
    pub fn suspended(&self) -> Suspended {
        let text = |paper: &Self| {
            paper.saved_in(Link::to("practice").with("variant", self.variant())).to_string()
        };
        let fits = |paper: &Self| text(paper).len() <= Suspended::MAX_CHARACTERS;
        let mut paper = self.clone();
        let mut dropped = 0;
        if !fits(&paper) {
            let (right, mut others): (Vec<_>, _) =
                self.places().partition(|&(place, blank)| self.is_right(place, blank));
            for (place, blank) in right {
                let entry = paper.work.edit(place).entry(blank);
                if let Ok(answer) = self.problems()[place].blanks()[blank].read(&entry.typed) {
                    entry.typed = spellings(&answer).swap_remove(0);
                }
            }
            others.retain(|&(place, blank)| !self.attempt(place).typed(blank).is_empty());
            others.sort_by_key(|&(place, blank)| self.attempt(place).typed(blank).len());
            while !fits(&paper)
                && let Some((place, blank)) = others.pop()
            {
                *paper.work.edit(place).entry(blank) = Entry::default();
                paper.edits[place][blank] = 0;
                dropped += 1;
            }
        }
        Suspended { text: text(&paper), dropped }
    }
}

pub(super) fn stamp_of(set_link: &str, variant: u32) -> String {
    checksum(&format!("{set_link}{variant}")).to_string()
}

/// A space at the end may be lost on the way, and changes no answer.
fn check_of(work: &str) -> String {
    checksum(work.trim_end()).to_string()
}

/// Saved links hold it, so it never changes.
pub(super) fn checksum(text: &str) -> u32 {
    text.bytes().fold(0, |sum, byte| (sum * 257 + u32::from(byte)) % 999_983)
}
