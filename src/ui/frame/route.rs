//! The way from scene to scene, and what goes along.

use leptos::prelude::*;
use suckerbet::input::Link;

use super::own_lesson::Following;
use crate::lesson::handover::{TAKE, handed_on, taking};
use crate::lesson::plans::Plan;
use crate::text::Text;
use crate::ui::scenes::{Chapter, Entry, SCENES, Track};
use crate::ui::state::{Address, Carried, Visit};

#[derive(Clone, Copy)]
pub struct Route {
    address: Address,
    visit: Visit,
    entry: &'static Entry,
    carried: Option<Carried>,
    /// A teacher's own lesson, which comes before any plan.
    following: StoredValue<Option<Following>>,
}

impl Route {
    pub fn new(entry: &'static Entry, carried: Option<Carried>) -> Self {
        let visit = Visit::current();
        let following = StoredValue::new(Following::of(&visit.link().read_untracked()));
        Self { address: Address::of_page(), visit, entry, carried, following }
    }

    pub fn entry(self) -> &'static Entry {
        self.entry
    }

    /// The teacher's lesson or the plan that is being followed, if this scene is in it.
    fn planned(self) -> Option<Vec<&'static Entry>> {
        if let Some(following) = &*self.following.read_value() {
            return Some(following.scenes());
        }
        let plan = Plan::named(&self.address.setting("plan")?)?;
        let scenes = Vec::from_iter(plan.scenes.iter().filter_map(|(path, _)| Entry::find(path)));
        scenes.contains(&self.entry).then_some(scenes)
    }

    pub fn is_planned(self) -> bool {
        self.planned().is_some()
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

    /// Where this scene stands in a run of scenes. A teacher's lesson may have it twice.
    pub fn place_in(self, scenes: &[&'static Entry]) -> Option<usize> {
        let in_lesson = self.following.read_value().as_ref().map(|following| following.place);
        in_lesson.or_else(|| scenes.iter().position(|&entry| entry == self.entry))
    }

    pub fn next(self) -> Option<&'static Entry> {
        let stops = self.stops();
        stops.get(self.place_in(&stops)? + 1).copied()
    }

    pub fn previous(self) -> Option<&'static Entry> {
        let stops = self.stops();
        stops.get(self.place_in(&stops)?.checked_sub(1)?).copied()
    }

    /// How a button here names another scene.
    pub fn name_of(self, other: &Entry) -> Text {
        let is_near = other.chapter == self.entry.chapter || self.following.read_value().is_some();
        if is_near { (other.title)() } else { other.chapter.name() }
    }

    /// A link to `other` with the reader's words, coin, host and places.
    pub fn link_to(self, other: &Entry) -> Link {
        let mut link = self.visit.link().get();
        if other.chapter != self.entry.chapter {
            let mut fresh = Link::to(other.path);
            fresh.set("explore", link.get("explore").map(str::to_owned));
            return if other.chapter == Chapter::Practice { Link::to(other.path) } else { fresh };
        }
        for (key, value) in self.carried.map(|carried| carried.run(())).unwrap_or_default() {
            link.set(key, Some(value).filter(|value| !value.is_empty()));
        }
        taking(handed_on(&link, other.path), other.words)
    }

    /// Opens `other` as it was left, unless what it is handed has changed since.
    pub fn go_on_to(self, other: &Entry) {
        self.visit.remember();
        if let Some(link) = self.part_beside(1, other, |fresh| fresh) {
            return self.address.go(link);
        }
        let handed = untrack(|| self.link_to(other));
        if handed.pairs().next().is_none() && other.chapter != self.entry.chapter {
            return self.address.go_as_left(handed);
        }
        self.address.go(self.address.memory().read().resumed(handed));
    }

    /// Opens `other` as it was left, or else at its end.
    pub fn go_back_to(self, other: &Entry) {
        let at_end = |fresh: Link| fresh.with("step", "last");
        match self.part_beside(-1, other, at_end) {
            Some(link) => self.address.go(link),
            None => self.address.go_as_left(at_end(untrack(|| self.link_to(other)))),
        }
    }

    /// The neighbouring part of a teacher's lesson, if it is the scene `other`: as it was left, or
    /// else opened with the teacher's inputs. Only one that asks for the class's words gets them.
    fn part_beside(self, side: isize, other: &Entry, open: fn(Link) -> Link) -> Option<Link> {
        let following = self.following.get_value()?;
        let place = following.place.checked_add_signed(side)?;
        let fresh = following.initial_link(place).filter(|link| link.scene() == other.path)?;
        let left = following.as_left(place, &self.address.memory().read());
        if side < 0 || fresh.get(TAKE) != Some("words") {
            return Some(left.unwrap_or_else(|| open(fresh)));
        }
        let words = untrack(|| self.link_to(other)).get("words").map(str::to_owned);
        let left = left.filter(|left| words.is_none() || left.get("words") == words.as_deref());
        Some(left.unwrap_or_else(|| {
            words.into_iter().fold(fresh, |link, words| link.with("words", words))
        }))
    }
}
