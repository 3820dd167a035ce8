//! One pasted line, split into cells that are each understood alone.

use super::Pool;
use crate::input::{is_dash, is_space, read_numeral};

const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// What a cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    /// A name, a date or nothing.
    Text,
    Count(u64),
    /// Both sides' wins, as in `3:5` or `3 of 8`.
    Result([u64; 2]),
    /// Digits that make no count, as in `3.5` or `-2`.
    BadNumber,
}

pub(super) struct Row<'a> {
    /// Counted from 1.
    pub line: usize,
    pub text: &'a str,
    pub cells: Vec<(&'a str, Cell)>,
}

impl<'a> Row<'a> {
    pub fn new(line: usize, text: &'a str) -> Self {
        let trimmed = |cell: &'a str| cell.trim_matches(|c| is_space(c) || c == '"' || c == '\'');
        let cells = split(text).into_iter().map(trimmed).map(|text| (text, cell(text))).collect();
        Self { line, text: text.trim_matches(is_space), cells }
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|(text, _)| text.is_empty())
    }

    /// Whether it has nothing but results, as in `3:5, 4:4`.
    pub fn is_list(&self) -> bool {
        self.cells.iter().all(|(text, cell)| text.is_empty() || matches!(cell, Cell::Result(_)))
    }

    /// Whether it has as many cells as `other`, parted by the same separator.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        let is_shared = |sign| self.text.contains(sign) && other.text.contains(sign);
        self.cells.len() == other.cells.len() && SEPARATORS.into_iter().any(is_shared)
    }

    pub fn has_numbers(&self) -> bool {
        self.cells.iter().any(|(_, cell)| *cell != Cell::Text)
    }

    /// The counts, each after its column.
    pub fn counts(&self) -> Vec<(usize, u64)> {
        let count = |(column, (_, cell)): (usize, &(&str, Cell))| match cell {
            Cell::Count(count) => Some((column, *count)),
            _ => None,
        };
        self.cells.iter().enumerate().filter_map(count).collect()
    }

    pub fn results(&self) -> Vec<[u64; 2]> {
        let result = |(_, cell): &(&str, Cell)| match cell {
            Cell::Result(wins) => Some(*wins),
            _ => None,
        };
        self.cells.iter().filter_map(result).collect()
    }
}

/// Splits at the first kind of separator that the line has outside quotes.
fn split(line: &str) -> Vec<&str> {
    for separator in SEPARATORS {
        let mut is_quoted = false;
        let separates = |c| {
            is_quoted ^= c == '"';
            c == separator && !is_quoted
        };
        let cells: Vec<_> = line.split(separates).collect();
        if cells.len() > 1 {
            return cells;
        }
    }
    let whole = line.trim_matches(|c| is_space(c) || c == '"');
    // A result may have spaces in it, and a name before it.
    match whole.find(|c: char| c.is_ascii_digit()).map(|start| whole.split_at(start)) {
        Some((name, wins))
            if name.chars().last().is_none_or(is_space) && result(wins).is_some() =>
        {
            vec![name, wins]
        }
        _ => whole.split(is_space).filter(|word| !word.is_empty()).collect(),
    }
}

fn cell(text: &str) -> Cell {
    let is_numeric = |c: char| c.is_ascii_digit() || is_dash(c) || ".,/%+*".contains(c);
    // A date has two marks between its digits.
    let marks = text.chars().filter(|c| !c.is_ascii_digit()).count();
    if let Some(wins) = result(text) {
        Cell::Result(wins)
    } else if let Some(count) = count(text) {
        Cell::Count(count)
    } else if text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(is_numeric)
        && marks < 2
    {
        Cell::BadNumber
    } else {
        Cell::Text
    }
}

fn count(text: &str) -> Option<u64> {
    // As numbers, `100%` and `8/4` are whole; as counts, they are something else.
    let is_plain = !text.contains(|c| is_dash(c) || "%/:".contains(c));
    read_numeral(text, 0..=Pool::MAX_WINS).ok().filter(|_| is_plain)
}

fn result(text: &str) -> Option<[u64; 2]> {
    // `1: 3 500` is a numbered pair with two counts, and not 1 against 3500.
    let side = |text: &str| count(text).filter(|_| !text.trim().contains(is_space));
    let sides = |(first, second): (&str, &str)| Some([side(first)?, side(second)?]);
    if let Some(wins) = text.split_once(|c| c == ':' || c == '：' || is_dash(c)) {
        return sides(wins);
    }
    let joints = ["/", " out of ", " of ", " из "];
    let [wins, games] = sides(joints.into_iter().find_map(|joint| text.split_once(joint))?)?;
    Some([wins, games.checked_sub(wins)?])
}
