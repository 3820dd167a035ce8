//! The one list of scenes. Navigation, the three modes, sharing and the browser tests all read it.

use super::part::{Loader, loader};
use crate::lesson::handover::Words;
use crate::lesson::record::Record;
use crate::text::messages::{self, shell as msg};
use crate::text::{Text, t};

/// Registers the module at a path, with the message `title` from the text at the same path.
/// The path is also the scene's link. The last argument names the part of the download
/// that holds the scene; without one, it comes with the page.
macro_rules! scene {
    ($first:ident $(/ $rest:ident)?, $chapter:ident, $track:ident, $words:ident, $minutes:literal $(, $part:ident)?) => {
        Entry {
            path: concat!(stringify!($first) $(, "/", stringify!($rest))?),
            chapter: Chapter::$chapter,
            track: Track::$track,
            words: Words::$words,
            minutes: $minutes,
            title: || t!(messages::$first$(::$rest)?::title),
            load: loader!($first, super::$first$(::$rest)?::scene $(, $part)?),
        }
    };
}

pub static SCENES: &[Entry] = &[
    scene!(penney / play, Penney, Main, First, 3),
    scene!(penney / trick, Penney, Main, First, 3, trick),
    scene!(penney / graph, Penney, Main, Both, 2, graph),
    scene!(penney / shifts, Penney, Main, Both, 2, shifts),
    scene!(penney / proof, Penney, Main, Both, 5, proof),
    scene!(penney / conway, Penney, Main, Both, 2, conway),
    scene!(penney / end, Penney, Main, Both, 1, conway),
    scene!(penney / series, Penney, Derive, Both, 4, derive),
    scene!(penney / states, Penney, Derive, Both, 4, derive),
    scene!(penney / table, Penney, Derive, Both, 2, derive),
    scene!(penney / simulate, Penney, Derive, Both, 3, sandbox),
    scene!(penney / reply, Penney, Further, Apart, 3, sandbox),
    scene!(penney / race, Penney, Further, Own, 3, sandbox),
    scene!(penney / wait, Penney, Further, Own, 5, questions),
    scene!(penney / count, Penney, Further, Own, 3, questions),
    scene!(penney / apart, Penney, Further, Both, 3, questions),
    scene!(penney / cards, Penney, Further, Own, 3, questions),
    scene!(monty / play, Monty, Main, Own, 4, monty),
    scene!(monty / bayes, Monty, Main, Own, 3, bayes),
    scene!(monty / unknown, Monty, Main, Own, 3, monty),
    scene!(monty / end, Monty, Main, Own, 1, monty),
    scene!(monty / minimax, Monty, Further, Own, 3, monty_further),
    scene!(monty / offers, Monty, Further, Own, 3, monty_further),
    scene!(monty / stories, Monty, Further, Own, 5, monty_further),
    scene!(bridge / deal, Bridge, Main, Own, 5, bridge),
    scene!(bridge / layouts, Bridge, Main, Own, 3, bridge),
    scene!(bridge / lines, Bridge, Main, Own, 4, bridge),
    scene!(bridge / choice, Bridge, Main, Own, 3, bridge),
    scene!(bridge / end, Bridge, Main, Own, 1, bridge),
    scene!(bridge / solve, Bridge, Further, Own, 4, solver),
    scene!(practice, Practice, Main, Own, 15, practice),
    scene!(lab, Lab, Further, Own, 5, lab),
    scene!(teach, Teach, Main, Own, 0, teach),
];

pub struct Entry {
    pub path: &'static str,
    pub chapter: Chapter,
    pub track: Track,
    /// Which of the reader's words an onward link brings to it.
    pub words: Words,
    /// About how long it takes a reader alone.
    pub minutes: usize,
    pub title: fn() -> Text,
    pub load: Loader,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// The path that the big button follows, from chapter to chapter.
    Main,
    Derive,
    Further,
}

impl Track {
    pub fn name(self) -> Text {
        match self {
            Self::Main => t!(msg::main_path),
            Self::Derive => t!(msg::derive_it),
            Self::Further => t!(msg::going_further),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Penney,
    Monty,
    Bridge,
    Practice,
    Lab,
    Teach,
}

impl Chapter {
    pub const ALL: [Self; 6] =
        [Self::Penney, Self::Monty, Self::Bridge, Self::Practice, Self::Lab, Self::Teach];

    pub fn name(self) -> Text {
        match self {
            Self::Penney => t!(msg::penney),
            Self::Monty => t!(msg::monty),
            Self::Bridge => t!(msg::bridge),
            Self::Practice => t!(msg::practice),
            Self::Lab => t!(messages::lab::chapter),
            Self::Teach => t!(msg::teach),
        }
    }

    /// Whether a class can follow it. Homework and the teacher's page are each person's own.
    pub fn is_lesson(self) -> bool {
        !matches!(self, Self::Practice | Self::Teach)
    }

    pub fn scenes(self) -> impl Iterator<Item = &'static Entry> {
        SCENES.iter().filter(move |entry| entry.chapter == self)
    }

    /// The scene where the reader last was in this chapter, or else its first.
    pub fn place_in(self, record: &Record) -> Option<&'static Entry> {
        let mut visited =
            record.states().iter().filter_map(|state| Entry::find(state.link.scene()));
        visited.find(|entry| entry.chapter == self).or_else(|| self.scenes().next())
    }

    pub fn track(self, track: Track) -> impl Iterator<Item = &'static Entry> {
        self.scenes().filter(move |entry| entry.track == track)
    }
}

impl Entry {
    /// The scene at a path. The bare address, or a chapter's name alone, opens its first scene.
    pub fn find(path: &str) -> Option<&'static Self> {
        SCENES
            .iter()
            .find(|entry| path.is_empty() || entry.path == path || entry.chapter_path() == path)
    }

    /// The first part of the path, which is also the value of the link key `plan`.
    pub fn chapter_path(&self) -> &'static str {
        self.path.split('/').next().unwrap_or(self.path)
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}
