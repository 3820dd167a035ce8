//! Undoing what a slip did to the frame of a link: its keys, and the order of its answers. An
//! answer itself is never guessed at.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::saving::stamp_of;
use super::{Assignment, Paper, Set, Work};
use crate::input::Link;

/// Those of a hand-in's link, in its order.
pub(super) const KEYS: [&str; 13] = [
    "edition", "kinds", "count", "level", "seed", "variant", "homework", "name", "step", "for",
    "check", "work", "edits",
];

/// All that a set's own keys are written with.
const SET_SIGNS: &str = "abcdefghijklmnopqrstuvwxyz0123456789&=,";
/// No set's link is longer.
const MAX_SET_LINK: usize = 300;

/// Whether one sign was changed, lost or added.
pub(super) fn is_one_slip(one: &str, other: &str) -> bool {
    let [length, other_length] = [one, other].map(|text| text.chars().count());
    one != other && shared_ends(one, other) + 1 >= length.max(other_length)
}

/// How many signs two texts share at their starts and at their ends.
pub(super) fn shared_ends(one: &str, other: &str) -> usize {
    let is_same = |(own, theirs): &(char, char)| own == theirs;
    let start = one.chars().zip(other.chars()).take_while(is_same).count();
    let ends = one.chars().rev().zip(other.chars().rev());
    (start + ends.clone().take_while(is_same).count()).min(ends.count())
}

/// The link with its misspelled keys put right, and without the signs that would hide a value.
pub(super) fn mended_keys(hash: &str) -> String {
    let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
    let mut query = format!("&{query}");
    for key in KEYS.map(|key| format!("&{key}=")) {
        if !query.contains(&key)
            && let Some(slip) = misspelling(&query, &key)
        {
            query.replace_range(slip, &key);
        }
    }
    if let (Some(work), Some(edits)) = (query.find("&work="), query.find("&edits="))
        && work < edits
    {
        let answers = query[work + 1..edits].replace('&', "%26");
        query.replace_range(work + 1..edits, &answers);
    }
    let pairs: Vec<_> = query.split('&').skip(1).map(without_broken_escapes).collect();
    format!("{path}?{}", pairs.join("&"))
}

fn misspelling(query: &str, key: &str) -> Option<std::ops::Range<usize>> {
    let bounds: Vec<_> = query.char_indices().map(|(at, _)| at).chain([query.len()]).collect();
    let of_length = |length: usize| bounds.windows(length + 1).map(move |it| it[0]..it[length]);
    let mut windows = [key.len(), key.len() - 1, key.len() + 1].into_iter().flat_map(of_length);
    // `homework=` ends in what looks like a slip in `&work=`.
    windows
        .find(|it| is_one_slip(&query[it.clone()], key) && !query[..it.end].ends_with("homework="))
}

/// One broken escape would leave all the others in its value undecoded.
fn without_broken_escapes(pair: &str) -> String {
    match pair.split_once('=') {
        Some((key, value)) if percent_decode_str(value).decode_utf8().is_err() => {
            let value = percent_decode_str(value).decode_utf8_lossy().replace('\u{fffd}', "");
            format!("{key}={}", utf8_percent_encode(&value, NON_ALPHANUMERIC))
        }
        _ => pair.to_owned(),
    }
}

/// Whether the key `edits` has a number for each blank of each attempt. It comes last, so a cut
/// shows here first.
pub(super) fn has_whole_edits(paper: &Paper, link: &Link) -> bool {
    let attempts = link.get("work").unwrap_or_default().split(';').count();
    let edits = link.get("edits").unwrap_or_default();
    let edits = edits.trim_end_matches(|sign: char| !sign.is_alphanumeric());
    let numbers = |group: &str| group.split('.').map_while(|it| it.parse::<u32>().ok()).count();
    let blanks = paper.problems().iter().take(attempts).map(|problem| problem.blanks().len());
    // The first release had neither key.
    link.get("check").is_none() || edits.split(';').map(numbers).eq(blanks)
}

/// The damaged answers, each back at its own exercise. `edits` tells how many attempts there were,
/// and the right answers tell where some were lost or split.
pub(super) fn realigned(blank: &Paper, link: &Link) -> Option<Paper> {
    let readable = |attempt: &str| match attempt.parse::<Work>() {
        Ok(_) if !attempt.is_empty() => attempt.to_owned(),
        _ => format!("0{}", attempt.find(['_', '~']).map_or("", |answers| &attempt[answers..])),
    };
    let most = 2 * Assignment::MAX_EXERCISES;
    let found: Vec<_> = link.get("work")?.split(';').take(most).map(readable).collect();
    let count = link.get("edits")?.split(';').count().min(blank.problems().len());
    let [lost, extra] = [count.saturating_sub(found.len()), found.len().saturating_sub(count)];
    let mended_at = |place: usize| {
        let mut attempts = found.clone();
        attempts.splice(place..place + extra, vec!["0".to_owned(); lost]);
        blank.opened(&link.clone().with("work", attempts.join(";"))).0
    };
    let last = found.len() - extra;
    let first = if lost + extra == 0 { last } else { 0 };
    (first..=last).map(mended_at).max_by_key(Paper::score)
}

/// The sets that have this stamp, among those whose link is one slip from the start of this one.
pub(super) fn sets_one_slip_away(hash: &str, variant: u32, stamp: &str) -> Vec<Set> {
    let end = ["&variant=", "&homework=", "&name=", "&for="]
        .iter()
        .filter_map(|key| hash.find(key))
        .min();
    let Some(text) = end.filter(|&end| end <= MAX_SET_LINK).map(|end| &hash[..end]) else {
        return Vec::new();
    };
    let mut sets = Vec::new();
    for at in (0..=text.len()).filter(|&at| text.is_char_boundary(at)) {
        let (before, rest) = text.split_at(at);
        let after = rest.strip_prefix(|_: char| true).unwrap_or(rest);
        let signs = (0..SET_SIGNS.len()).map(|index| &SET_SIGNS[index..=index]).chain([""]);
        let links = signs.flat_map(|sign| [after, rest].map(|end| [before, sign, end].concat()));
        for link in links.filter(|link| stamp_of(link, variant) == stamp) {
            let set = link.parse().ok().and_then(|link| Set::read(&link).ok());
            sets.extend(set.filter(|set| set.link().to_string() == link));
        }
    }
    sets
}
