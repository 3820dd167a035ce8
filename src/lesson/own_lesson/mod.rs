//! A teacher's own lesson: scenes as they were set up, each with a question, as one key of a link.
//!
//! It is written `penney/conway?words=HH,TH~Who wins?|monty/play||`. A bar ends each part and one
//! more ends the lesson, so that a link that was cut short is known.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use percent_encoding::percent_decode_str;
use suckerbet::input::Link;

use super::handover::{TAKE, without_settings};
use super::key::STEP;

/// The app-wide key that holds the lesson being followed.
pub const LESSON: &str = "lesson";
/// The key that says which part is on screen, since a scene may come twice.
const PART: &str = "part";
/// The key that names a part's last step.
const STOP: &str = "stop";
/// On the teacher's page: the part, counted from 0, whose steps they have left to choose.
pub const TRIM: &str = "trim";

/// What a phone can show above a figure.
pub const MAX_QUESTION: usize = 140;
/// The part of a link's limit that is left for the answers and games played in a scene.
const ROOM_TO_PLAY: usize = 1200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnLesson {
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub link: Link,
    /// Plain text, never markup.
    pub question: String,
}

/// Why a lesson cannot be handed out yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The place of a question that is past [`MAX_QUESTION`].
    LongQuestion(usize),
    /// By how many characters its longest link is too long.
    TooLong(usize),
}

impl Part {
    /// The scene with the inputs of `link`, and none of the reader's settings but the fox.
    pub fn new(link: &Link) -> Self {
        let mut own = without_settings(link.clone()).without(PART).without("explore");
        own.set("fox", link.get("fox").map(str::to_owned));
        Self { link: own, question: String::new() }
    }

    /// The keys that set the scene's example up.
    pub fn example(&self) -> Link {
        [STEP.name, STOP, TAKE].into_iter().fold(self.link.clone(), Link::without)
    }

    /// Whether it opens with the class's words from the part before, in place of its own.
    pub fn takes_words(&self) -> bool {
        self.link.get(TAKE) == Some("words")
    }

    pub fn set_takes_words(&mut self, takes: bool) {
        self.link.set(TAKE, takes.then(|| "words".into()));
    }

    /// The name of its first step, unless that is the scene's own.
    pub fn first_step(&self) -> Option<&str> {
        self.link.get(STEP.name).filter(|&step| step != "0")
    }

    pub fn ends_early(&self) -> bool {
        self.link.get(STOP).is_some()
    }

    /// The places of its first and last steps among the `names` of all its scene's.
    pub fn steps(&self, names: &[String]) -> RangeInclusive<usize> {
        let place = |key| names.iter().position(|name| self.link.get(key) == Some(name));
        place(STEP.name).unwrap_or(0)..=place(STOP).unwrap_or(names.len() - 1)
    }

    pub fn start_at(&mut self, names: &[String], place: usize) {
        if place > *self.steps(names).end() {
            self.link.set(STOP, None);
        }
        self.link.set(STEP.name, Some(if place == 0 { "0".into() } else { names[place].clone() }));
    }

    pub fn end_at(&mut self, names: &[String], place: usize) {
        if place < *self.steps(names).start() {
            self.start_at(names, 0);
        }
        self.link.set(STOP, (place + 1 < names.len()).then(|| names[place].clone()));
    }

    fn read(text: &str) -> Option<Self> {
        let (link, question) = text.split_once('~').unwrap_or((text, ""));
        let question = percent_decode_str(question).decode_utf8_lossy().into_owned();
        Some(Self { question, ..Self::new(&link.parse().ok()?) })
    }
}

impl OwnLesson {
    /// The parts that can be read and name a scene, and whether that is all of them.
    pub fn read(text: &str, is_scene: impl Fn(&str) -> bool) -> (Self, bool) {
        let ended = text.rsplit_once('|').map_or("", |(ended, _)| ended);
        let written = Vec::from_iter(ended.split('|').filter(|part| !part.is_empty()));
        let parts = written.iter().filter_map(|part| Part::read(part));
        let parts = Vec::from_iter(parts.filter(|part| is_scene(part.link.scene())));
        let is_whole = parts.len() == written.len() && (text.is_empty() || text.ends_with("||"));
        (Self { parts }, is_whole)
    }

    /// The link that opens a part from its start, and carries the whole lesson.
    pub fn link_to(&self, place: usize) -> Option<Link> {
        let link = self.parts.get(place)?.link.clone();
        Some(link.with(PART, self.label(place)).with(LESSON, self))
    }

    /// The part that a link shows.
    pub fn place_of(&self, link: &Link) -> Option<usize> {
        let number: usize = link.get(PART)?.split('-').next()?.parse().ok()?;
        let place = number.checked_sub(1)?;
        (self.parts.get(place)?.link.scene() == link.scene()).then_some(place)
    }

    /// The part of this very lesson that a remembered link was left in.
    pub fn place_left(&self, link: &Link) -> Option<usize> {
        self.place_of(link).filter(|&place| link.get(PART) == Some(&self.label(place)))
    }

    /// A part's number, and a few digits that tell this lesson from others in the reader's record.
    fn label(&self, place: usize) -> String {
        let add = |sum: u32, byte: u8| (sum * 257 + u32::from(byte)) % 9973;
        format!("{}-{}", place + 1, self.to_string().bytes().fold(0, add))
    }

    pub fn fault(&self) -> Option<Fault> {
        let is_long = |part: &Part| part.question.chars().count() > MAX_QUESTION;
        let long_question = self.parts.iter().position(is_long).map(Fault::LongQuestion);
        long_question.or_else(|| self.excess().map(Fault::TooLong))
    }

    /// By how many characters its longest link is too long, if it is.
    pub fn excess(&self) -> Option<usize> {
        let longest_part = self.parts.iter().map(|part| part.link.to_string().len()).max()?;
        let length = longest_part + self.to_string().chars().count() + ROOM_TO_PLAY;
        length.checked_sub(Link::MAX_CHARACTERS).filter(|&excess| excess > 0)
    }
}

impl fmt::Display for OwnLesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Part { link, question } in &self.parts {
            // A written link has no bare bar or tilde.
            f.write_str(link.to_string().trim_start_matches("#/"))?;
            if !question.is_empty() {
                write!(f, "~{}", question.replace('%', "%25").replace('|', "%7C"))?;
            }
            f.write_str("|")?;
        }
        f.write_str(if self.parts.is_empty() { "" } else { "|" })
    }
}
