//! The record as text, version 1: a line for each entry, with tabs between its fields. The last
//! line counts the entries, so that a record cut short is known for damaged.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use suckerbet::input::Link;

use super::{Guess, Record, State};
use crate::text::{Language, Text};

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
        let link = |text: &str| text.parse::<Link>().map_err(|_| Unreadable);
        for line in lines {
            let unescape = |field| percent_decode_str(field).decode_utf8_lossy();
            let fields = Vec::from_iter(line.split('\t').map(unescape));
            match Vec::from_iter(fields.iter().map(|field| &**field))[..] {
                ["state", left, given] => {
                    record.states.push(State { link: link(left)?, given: link(given)? });
                }
                ["finished", scene] => record.finished.push(scene.into()),
                ["guess", scene, step, mark, question, guess, truth] => {
                    record.guesses.push(Guess {
                        scene: scene.into(),
                        step: step.into(),
                        is_right: mark == "right",
                        question: read_text(question),
                        guess: read_text(guess),
                        truth: read_text(truth),
                    })
                }
                ["homework", name, work] => record.homework.push((name.into(), work.into())),
                ["lesson", lesson] => record.lesson = lesson.into(),
                _ => return Err(Unreadable),
            }
        }
        Ok(record)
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
