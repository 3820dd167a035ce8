//! Where a sheet's results begin, and which columns hold the wins, if that is certain.

use super::cell::{Cell, Value};
use super::sheet::{Separator, Sheet, at};
use super::vocabulary::Vocabulary;

/// A first column with numbers so many times the second's is taken for identifiers.
const IDENTIFIER_RATIO: u64 = 10;
const MAX_HEADING_ROWS: usize = 20;

/// How many rows are titles and headings. The last of them heads the columns.
pub fn heading_rows(sheet: &Sheet, vocabulary: &Vocabulary) -> usize {
    let rows = &sheet.rows;
    let names_both = |row: &Vec<Cell>| {
        let names = |side| row.iter().any(|cell| vocabulary.side(cell) == Some(side));
        !has_wins(row) && names(0) && names(1)
    };
    let named = rows.iter().position(names_both).and_then(|first| {
        let results = first + rows[first..].iter().position(|row| has_wins(row))?;
        rows[..results].iter().rposition(names_both)
    });
    if let Some(heading) = named {
        return heading + 1;
    }
    // A log in words has no numbers, but unlike a heading's, its cells have their like below.
    let are_alike = |a: &Cell, b: &Cell| {
        !a.words.is_empty() && a.words == b.words
            || vocabulary.side(a).and(vocabulary.side(b)).is_some()
    };
    let has_like = |index: usize| {
        rows[index + 1..]
            .iter()
            .any(|row| rows[index].iter().zip(row).any(|(a, b)| are_alike(a, b)))
    };
    let is_result = |&index: &usize| has_wins(&rows[index]) || has_like(index);
    let Some(result) = (0..rows.len().min(MAX_HEADING_ROWS)).find(is_result) else { return 0 };
    // Titles fill fewer cells. Whatever follows the first full row is for the teacher to see.
    let filled = |row: &[Cell]| row.iter().filter(|cell| !cell.text.is_empty()).count();
    let is_full = |row: &Vec<Cell>| filled(row) >= filled(&rows[result]).max(2);
    rows[..result].iter().position(is_full).map_or(result, |heading| heading + 1)
}

fn has_wins(row: &[Cell]) -> bool {
    row.iter().any(|cell| cell.wins().is_some())
}

/// The column of each side's wins, where there can be no doubt of it.
pub fn certain_columns(sheet: &Sheet, headings: usize, words: &Vocabulary) -> Option<[usize; 2]> {
    let (above, body) = sheet.rows.split_at(headings);
    let columns = match above.split_last() {
        Some((heading, titles)) => named_columns(titles, heading, body, words)?,
        None => bare_columns(sheet, words)?,
    };
    let pairs = Vec::from_iter(body.iter().filter_map(|row| both_wins(row, columns)));
    // Ones and zeros may say who played what, and leave who won to another column.
    let may_be_log = pairs.iter().flatten().all(|&wins| wins <= 1)
        && (has_third_flag(body, columns) || pairs.iter().any(|[first, second]| first == second));
    let is_doubtful = headings == 0 && may_be_other_numbers(&pairs, sheet.format.separator);
    (!pairs.is_empty() && !may_be_log && !is_doubtful).then_some(columns)
}

fn both_wins(row: &[Cell], [first, second]: [usize; 2]) -> Option<[u64; 2]> {
    Some([at(row, first).wins()?, at(row, second).wins()?])
}

/// Whether some other column holds no more than two different things.
fn has_third_flag(body: &[Vec<Cell>], columns: [usize; 2]) -> bool {
    let width = body.first().map_or(0, Vec::len);
    (0..width).filter(|column| !columns.contains(column)).any(|column| {
        let mut cells = Vec::from_iter(body.iter().map(|row| &at(row, column).text));
        cells.sort_unstable();
        cells.dedup();
        cells.len() <= 2
    })
}

/// Each side is named in exactly one heading of its own, and nothing hints that it heads no wins.
fn named_columns(
    titles: &[Vec<Cell>],
    heading: &[Cell],
    body: &[Vec<Cell>],
    words: &Vocabulary,
) -> Option<[usize; 2]> {
    let column_of = |side| {
        let mut found = (0..heading.len()).filter(|&column| words.mentions(&heading[column], side));
        let column = found.next().filter(|_| found.next().is_none())?;
        let cell = &heading[column];
        (words.side(cell).is_some() && !words.share.are_in(cell)).then_some(column)
    };
    let columns = [column_of(0)?, column_of(1)?];
    let has_counts = |column| body.iter().any(|row| at(row, column).count().is_some());

    let says_wins = |column: usize| words.won.are_in(&heading[column]);
    let wins_are_elsewhere = !columns.into_iter().any(says_wins)
        && (0..heading.len()).any(|column| {
            says_wins(column) && !words.summary.are_in(&heading[column]) && has_counts(column)
        });
    let is_shifted =
        body.iter().any(|row| row.iter().skip(heading.len()).any(|cell| cell.count().is_some()));
    let next = columns[0].min(columns[1]) + 1;
    let spans_columns = heading[next].value == Value::Blank && has_counts(next);
    let title_differs = titles.iter().any(|row| {
        both_wins(row, columns).is_some()
            || columns.iter().any(|&it| words.lost.are_in(at(row, it)))
    });
    (!wins_are_elsewhere && !is_shifted && !spans_columns && !title_differs).then_some(columns)
}

/// With no heading: just two columns of counts, side by side, perhaps beside names.
fn bare_columns(sheet: &Sheet, words: &Vocabulary) -> Option<[usize; 2]> {
    let has_numbers =
        |&column: &usize| sheet.rows.iter().any(|row| at(row, column).wins().is_some());
    let [first, second] = Vec::from_iter((0..sheet.width()).filter(has_numbers))[..] else {
        return None;
    };
    let is_plain = |cell: &Cell| {
        !matches!(cell.value, Value::Score(_))
            && !words.mentions(cell, 0)
            && !words.mentions(cell, 1)
    };
    let starts_at_once = both_wins(&sheet.rows[0], [first, second]).is_some();
    (second == first + 1 && starts_at_once && sheet.rows.iter().flatten().all(is_plain))
        .then_some([first, second])
}

/// Whether two bare columns look like a pair's number and its wins, wins and games, or decimals.
fn may_be_other_numbers(pairs: &[[u64; 2]], separator: Separator) -> bool {
    let steps = |holds: fn([u64; 2], [u64; 2]) -> bool| {
        pairs.len() > 1 && pairs.windows(2).all(|two| holds(two[0], two[1]))
    };
    if steps(|a, b| a[0] + a[1] == b[0] + b[1]) && pairs.iter().any(|pair| pair[0] > 0) {
        return false;
    }
    let is_numbered = steps(|a, b| b[0] == a[0] + 1) && (pairs[0][0] == 1 || pairs.len() > 2)
        || steps(|a, b| b[0] > a[0]) && pairs.len() > 4;
    let has_identifiers = pairs.iter().all(|pair| pair[0] > IDENTIFIER_RATIO * pair[1].max(9));
    // `3:5` and `2:5` are matches to five, but in a table a column of fives may be the games.
    let has_games = separator != Separator::Colon
        && (steps(|a, b| a[1] == b[1] && a[0].max(b[0]) <= a[1])
            || steps(|a, b| a[0] == b[0] && a[1].max(b[1]) <= a[0]));
    let are_decimals = separator == Separator::Comma && pairs.iter().all(|pair| pair[0] == 0);
    is_numbered || has_identifiers || has_games || are_decimals
}
