//! The record as text, version 1: a line for each entry, with tabs between its fields. The last
//! line counts the entries, so that a record cut short is known for damaged.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use suckerbet::input::Link;

use super::{Guess, Record, State};
use crate::text::{Language, Text};

const NAME: &str = "suckerbet record ";
const HEADING: &str = "suckerbet record 1";
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

/// The text is damaged, or comes from a newer release.
#[derive(Debug, PartialEq, Eq)]
pub struct Unreadable;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        let mut count = 0;
        let mut line = |kind: &str, fields: &[&str]| {
            count += 1;
            f.write_str(kind)?;
            for field in fields {
                write!(f, "\t{}", utf8_percent_encode(field, ESCAPED))?;
            }
            writeln!(f)
        };
        for State { link, given } in &self.states {
            line("state", &[&link.to_string(), &given.to_string()])?;
        }
        for scene in &self.finished {
            line("finished", &[scene])?;
        }
        for Guess { scene, step, is_right, question, guess, truth } in &self.guesses {
            let [question, guess, truth] = [question, guess, truth].map(write_text);
            let mark = if *is_right { "right" } else { "wrong" };
            line("guess", &[scene, step, mark, &question, &guess, &truth])?;
        }
        for (name, work) in &self.homework {
            line("homework", &[name, work])?;
        }
        if !self.lesson.is_empty() {
            line("lesson", &[&self.lesson])?;
        }
        writeln!(f, "end\t{count}")
    }
}

impl FromStr for Record {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let mut lines = text.lines();
        if lines.next() != Some(HEADING) {
            return Err(Unreadable);
        }
        let end = lines.next_back();
        if end != Some(&format!("end\t{}", lines.clone().count())) {
            return Err(Unreadable);
        }
        let mut record = Self::default();
        lines.try_for_each(|line| record.read_line(line))?;
        Ok(record)
    }
}

impl Record {
    /// The lines that can still be read of a damaged record; none of a newer release's.
    pub fn salvaged(text: &str) -> Self {
        let mut record = Self::default();
        let is_newer = text.lines().next().is_some_and(|first| {
            first != HEADING && first.strip_prefix(NAME).is_some_and(|it| it.parse::<u32>().is_ok())
        });
        // A line that was cut could pass for a whole one. Only answers carry a check of their own.
        let is_safe = |line: &&str| line.ends_with('\n') || line.starts_with("homework");
        for line in text.split_inclusive('\n').filter(is_safe).filter(|_| !is_newer) {
            _ = record.read_line(line.trim_end_matches(['\r', '\n']));
        }
        record
    }

    fn read_line(&mut self, line: &str) -> Result<(), Unreadable> {
        let link = |text: &str| text.parse::<Link>().map_err(|_| Unreadable);
        let unescape = |field| percent_decode_str(field).decode_utf8_lossy();
        let fields = Vec::from_iter(line.split('\t').map(unescape));
        match Vec::from_iter(fields.iter().map(|field| &**field))[..] {
            ["state", left, given] => {
                self.states.push(State { link: link(left)?, given: link(given)? });
            }
            ["finished", scene] => self.finished.push(scene.into()),
            ["guess", scene, step, mark, question, guess, truth] => self.guesses.push(Guess {
                scene: scene.into(),
                step: step.into(),
                is_right: mark == "right",
                question: read_text(question),
                guess: read_text(guess),
                truth: read_text(truth),
            }),
            ["homework", name, work] => self.homework.push((name.into(), work.into())),
            ["lesson", lesson] => self.lesson = lesson.into(),
            _ => return Err(Unreadable),
        }
        Ok(())
    }
}

/// Plain text, never markup, with a line for each language: `en:Even`.
fn write_text(text: &Text) -> String {
    let line = |language: Language| format!("{}:{}", language.code(), text.plain_in(language));
    Language::all().map(line).join("\n")
}

fn read_text(field: &str) -> Text {
    let lines = || field.lines().filter_map(|line| line.split_once(':'));
    Text::localized(|language| {
        let own = lines().find(|&(code, _)| code == language.code());
        own.or_else(|| lines().next()).map(|(_, words)| words.to_owned()).unwrap_or_default()
    })
}
