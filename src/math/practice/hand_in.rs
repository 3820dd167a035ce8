//! Marking the homework that students send in. Only the answers in their links count: a score
//! written beside a link is ignored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::mail::{Mail, Sighting};
use super::{Found, Hint, Paper, Phrase, Set, SetError, Topic, Verdict};
use crate::input::Link;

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
    /// Whether the link was cut short or altered, so that the score may be too low.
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
    /// The link is past [`Link::MAX_CHARACTERS`].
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
        let mail = Mail::new(text);
        let links = mail.links();
        let mut reader = Reader { mail: &mail, sets: BTreeMap::new() };
        let mut hand_ins = Self::default();
        for sighting in &links {
            match reader.best_reading(sighting) {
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
        for row in self.rows.iter_mut().filter(|row| row.name == new.name) {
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
    let begins_list =
        |&at: &usize| mail.lines[at].starts_with("1. ") && mail.lines[at].contains(" |");
    let mut starts: Vec<_> = lines.clone().filter(begins_list).collect();
    if starts.is_empty() && links.is_empty() {
        starts.extend(lines.clone().find(|&at| !mail.lines[at].is_empty()));
    }
    starts.push(lines.end);
    let has_link =
        |text: &[usize]| links.iter().any(|link| (text[0]..text[1]).contains(&link.line));
    starts.windows(2).filter(|text| !has_link(text)).map(|text| text[0]).collect()
}

struct Reader<'a> {
    mail: &'a Mail<'a>,
    /// A set is slow to make, and a class shares one.
    sets: BTreeMap<[Option<String>; 5], Result<Set, SetError>>,
}

impl Reader<'_> {
    /// Ends the link where its answers are whole, its name is one that the mail has on a line of
    /// its own, and its pieces look most like a link, in that order.
    fn best_reading(&mut self, sighting: &Sighting) -> Result<HandIn, Unread> {
        let readings = &sighting.readings;
        let most_likely = readings.last().map_or(0, |reading| reading.likely_pieces);
        let mut best = None;
        let mut first_fault = None;
        for reading in readings {
            // A shorter one would name another set, which is slow to make for nothing.
            if reading.likely_pieces < most_likely && !reading.hash.contains("work=") {
                continue;
            }
            match self.read(&reading.hash, sighting.line) {
                Ok(row) => {
                    let is_signed = !row.name.is_empty() && self.mail.lines.contains(&&*row.name);
                    let rank = (!row.is_damaged, is_signed, reading.likely_pieces);
                    if best.as_ref().is_none_or(|(best, _)| rank > *best) {
                        best = Some((rank, row));
                    }
                }
                Err(fault) => _ = first_fault.get_or_insert(fault),
            }
        }
        match (best, first_fault) {
            // The damage is only that this reading stops before the stamp.
            (Some((_, row)), Some(Unread::OtherPaper)) if row.is_damaged => Err(Unread::OtherPaper),
            (Some((_, row)), _) => Ok(row),
            (None, fault) => Err(fault.unwrap_or(Unread::NoAnswers)),
        }
    }

    fn read(&mut self, hash: &str, line: usize) -> Result<HandIn, Unread> {
        let link: Link = hash.parse().map_err(|_| Unread::TooLong)?;
        let keys = Set::KEYS.map(|key| link.get(key).map(String::from));
        let set = self.sets.entry(keys).or_insert_with(|| Set::read(&link)).clone()?;
        let name = link.get("name").unwrap_or_default().trim().to_owned();
        match set.paper(Set::read_variant(&link)?).opened(&link) {
            (_, Found::OtherPaper) => Err(Unread::OtherPaper),
            (_, Found::Nothing) if name.is_empty() => Err(Unread::NoAnswers),
            (paper, found) => {
                Ok(HandIn { line: line + 1, name, paper, is_damaged: found == Found::Damaged })
            }
        }
    }
}
