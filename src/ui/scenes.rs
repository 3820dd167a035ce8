//! The one list of scenes. Navigation, the three modes, sharing and the browser tests all read it.

use futures::future::LocalBoxFuture;
use leptos::prelude::AnyView;
use wasm_split_helpers::SplitLoaderError;

use super::messages::{self, shell as msg};
use super::text::{Text, t};

/// Registers the module at a path, with the messages `title` and `short` from the text at the
/// same path. The path is also the scene's link. The last argument names the part of the download
/// that holds the scene; without one, it comes with the page.
macro_rules! scene {
    ($first:ident $(/ $rest:ident)?, $chapter:ident, $track:ident $(, $part:ident)?) => {
        Entry {
            path: concat!(stringify!($first) $(, "/", stringify!($rest))?),
            chapter: Chapter::$chapter,
            track: Track::$track,
            title: || t!(messages::$first$(::$rest)?::title),
            short: || t!(messages::$first$(::$rest)?::short),
            load: loader!($first, super::$first$(::$rest)?::scene $(, $part)?),
        }
    };
}

/// A release build is cut at these functions by scripts/split-page.sh. A debug build stays whole.
macro_rules! loader {
    ($name:ident, $view:path) => {
        || Box::pin(async { Ok($view as View) })
    };
    ($name:ident, $view:path, $part:ident) => {
        || {
            #[cfg(not(debug_assertions))]
            #[wasm_split_helpers::wasm_split($part, fallible)]
            fn $name() -> Result<View, SplitLoaderError> {
                Ok($view)
            }
            #[cfg(debug_assertions)]
            async fn $name() -> Result<View, SplitLoaderError> {
                Ok($view)
            }
            Box::pin($name())
        }
    };
}

pub static SCENES: &[Entry] = &[
    scene!(penney / play, Penney, Plan),
    scene!(penney / series, Penney, Plan, penney),
    scene!(penney / states, Penney, Main, penney),
    scene!(penney / graph, Penney, Plan, penney),
    scene!(penney / table, Penney, Main, penney),
    scene!(penney / shifts, Penney, Plan, penney),
    scene!(penney / conway, Penney, Plan, penney),
    scene!(penney / simulate, Penney, Main, sandbox),
    scene!(penney / reply, Penney, Further, sandbox),
    scene!(penney / proof, Penney, Further, sandbox),
    scene!(penney / race, Penney, Further, sandbox),
    scene!(monty / play, Monty, Plan, monty),
    scene!(monty / bayes, Monty, Plan, monty),
    scene!(monty / unknown, Monty, Plan, monty),
    scene!(monty / minimax, Monty, Further, monty),
    scene!(bridge / deal, Bridge, Plan, bridge),
    scene!(bridge / layouts, Bridge, Plan, bridge),
    scene!(bridge / lines, Bridge, Plan, bridge),
    scene!(bridge / choice, Bridge, Plan, bridge),
    scene!(bridge / solve, Bridge, Further, bridge),
    scene!(practice, Practice, Main, practice),
    scene!(teach, Teach, Main, practice),
];

pub type View = fn() -> AnyView;

pub struct Entry {
    pub path: &'static str,
    pub chapter: Chapter,
    pub track: Track,
    pub title: fn() -> Text,
    /// A few words for the "previous" and "next" links.
    pub short: fn() -> Text,
    /// Fetches the scene's part of the download, unless it is here already.
    pub load: fn() -> LocalBoxFuture<'static, Result<View, SplitLoaderError>>,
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
