//! The keys that choose a set of exercises. The student's page and the teacher's share them.

use suckerbet::input::Link;
use suckerbet::math::practice::{Assignment, AssignmentError, Edition, Level, Set, Topic};

use crate::lesson::prelude::*;
use crate::text::messages::practice as msg;

pub const EDITION: Key = Key::input("edition", "1");
pub const KINDS: Key = Key::input("kinds", "all");
pub const COUNT: Key = Key::input("count", "10");
pub const LEVEL: Key = Key::input("level", "easy");
pub const SET_NUMBER: Key = Key::input("seed", "1");

type Topics = Vec<&'static dyn Topic>;

pub fn read_edition(link: &Reader) -> Result<Edition, Text> {
    let unknown = |_| t!(msg::unknown_edition, latest = Edition::LATEST.to_string());
    link.text(EDITION).parse().map_err(unknown)
}

pub fn read_kinds(link: &Reader) -> Result<Topics, Text> {
    let edition = read_edition(link).unwrap_or(Edition::LATEST);
    let kinds = edition.read_topics(link.text(KINDS)).map_err(refusal)?;
    if kinds.is_empty() { Err(t!(msg::no_kinds)) } else { Ok(kinds) }
}

pub fn read_level(link: &Reader) -> Result<Level, Text> {
    link.text(LEVEL).parse().map_err(refusal)
}

pub fn read_count(link: &Reader) -> Result<u64, Text> {
    link.count(COUNT, 1..=Assignment::MAX_EXERCISES as u64)
}

pub fn read_set_number(link: &Reader) -> Result<u64, Text> {
    link.count(SET_NUMBER, 0..=u64::MAX)
}

/// The set, or what is wrong with its first bad key.
pub fn read_set(link: &Reader) -> Result<Set, Text> {
    let order = (
        read_edition(link)?,
        read_kinds(link)?,
        read_level(link)?,
        read_count(link).map_err(about(t!(msg::count)))?,
        read_set_number(link).map_err(about(t!(msg::seed)))?,
    );
    let set = link.solved(order, |(edition, kinds, level, count, number)| {
        Set::new(*edition, kinds, *count as usize, *level, *number)
    });
    (*set).clone().map_err(refusal)
}

/// Names the field that a remark is about.
pub fn about(field: Text) -> impl FnOnce(Text) -> Text {
    move |remark| t!(msg::about, field, remark)
}

fn refusal(error: AssignmentError) -> Text {
    match error {
        AssignmentError::UnknownKind(name) => t!(msg::unknown_kind, name),
        AssignmentError::UnknownLevel => t!(msg::unknown_level),
        AssignmentError::NoKinds | AssignmentError::Count => t!(msg::no_kinds),
    }
}

/// A link that names a set keeps its edition, so that it gives the same exercises for ever.
pub fn names_set(link: &Link) -> bool {
    Set::KEYS.iter().any(|key| link.get(key).is_some())
}

pub fn use_latest_edition() -> Act {
    Act::new().set(EDITION, Edition::LATEST)
}

/// Turns these kinds on, or off if they all are on.
pub fn toggle(link: &Reader, kinds: &[&'static dyn Topic]) -> Act {
    let chosen = read_kinds(link).unwrap_or_default();
    let turn_on = !kinds.iter().all(|kind| chosen.contains(kind));
    let mut next = Edition::LATEST.topics();
    next.retain(|kind| if kinds.contains(kind) { turn_on } else { chosen.contains(kind) });
    let edition = read_edition(link).ok();
    let is_too_old = next.iter().any(|kind| Some(kind.since()) > edition);
    let renew = if is_too_old { use_latest_edition() } else { Act::new() };
    renew.set_items(KINDS, next.iter().map(|kind| kind.name()))
}
