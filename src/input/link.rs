//! The part of an address after `#`: a scene and its keys.

use std::fmt::{self, Write};
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::is_space;

/// Everything is escaped but the signs that keep lists and fractions readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'/')
    .remove(b',')
    .remove(b':')
    .remove(b';');

/// A link such as `#/penney/play?words=HTH,HHT&p=3/5`.
///
/// ```
/// use suckerbet::input::Link;
///
/// let link: Link = "#/penney/play?words=HTH&p=60%".parse()?;
/// assert_eq!(link.get("p"), Some("60%"));
/// assert_eq!(link.without("p").with("seed", 7).to_string(), "#/penney/play?words=HTH&seed=7");
/// # Ok::<(), suckerbet::input::LinkTooLong>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    scene: String,
    pairs: Vec<(String, String)>,
}

/// The link has more than [`Link::MAX_CHARACTERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the link is longer than {} characters", Link::MAX_CHARACTERS)]
pub struct LinkTooLong;

impl Link {
    /// The longest link that is read. An escaped character counts once.
    pub const MAX_CHARACTERS: usize = 4000;

    /// A link to a scene, such as `penney/play`, with every key at its default.
    pub fn to(scene: &str) -> Self {
        Self { scene: scene.to_owned(), pairs: Vec::new() }
    }

    /// The scene's path; empty for the bare address.
    pub fn scene(&self) -> &str {
        &self.scene
    }

    /// The value of a key, unescaped.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// Every key with its value, unescaped, in the link's order.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Sets a key, or with `None` removes it. A key keeps its place.
    pub fn set(&mut self, key: &str, value: Option<String>) {
        match (self.pairs.iter().position(|(name, _)| name == key), value) {
            (Some(place), Some(value)) => self.pairs[place].1 = value,
            (Some(place), None) => drop(self.pairs.remove(place)),
            (None, Some(value)) => self.pairs.push((key.to_owned(), value)),
            (None, None) => {}
        }
    }

    /// The same link with a key set.
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.set(key, Some(value.to_string()));
        self
    }

    /// The same link with a key back at its default.
    pub fn without(mut self, key: &str) -> Self {
        self.set(key, None);
        self
    }
}

impl FromStr for Link {
    type Err = LinkTooLong;

    fn from_str(hash: &str) -> Result<Self, LinkTooLong> {
        if unescape(hash).chars().count() > Self::MAX_CHARACTERS {
            return Err(LinkTooLong);
        }
        let hash = without_sentence_end(hash.strip_prefix('#').unwrap_or(hash));
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let scene = unescape(path).to_ascii_lowercase();
        let mut link = Self::to(scene.trim_matches(|c| c == '/' || is_space(c)));
        for pair in query.split('&') {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let key = unescape(key).to_ascii_lowercase();
            let key = without_entities(&key);
            if !key.is_empty() {
                link.set(key, Some(unescape(value)));
            }
        }
        Ok(link)
    }
}

/// Drops the stop and the closing brackets that a link takes from the sentence round it. A bracket
/// that the last value opened, as in `p=(2/3)`, stays.
fn without_sentence_end(mut link: &str) -> &str {
    let last_pair = link.rsplit('&').next().unwrap_or(link);
    let opened = last_pair.matches(['(', '[']).count();
    let mut strays = last_pair.matches([')', ']']).count().saturating_sub(opened);
    loop {
        link = link.trim_end_matches(|c| matches!(c, '.' | '!') || is_space(c));
        match link.trim_end_matches([',', ';']).strip_suffix([')', ']']) {
            Some(shorter) if strays > 0 => link = shorter,
            _ => return link,
        }
        strays -= 1;
    }
}

/// Editors of course pages escape `&` once or more too often, and the key after it gets the rest.
fn without_entities(mut key: &str) -> &str {
    const ENTITIES: [&str; 4] = ["amp;", "#38;", "#038;", "#x26;"];
    while let Some(rest) = ENTITIES.iter().find_map(|entity| key.strip_prefix(entity)) {
        key = rest;
    }
    key
}

/// A `+`, or a `%` that begins no escape, is literal.
fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8().map_or_else(|_| text.to_owned(), String::from)
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let escape = |text| utf8_percent_encode(text, ESCAPED);
        let mut text = format!("#/{}", escape(&self.scene));
        for (index, (key, value)) in self.pairs.iter().enumerate() {
            let joint = if index == 0 { '?' } else { '&' };
            write!(text, "{joint}{}={}", escape(key), escape(value))?;
        }
        // A bare stop at the end would be taken for a sentence's.
        match text.strip_suffix('.') {
            Some(start) => write!(f, "{start}%2E"),
            None => f.write_str(&text),
        }
    }
}
