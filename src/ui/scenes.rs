//! The one list of scenes. Navigation, the three modes, sharing and the browser tests all read it.

use leptos::prelude::AnyView;

use super::messages::{self, shell as msg};
use super::text::{Text, t};

/// Registers the module at a path, with the messages `title` and `short` from the text at the
/// same path. The path is also the scene's link.
macro_rules! scene {
    ($first:ident $(/ $rest:ident)?, $chapter:ident, $track:ident) => {
        Entry {
            path: concat!(stringify!($first) $(, "/", stringify!($rest))?),
            chapter: Chapter::$chapter,
            track: Track::$track,
            title: || t!(messages::$first$(::$rest)?::title),
            short: || t!(messages::$first$(::$rest)?::short),
            view: super::$first$(::$rest)?::scene,
        }
    };
}

pub static SCENES: &[Entry] = &[
    scene!(penney / play, Penney, Plan),
    scene!(penney / series, Penney, Plan),
    scene!(penney / states, Penney, Main),
    scene!(penney / graph, Penney, Plan),
    scene!(penney / table, Penney, Main),
    scene!(penney / shifts, Penney, Plan),
    scene!(penney / conway, Penney, Plan),
    scene!(penney / simulate, Penney, Main),
    scene!(penney / reply, Penney, Further),
    scene!(penney / proof, Penney, Further),
    scene!(penney / race, Penney, Further),
    scene!(monty / play, Monty, Plan),
    scene!(monty / bayes, Monty, Plan),
    scene!(monty / unknown, Monty, Plan),
    scene!(monty / minimax, Monty, Further),
    scene!(bridge / deal, Bridge, Plan),
    scene!(bridge / layouts, Bridge, Plan),
    scene!(bridge / lines, Bridge, Plan),
    scene!(bridge / choice, Bridge, Plan),
    scene!(bridge / solve, Bridge, Further),
    scene!(practice, Practice, Main),
    scene!(teach, Teach, Main),
];

pub struct Entry {
    pub path: &'static str,
    pub chapter: Chapter,
    pub track: Track,
    pub title: fn() -> Text,
    /// A few words for the "previous" and "next" links.
    pub short: fn() -> Text,
    pub view: fn() -> AnyView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// On the main path, and in the chapter's 45-minute plan.
    Plan,
    Main,
    /// Under "Going further".
    Further,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Penney,
    Monty,
    Bridge,
    Practice,
    Teach,
}

impl Chapter {
    pub const ALL: [Self; 5] =
        [Self::Penney, Self::Monty, Self::Bridge, Self::Practice, Self::Teach];

    pub fn name(self) -> Text {
        match self {
            Self::Penney => t!(msg::penney),
            Self::Monty => t!(msg::monty),
            Self::Bridge => t!(msg::bridge),
            Self::Practice => t!(msg::practice),
            Self::Teach => t!(msg::teach),
        }
    }

    pub fn scenes(self) -> impl Iterator<Item = &'static Entry> {
        SCENES.iter().filter(move |entry| entry.chapter == self)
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

    /// The scenes before and after this one: in the whole list, or only in a chapter's plan.
    pub fn neighbours(&self, plan: Option<&str>) -> [Option<&'static Self>; 2] {
        let plan = plan.filter(|&plan| plan == self.chapter_path());
        let on_route = |entry: &&Self| {
            plan.is_none() || entry.chapter == self.chapter && entry.track == Track::Plan
        };
        let here = SCENES.iter().position(|entry| entry.path == self.path).unwrap_or(0);
        [SCENES[..here].iter().rfind(on_route), SCENES[here + 1..].iter().find(on_route)]
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}
