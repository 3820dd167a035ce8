//! A student's answers, in a form short enough to live in a link.

use std::fmt;
use std::str::FromStr;

use super::{AnswerError, Assignment, Exercise, Mark};

const NEXT_EXERCISE: char = ';';
const CHECKED: char = '_';
const UNCHECKED: char = '~';
const SAW_SOLUTION: char = 's';

/// All that a student has typed into a set.
///
/// It prints as one attempt for each exercise, joined by `;`. An attempt is its misses, an `s` if
/// the solution was opened early, and each answer after `_` if it was checked or `~` if not.
///
/// ```
/// use suckerbet::math::practice::Work;
///
/// let mut work = Work::default();
/// work.edit(1).write(0, "2:1");
/// assert_eq!(work.to_string(), "0;0~2:1");
/// assert_eq!("0;0~2:1".parse(), Ok(work));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work(pub(super) Vec<Attempt>);

/// The text is not a [`Work`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved answers are damaged")]
pub struct UnreadableWork;

/// What a student has done with one exercise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub(super) entries: Vec<Entry>,
    pub(super) misses: u8,
    pub(super) saw_solution: bool,
}

/// What stands in one blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry {
    pub typed: String,
    pub checked: bool,
}

/// How far an exercise has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// No answer has been marked.
    Untried,
    /// Some answer has been marked, but not all are right.
    Tried,
    /// Every answer is right.
    Solved,
}

impl Work {
    /// The attempts before the first that cannot be read.
    pub(super) fn salvage(text: &str) -> Self {
        let attempts = text.split_terminator(NEXT_EXERCISE).take(Assignment::MAX_EXERCISES);
        Self(attempts.map_while(Attempt::read).collect())
    }

    /// The attempt at the exercise in this place.
    pub fn attempt(&self, place: usize) -> Attempt {
        self.0.get(place).cloned().unwrap_or_default()
    }

    /// The same attempt, to change.
    pub fn edit(&mut self, place: usize) -> &mut Attempt {
        self.0.resize(self.0.len().max(place + 1), Attempt::default());
        &mut self.0[place]
    }

    /// How many of these exercises are solved.
    pub fn score(&self, exercises: &[Exercise]) -> usize {
        let standings = self.0.iter().zip(exercises).map(|(attempt, it)| attempt.standing(it));
        standings.filter(|&standing| standing == Standing::Solved).count()
    }
}

impl Attempt {
    /// The longest answer that is kept.
    pub const MAX_CHARACTERS: usize = 24;

    /// What stands in a part's blank.
    pub fn typed(&self, part: usize) -> &str {
        self.entries.get(part).map_or("", |entry| &entry.typed)
    }

    /// Whether nothing has been typed.
    pub fn is_blank(&self) -> bool {
        self.entries.iter().all(|entry| entry.typed.trim().is_empty())
    }

    /// Changes an answer, which loses its mark until the next check, unless only the spaces round
    /// it changed. The signs that [`Work`] prints between answers become spaces.
    pub fn write(&mut self, part: usize, typed: &str) {
        let harmless = |c| if [NEXT_EXERCISE, CHECKED, UNCHECKED].contains(&c) { ' ' } else { c };
        let typed: String = typed.chars().take(Self::MAX_CHARACTERS).map(harmless).collect();
        let entry = self.entry(part);
        entry.checked &= entry.typed.trim() == typed.trim();
        entry.typed = typed;
    }

    pub(super) fn entry(&mut self, part: usize) -> &mut Entry {
        self.entries.resize(self.entries.len().max(part + 1), Entry::default());
        &mut self.entries[part]
    }

    /// A part's answer, if it has been checked and not changed since.
    pub(super) fn checked(&self, part: usize) -> Option<&str> {
        self.entries.get(part).filter(|entry| entry.checked).map(|entry| entry.typed.as_str())
    }

    /// Marks every answer that is filled in. A new wrong one makes this check a miss; a rounded or
    /// unreadable one does not.
    pub fn check(&mut self, exercise: &Exercise) {
        self.check_against(exercise.parts(), |part, typed| {
            matches!(part.mark(typed), Ok(Mark::Wrong(_)))
        });
    }

    pub(super) fn check_against<T>(&mut self, parts: &[T], is_wrong: fn(&T, &str) -> bool) {
        let mut missed = false;
        for (entry, part) in self.entries.iter_mut().zip(parts) {
            if !entry.checked && !entry.typed.trim().is_empty() {
                entry.checked = true;
                missed |= is_wrong(part, &entry.typed);
            }
        }
        self.misses = self.misses.saturating_add(missed.into());
    }

    /// The mark of each part, where it has been checked and not changed since.
    pub fn marks(&self, exercise: &Exercise) -> Vec<Option<Result<Mark, AnswerError>>> {
        let parts = exercise.parts().iter().enumerate();
        parts.map(|(index, part)| Some(part.mark(self.checked(index)?))).collect()
    }

    /// How far the exercise has got.
    pub fn standing(&self, exercise: &Exercise) -> Standing {
        let marks = self.marks(exercise);
        if marks.iter().all(|mark| matches!(mark, Some(Ok(Mark::Right)))) {
            Standing::Solved
        } else if self.misses > 0 || self.saw_solution || marks.iter().flatten().any(Result::is_ok)
        {
            Standing::Tried
        } else {
            Standing::Untried
        }
    }

    /// How many checks found a wrong answer.
    pub fn misses(&self) -> usize {
        self.misses.into()
    }

    /// Notes that the worked solution was opened, unless the exercise was solved before that.
    pub fn open_solution(&mut self, exercise: &Exercise) {
        self.saw_solution |= self.standing(exercise) != Standing::Solved;
    }

    /// Whether the worked solution was opened before the exercise was solved.
    pub fn saw_solution(&self) -> bool {
        self.saw_solution
    }

    fn read(text: &str) -> Option<Self> {
        let mut pieces = text.split([CHECKED, UNCHECKED]);
        let head = pieces.next()?;
        let misses = head.trim_end_matches(SAW_SOLUTION).parse().ok()?;
        let mut attempt =
            Self { misses, saw_solution: head.ends_with(SAW_SOLUTION), entries: vec![] };
        for (part, (sign, typed)) in text.matches([CHECKED, UNCHECKED]).zip(pieces).enumerate() {
            attempt.write(part, typed);
            attempt.entries[part].checked = sign.starts_with(CHECKED);
        }
        Some(attempt)
    }
}

impl FromStr for Work {
    type Err = UnreadableWork;

    fn from_str(text: &str) -> Result<Self, UnreadableWork> {
        let attempts = text.split_terminator(NEXT_EXERCISE).take(Assignment::MAX_EXERCISES);
        attempts.map(Attempt::read).collect::<Option<_>>().map(Self).ok_or(UnreadableWork)
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for attempt in &self.0 {
            text.extend((!text.is_empty()).then_some(NEXT_EXERCISE));
            text += &attempt.misses.to_string();
            text.extend(attempt.saw_solution.then_some(SAW_SOLUTION));
            for entry in &attempt.entries {
                text.push(if entry.checked { CHECKED } else { UNCHECKED });
                text += &entry.typed;
            }
        }
        f.write_str(&text)
    }
}
