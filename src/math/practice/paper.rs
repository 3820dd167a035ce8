//! One variant of a set, with a student's answers on it.

use std::sync::Arc;

use super::work::Entry;
use super::{AnswerError, Attempt, Problem, Set, Verdict, Work};

/// One variant of a set, with a student's answers on it. It is cheap to clone.
///
/// Exercises and blanks are counted from 0. One that the paper lacks is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paper {
    set: Set,
    variant: u32,
    problems: Arc<[Problem]>,
    pub(super) work: Work,
    /// For each blank, the number of the edit that last changed it, or 0. This tells the newer of
    /// two answers with no clock, so it holds between devices too.
    pub(super) edits: Vec<Vec<u32>>,
}

/// How far an exercise has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Nothing has been done.
    Untried,
    /// Some answer has been typed or changed, and not checked since.
    Unchecked,
    /// It has been worked on, but not every answer is right.
    Tried,
    /// Every answer is checked and right.
    Solved,
}

impl Paper {
    pub(super) fn new(set: Set, variant: u32, problems: Vec<Problem>) -> Self {
        let edits = problems.iter().map(|problem| vec![0; problem.blanks().len()]).collect();
        Self { set, variant, problems: problems.into(), work: Work::default(), edits }
    }

    /// The set that it is a variant of.
    pub fn set(&self) -> &Set {
        &self.set
    }

    /// Which variant it is.
    pub fn variant(&self) -> u32 {
        self.variant
    }

    /// Its exercises, in order.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// What was typed into an exercise, its misses, and whether its solution was opened.
    pub fn attempt(&self, place: usize) -> Attempt {
        self.work.attempt(place)
    }

    /// Changes an answer. It needs checking again, unless it is a right one spelled anew.
    pub fn write(&mut self, place: usize, blank: usize, typed: &str) {
        if self.edits.get(place).is_none_or(|edits| blank >= edits.len()) {
            return;
        }
        let was_right = self.is_right(place, blank);
        let attempt = self.work.edit(place);
        attempt.write(blank, typed);
        let verdict = self.problems[place].blanks()[blank].mark(attempt.typed(blank));
        attempt.entry(blank).checked |= was_right && verdict == Ok(Verdict::Right);
        let latest = self.edits.iter().flatten().copied().max().unwrap_or(0);
        self.edits[place][blank] = latest.saturating_add(1);
    }

    /// Marks every answer that is filled in. A new wrong one makes this check a miss; a close or
    /// unreadable one does not.
    pub fn check(&mut self, place: usize) {
        if let Some(problem) = self.problems.get(place) {
            self.work.edit(place).check_against(problem.blanks(), |blank, typed| {
                matches!(blank.mark(typed), Ok(Verdict::Wrong(_)))
            });
        }
    }

    /// Notes that the worked solution was opened, unless the exercise was solved before that.
    pub fn open_solution(&mut self, place: usize) {
        if place < self.problems.len() && self.progress(place) != Progress::Solved {
            self.work.edit(place).saw_solution = true;
        }
    }

    /// What an answer earned, if it has been checked and not changed since.
    pub fn verdict(&self, place: usize, blank: usize) -> Option<Result<Verdict, AnswerError>> {
        let typed = self.work.0.get(place)?.checked(blank)?;
        Some(self.problems.get(place)?.blanks().get(blank)?.mark(typed))
    }

    pub(super) fn is_right(&self, place: usize, blank: usize) -> bool {
        self.verdict(place, blank) == Some(Ok(Verdict::Right))
    }

    /// How far an exercise has got.
    pub fn progress(&self, place: usize) -> Progress {
        let Some(problem) = self.problems.get(place) else { return Progress::Untried };
        let attempt = self.attempt(place);
        let is_unchecked = |entry: &Entry| !entry.checked && !entry.typed.trim().is_empty();
        if (0..problem.blanks().len()).all(|blank| self.is_right(place, blank)) {
            Progress::Solved
        } else if attempt.entries.iter().any(is_unchecked) {
            Progress::Unchecked
        } else if attempt.is_blank() && attempt.misses == 0 && !attempt.saw_solution {
            Progress::Untried
        } else {
            Progress::Tried
        }
    }

    /// How many exercises are solved.
    pub fn score(&self) -> usize {
        (0..self.problems.len()).filter(|&place| self.progress(place) == Progress::Solved).count()
    }

    /// Whether anything has been typed.
    pub fn has_answers(&self) -> bool {
        self.work.0.iter().any(|attempt| !attempt.is_blank())
    }

    /// Where a student who comes back goes on: the exercise last typed in, or if that is solved,
    /// the next that is not. `None` once all are solved.
    pub fn place_to_resume(&self) -> Option<usize> {
        let count = self.problems.len();
        let last = (0..count).rev().max_by_key(|&place| self.edits[place].iter().max())?;
        (last..count).chain(0..last).find(|&place| self.progress(place) != Progress::Solved)
    }

    /// The best of two copies of this paper, whichever is `self`: each blank keeps its checked
    /// right answer, or else its newer one. Misses and opened solutions stay on record.
    ///
    /// `None` if `other` is another set or variant.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        if self.variant != other.variant || self.set != other.set {
            return None;
        }
        let mut merged = self.clone();
        for (place, blank) in self.places() {
            if other.claim(place, blank) > self.claim(place, blank) {
                *merged.work.edit(place).entry(blank) = other.attempt(place).entry(blank).clone();
                merged.edits[place][blank] = other.edits[place][blank];
            }
        }
        for (place, theirs) in other.work.0.iter().enumerate() {
            let attempt = merged.work.edit(place);
            attempt.misses = attempt.misses.max(theirs.misses);
            attempt.saw_solution |= theirs.saw_solution;
        }
        Some(merged)
    }

    /// Every blank, after its exercise.
    pub(super) fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        let exercises = self.edits.iter().enumerate();
        exercises.flat_map(|(place, edits)| (0..edits.len()).map(move |blank| (place, blank)))
    }

    /// The greater claim wins a merge. Where edits were not numbered, more misses mean later.
    fn claim(&self, place: usize, blank: usize) -> (bool, u32, Option<(u8, bool, String)>) {
        let mut attempt = self.attempt(place);
        let Entry { typed, checked } = attempt.entry(blank).clone();
        let answer = (!typed.is_empty()).then_some((attempt.misses, checked, typed));
        (self.is_right(place, blank), self.edits[place][blank], answer)
    }
}
