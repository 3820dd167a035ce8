//! Finding homework links in pasted mail, where they are quoted, bracketed and broken.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::mending::KEYS;
use crate::input::is_space;

/// How a homework link's keys begin, as written and inside a mail filter's own link.
const OPENINGS: [&str; 3] = ["/practice?", "%2fpractice%3f", "/practice%3f"];

/// Signs that a link has only in escaped form, so they end it.
const BRACKETS: [char; 7] = ['<', '>', '"', '[', ']', '|', '»'];

/// A link surely runs as far as these keys, whatever signs and spaces it has gained on the way.
const LAST_KEYS: [&str; 2] = ["&work=", "&edits="];

/// Stands in the second line of a hand-in text, and so between any two of their links.
const HEADING_SIGN: char = '·';

/// After so many plain words in a row, the link is surely over.
const MAX_PLAIN_WORDS: usize = 3;

/// Pasted text without its quoting.
pub(super) struct Mail<'a> {
    pub lines: Vec<&'a str>,
    /// All the text, with no spaces or line breaks.
    joined: String,
    pieces: Vec<Piece>,
}

/// A run of text between spaces.
struct Piece {
    /// Where it ends in the joined text.
    end: usize,
    line: usize,
}

/// A link, which may end at any of several breaks.
pub(super) struct Sighting {
    /// The line where its keys begin, from 0.
    pub line: usize,
    /// Whether it was found by its keys alone.
    pub lacks_opening: bool,
    /// From the shortest.
    pub readings: Vec<Reading>,
}

/// A link up to one break.
pub(super) struct Reading {
    pub hash: String,
    /// How many of its pieces look like part of a link, and not like the words after one.
    pub likely_pieces: usize,
}

impl<'a> Mail<'a> {
    pub fn new(text: &'a str) -> Self {
        let unquoted =
            |line: &'a str| line.trim_start_matches(|c| c == '>' || is_space(c)).trim_end();
        let lines: Vec<_> = text.lines().map(unquoted).collect();
        let mut joined = String::new();
        let mut pieces = Vec::new();
        for (line, text) in lines.iter().enumerate() {
            for piece in text.split(is_space).filter(|piece| !piece.is_empty()) {
                joined += piece;
                pieces.push(Piece { end: joined.len(), line });
            }
        }
        Self { lines, joined, pieces }
    }

    pub fn links(&self) -> Vec<Sighting> {
        let lowercase = self.joined.to_ascii_lowercase();
        let found = OPENINGS.iter().flat_map(|opening| lowercase.match_indices(opening));
        let mut openings: Vec<_> = found.map(|(at, opening)| at..at + opening.len()).collect();
        openings.extend(self.lost_openings(&openings));
        openings.sort_by_key(|opening| opening.start);
        let sighting = |(index, opening): (usize, &Range<usize>)| {
            let limit = openings.get(index + 1).map_or(self.joined.len(), |next| next.start);
            self.link_after(opening, limit.max(opening.end))
        };
        openings.iter().enumerate().map(sighting).collect()
    }

    /// Where the keys begin before answers that no opening leads to.
    fn lost_openings(&self, openings: &[Range<usize>]) -> Vec<Range<usize>> {
        let mut lost = Vec::new();
        let mut from = 0;
        for (at, key) in self.joined.match_indices(LAST_KEYS[0]) {
            let before = &self.joined[from..at];
            from += before.rfind(HEADING_SIGN).max(before.rfind("://")).unwrap_or(0);
            let keys = &self.joined[from..at + key.len()];
            if !openings.iter().any(|opening| (from..at).contains(&opening.start)) {
                let first = KEYS.iter().filter_map(|key| keys.find(&format!("{key}="))).min();
                lost.extend(first.map(|start| from + start..from + start));
            }
            from = at + key.len();
        }
        lost
    }

    fn link_after(&self, opening: &Range<usize>, limit: usize) -> Sighting {
        let start = opening.end;
        let text = &self.joined[start..limit];
        let text = &text[..text.find("https://").unwrap_or(text.len())];
        let text = &text[..text.find("http://").unwrap_or(text.len())];
        let own = text.split(HEADING_SIGN).next().unwrap_or(text);
        let sure = LAST_KEYS.iter().filter_map(|key| Some(own.find(key)? + key.len())).max();
        let sure = sure.unwrap_or(0);
        let limit = start + text[sure..].find(BRACKETS).map_or(text.len(), |end| sure + end);
        let first = self.pieces.partition_point(|piece| piece.end < start);
        let mut pieces = Vec::new();
        let mut spaced = Vec::new();
        let mut readings = Vec::new();
        let mut likely_pieces = 0;
        let mut plain_words = 0;
        let mut from = start;
        for index in first..self.pieces.len() {
            let end = self.pieces[index].end.min(limit);
            let piece = &self.joined[from..end];
            let has_keys = piece.contains(['&', '=', '%']) && piece.contains(char::is_alphanumeric);
            let has_answers = piece.contains('_') && piece.contains(|c: char| c.is_ascii_digit());
            likely_pieces += usize::from(has_keys || has_answers || self.follows_full_line(index));
            let is_plain = !has_keys && !piece.contains(['_', ';', ',']);
            plain_words = if is_plain { plain_words + 1 } else { 0 };
            // A space within a line is the link's own if its escapes were decoded.
            if index > first && self.pieces[index - 1].line == self.pieces[index].line {
                spaced.push(" ");
            }
            spaced.push(piece);
            pieces.push(piece);
            from = end;
            if end < start + sure {
                continue;
            }
            if spaced.len() > pieces.len() {
                readings.push(Reading { hash: hash(&spaced), likely_pieces });
            }
            readings.push(Reading { hash: hash(&pieces), likely_pieces });
            if end == limit || plain_words > MAX_PLAIN_WORDS {
                break;
            }
        }
        Sighting { line: self.pieces[first].line, lacks_opening: opening.is_empty(), readings }
    }

    /// The first line of the hand-in text that ends in the link at this line.
    pub fn signature(&self, line: usize) -> Option<&'a str> {
        let list = self.lines[..line].iter().rposition(|text| begins_list(text))?;
        let has_other_link = self.lines[list..line].iter().any(|text| text.contains("work="));
        let heading =
            (list.saturating_sub(3)..list).find(|&at| self.lines[at].contains(HEADING_SIGN))?;
        Some(self.lines[heading.checked_sub(1)?]).filter(|name| !name.is_empty() && !has_other_link)
    }

    /// Whether the two pieces before this one are equally long, as when a link is cut to a width.
    fn follows_full_line(&self, index: usize) -> bool {
        let end = |back| index.checked_sub(back).map_or(0, |at: usize| self.pieces[at].end);
        end(1) - end(2) == end(2) - end(3) && end(1) - end(2) >= 20
    }
}

/// Whether this is the first line of a hand-in text's list of answers.
pub(super) fn begins_list(line: &str) -> bool {
    line.starts_with("1. ") && line.contains(" |")
}

/// Joins the pieces of a link's keys, and undoes the escaping that mail adds.
fn hash(pieces: &[&str]) -> String {
    let mut keys = pieces.concat();
    let after_first_key = keys.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    if after_first_key.starts_with("=3D") {
        let unbroken = pieces.iter().map(|piece| piece.strip_suffix('=').unwrap_or(piece));
        keys = unbroken.collect::<String>().replace("=3D", "=");
    } else if after_first_key.to_ascii_lowercase().starts_with("%3d") {
        let inner = keys.split('&').next().unwrap_or_default();
        keys = percent_decode_str(inner).decode_utf8_lossy().into_owned();
    }
    format!("#/practice?{}", keys.replace("&amp;", "&"))
}
