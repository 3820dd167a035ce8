//! Marking the homework that students send in. Only the answers in their links count: a score
//! written beside a link is ignored.

use std::cmp::Reverse;

use super::mail::{Mail, Sighting, begins_list};
use super::reader::Reader;
use super::{Hint, Paper, Phrase, Set, SetError, Topic, Verdict};
use crate::input::is_space;

/// A class's homework, marked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HandIns {
    /// In the order pasted. Copies of one paper under one name are merged.
    pub rows: Vec<HandIn>,
    /// What could not be marked, each with its line, counted from 1.
    pub unread: Vec<(usize, Unread)>,
}

/// One student's homework.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HandIn {
    /// The line of its link, counted from 1.
    pub line: usize,
    /// Empty if the student gave none.
    pub name: String,
    /// The set, the variant, the answers and the score.
    pub paper: Paper,
    /// Whether the link was cut short or altered, so that the score may be too low. A link with
    /// a name and no answers counts as cut, since nothing tells it from one that was.
    pub is_damaged: bool,
}

/// Why something pasted could not be marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unread {
    /// A hand-in text lacks its link, or the whole paste has none.
    #[error("there is no link to the answers")]
    NoLink,
    /// The link has neither answers nor a name, like the one that the teacher sent out.
    #[error("the link holds no answers")]
    NoAnswers,
    /// The answers were given to another set or variant than the link names.
    #[error("the answers belong to other exercises")]
    OtherPaper,
    /// The link is past [`Link::MAX_CHARACTERS`](crate::input::Link::MAX_CHARACTERS).
    #[error("the link is too long")]
    TooLong,
    /// The link names no set.
    #[error(transparent)]
    Set(#[from] SetError),
}

/// A typical mistake, and how often it stands in the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The kind of exercise.
    pub topic: &'static dyn Topic,
    /// The hint for its first instance.
    pub hint: Phrase,
    /// In how many exercises it was made.
    pub count: usize,
}

impl HandIns {
    /// Reads any number of hand-in texts or links, with whatever else the mail said between them.
    pub fn read(text: &str) -> Self {
        Self::read_with(text, false)
    }

    /// The same, but a link whose set or variant was altered is marked too, as damaged, if the
    /// stamp on its answers tells which paper they belong to.
    pub fn recover(text: &str) -> Self {
        Self::read_with(text, true)
    }

    fn read_with(text: &str, seeks_papers: bool) -> Self {
        let mail = Mail::new(text);
        let links = mail.links();
        let mut reader = Reader::new(&mail);
        let outcomes: Vec<_> = links.iter().map(|sighting| reader.read(sighting)).collect();
        let mut hand_ins = Self::default();
        for (sighting, mut outcome) in links.iter().zip(outcomes) {
            if seeks_papers && let Err(fault @ (Unread::OtherPaper | Unread::Set(_))) = &outcome {
                outcome = reader.recover(sighting).ok_or_else(|| fault.clone());
            }
            match outcome {
                Ok(row) => hand_ins.add(row),
                Err(unread) => hand_ins.unread.push((sighting.line + 1, unread)),
            }
        }
        let linkless = linkless_texts(&mail, &links);
        hand_ins.unread.extend(linkless.into_iter().map(|line| (line + 1, Unread::NoLink)));
        hand_ins.unread.sort_by_key(|(line, _)| *line);
        hand_ins
    }

    fn add(&mut self, new: HandIn) {
        for row in self.rows.iter_mut().filter(|row| row.has_name_of(&new)) {
            let is_same_student = !row.name.is_empty() || row.paper == new.paper;
            if let Some(merged) = row.paper.merged(&new.paper).filter(|_| is_same_student) {
                // A whole copy makes up for a damaged one, unless that one was further on.
                let is_whole = |copy: &HandIn| !copy.is_damaged && copy.paper == merged;
                row.is_damaged =
                    (row.is_damaged || new.is_damaged) && !is_whole(row) && !is_whole(&new);
                row.paper = merged;
                return;
            }
        }
        self.rows.push(new);
    }

    /// The set that most of the class did. A row with another has changed its link, or is
    /// another week's homework.
    pub fn usual_set(&self) -> Option<&Set> {
        let links: Vec<_> = self.rows.iter().map(|row| row.paper.set().link()).collect();
        let rows_like = |&row: &usize| links.iter().filter(|link| **link == links[row]).count();
        (0..links.len()).rev().max_by_key(rows_like).map(|row| self.rows[row].paper.set())
    }

    /// The class's mistakes, the commonest first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        mistakes(self.rows.iter().map(|row| &row.paper))
    }
}

impl HandIn {
    /// Whether the two names are one, whatever their case and spaces.
    pub fn has_name_of(&self, other: &Self) -> bool {
        plain_name(&self.name) == plain_name(&other.name)
    }

    /// Whether both are one variant with the same answers, spelled alike, and the same misses.
    pub fn has_answers_of(&self, other: &Self) -> bool {
        let [own, theirs] = [&self.paper, &other.paper];
        let is_alike = |(place, blank)| {
            let [own, theirs] = [own, theirs].map(|paper| paper.attempt(place));
            own.typed(blank) == theirs.typed(blank) && own.misses() == theirs.misses()
        };
        (own.variant() == theirs.variant() && own.set() == theirs.set())
            && own.has_answers()
            && own.places().all(is_alike)
    }

    /// The student's mistakes, the commonest first. One that was put right leaves only a miss.
    pub fn mistakes(&self) -> Vec<Mistake> {
        mistakes([&self.paper].into_iter())
    }

    /// The score if the answers that were typed and never checked count too.
    pub fn score_with_unchecked(&self) -> usize {
        let mut paper = self.paper.clone();
        (0..paper.problems().len()).for_each(|place| paper.check(place));
        paper.score()
    }
}

fn mistakes<'a>(papers: impl Iterator<Item = &'a Paper>) -> Vec<Mistake> {
    let untypical = Phrase::from(Hint::Method);
    let mut mistakes: Vec<Mistake> = Vec::new();
    for paper in papers {
        for (place, problem) in paper.problems().iter().enumerate() {
            let topic = problem.topic();
            let mut counted = vec![untypical.name()];
            for blank in 0..problem.blanks().len() {
                let Some(Ok(Verdict::Wrong(hint))) = paper.verdict(place, blank) else { continue };
                if counted.contains(&hint.name()) {
                    continue;
                }
                counted.push(hint.name());
                let is_same =
                    |it: &&mut Mistake| it.topic == topic && it.hint.name() == hint.name();
                match mistakes.iter_mut().find(is_same) {
                    Some(mistake) => mistake.count += 1,
                    None => mistakes.push(Mistake { topic, hint, count: 1 }),
                }
            }
        }
    }
    mistakes.sort_by_key(|mistake| Reverse(mistake.count));
    mistakes
}

/// The lines where a list of answers begins, and no link follows before the next list.
fn linkless_texts(mail: &Mail, links: &[Sighting]) -> Vec<usize> {
    let lines = 0..mail.lines.len();
    let mut starts: Vec<_> = lines.clone().filter(|&at| begins_list(mail.lines[at])).collect();
    if starts.is_empty() && links.is_empty() {
        starts.extend(lines.clone().find(|&at| !mail.lines[at].is_empty()));
    }
    starts.push(lines.end);
    let has_link =
        |text: &[usize]| links.iter().any(|link| (text[0]..text[1]).contains(&link.line));
    starts.windows(2).filter(|text| !has_link(text)).map(|text| text[0]).collect()
}

/// A name is the same whatever its case and spaces, and with or without the dots over `ё`.
pub(super) fn plain_name(name: &str) -> String {
    name.replace(is_space, "").to_lowercase().replace('ё', "е")
}
