//! Answers in the record. Each paper has a shelf for each student who has worked on it here.

use suckerbet::input::Link;
use suckerbet::math::practice::{Paper, Set};

use crate::lesson::record::Record;

const LOSS: &str = "loss";

/// Whose homework it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// Empty if they gave none.
    pub name: String,
    pub variant: u32,
}

/// A name is the same whatever its case and spaces.
fn shelf(stamp: &str, name: &str) -> String {
    format!("{stamp} {}", name.split_whitespace().collect::<String>().to_lowercase())
}

/// The paper, with all that the record has of this student's answers merged in.
pub fn restored(record: &Record, paper: Paper, name: &str) -> Paper {
    let copies = record.homework(&shelf(&paper.stamp(), name)).unwrap_or_default().lines();
    copies.filter_map(|copy| copy.parse().ok()).fold(paper, |paper, copy| paper.opened(&copy).0)
}

pub fn has_work(record: &Record, paper: &Paper, name: &str) -> bool {
    record.homework(&shelf(&paper.stamp(), name)).is_some_and(|copies| !copies.is_empty())
}

/// Keeps a paper that was [`restored`], in place of the copies that went into it.
pub fn keep(record: &mut Record, paper: &Paper, name: &str) {
    record.keep_homework(&shelf(&paper.stamp(), name), paper.suspended().text);
}

/// Keeps a link's answers as they are, for when their own paper is next opened.
pub fn set_aside(record: &mut Record, link: &Link, name: &str) {
    let Some(stamp) = link.get("for") else { return };
    let with_key = |copy: Link, key| copy.with(key, link.get(key).unwrap_or_default());
    let copy = Paper::KEYS.into_iter().fold(Link::to("practice"), with_key).to_string();
    let shelf = shelf(stamp, name);
    let copies = record.homework(&shelf).unwrap_or_default();
    if !copies.lines().any(|kept| kept == copy) {
        record.keep_homework(&shelf, format!("{copy}\n{copies}"));
    }
}

/// Once the nameless answers have been signed, the next student must not find them.
pub fn clear_nameless(record: &mut Record, paper: &Paper) {
    record.keep_homework(&shelf(&paper.stamp(), ""), String::new());
}

/// Who worked on this set last.
pub fn last_student(record: &Record, set: &Set) -> Option<Student> {
    let (variant, name) = record.homework(&set.link().to_string())?.split_once(' ')?;
    Some(Student { name: name.to_owned(), variant: variant.parse().ok()? })
}

pub fn note_student(record: &mut Record, set: &Set, Student { name, variant }: &Student) {
    record.keep_homework(&set.link().to_string(), format!("{variant} {name}"));
}

/// Whether the record follows one that could not be read whole, and the student has yet to be told.
pub fn has_loss(record: &Record) -> bool {
    record.homework(LOSS).is_some_and(|note| !note.is_empty())
}

pub fn note_loss(record: &mut Record, is_untold: bool) {
    if is_untold != has_loss(record) {
        record.keep_homework(LOSS, if is_untold { "untold" } else { "" }.into());
    }
}
