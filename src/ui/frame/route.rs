//! The way from scene to scene, and what goes along.

use leptos::prelude::*;
use suckerbet::input::Link;

use crate::lesson::handover::{handed_on, taking};
use crate::lesson::text::Text;
use crate::ui::scenes::{Chapter, Entry, SCENES, Track};
use crate::ui::state::{Address, Visit};

/// The scenes that each value of the key `plan` visits. Released links depend on them.
const PLANS: [(&str, &[&str]); 3] = [
    ("penney", &["play", "series", "graph", "shifts", "conway", "end"]),
    ("monty", &["play", "bayes", "unknown", "end"]),
    ("bridge", &["deal", "layouts", "lines", "choice", "end"]),
];

/// Keys and values that a scene hands on in place of its link's own.
pub type Carried = Callback<(), Vec<(&'static str, String)>>;

#[derive(Clone, Copy)]
pub struct Route {
    address: Address,
    visit: Visit,
    entry: &'static Entry,
    carries: Option<Carried>,
}

impl Route {
    pub fn new(entry: &'static Entry, carries: Option<Carried>) -> Self {
        Self { address: Address::of_page(), visit: Visit::current(), entry, carries }
    }

    /// The scenes of a chapter's plan, in order.
    pub fn plan(chapter: &str) -> Vec<&'static Entry> {
        let names = PLANS.iter().find(|(name, _)| *name == chapter).map_or(&[][..], |plan| plan.1);
        names.iter().filter_map(|name| Entry::find(&format!("{chapter}/{name}"))).collect()
    }

    /// The lesson plan that is being followed, if this scene is in it.
    fn planned(self) -> Option<Vec<&'static Entry>> {
        Some(Self::plan(&self.address.setting("plan")?)).filter(|plan| plan.contains(&self.entry))
    }

    /// The run of scenes that this one belongs to, for the progress bar.
    pub fn section(self) -> Vec<&'static Entry> {
        self.planned().unwrap_or_else(|| self.entry.chapter.track(self.entry.track).collect())
    }

    /// The main path passes over the further scenes, and they lead back onto it.
    fn stops(self) -> Vec<&'static Entry> {
        let here = self.entry;
        let is_stop = |entry: &&Entry| match entry.track {
            Track::Main => entry.chapter != Chapter::Teach,
            _ => here.track != Track::Main && entry.chapter == here.chapter,
        };
        self.planned().unwrap_or_else(|| SCENES.iter().filter(is_stop).collect())
    }

    pub fn next(self) -> Option<&'static Entry> {
        self.stops().into_iter().skip_while(|&entry| entry != self.entry).nth(1)
    }

    pub fn previous(self) -> Option<&'static Entry> {
        self.stops().into_iter().rev().skip_while(|&entry| entry != self.entry).nth(1)
    }

    /// How a button here names another scene.
    pub fn name_of(self, other: &Entry) -> Text {
        if other.chapter == self.entry.chapter { (other.title)() } else { other.chapter.name() }
    }

    /// A link to `other` with the reader's words, coin, host and places.
    pub fn link_to(self, other: &Entry) -> Link {
        let mut link = self.visit.link().get();
        if other.chapter != self.entry.chapter {
            let mut fresh = Link::to(other.path);
            fresh.set("explore", link.get("explore").map(str::to_owned));
            return if other.chapter == Chapter::Practice { Link::to(other.path) } else { fresh };
        }
        for (key, value) in self.carries.map(|carries| carries.run(())).unwrap_or_default() {
            link.set(key, Some(value).filter(|value| !value.is_empty()));
        }
        taking(handed_on(&link, other.path), other.words)
    }

    /// Opens `other` as it was left, unless what it is handed has changed since.
    pub fn go_on_to(self, other: &Entry) {
        self.visit.remember();
        let handed = untrack(|| self.link_to(other));
        if handed.pairs().next().is_none() && other.chapter != self.entry.chapter {
            return self.address.go_as_left(handed);
        }
        self.address.go(self.address.memory().read().resumed(handed));
    }

    /// Opens `other` as it was left, or else at its end.
    pub fn go_back_to(self, other: &Entry) {
        self.address.go_as_left(untrack(|| self.link_to(other)).with("step", "last"));
    }
}
