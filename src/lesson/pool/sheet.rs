//! Pasted text as rows of cells.

use super::cell::{Cell, Value, has_digits};
use super::msg;
use crate::text::{Text, t};

pub const MAX_BYTES: usize = 1_000_000;
const MAX_ROWS: usize = 5000;
const MAX_COLUMNS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Separator {
    /// Each line is one cell.
    #[default]
    None,
    Tab,
    Semicolon,
    Bar,
    Comma,
    Colon,
    Space,
}

impl Separator {
    /// Of two that fit equally well, the earlier is the likelier.
    const ALL: [Self; 7] =
        [Self::None, Self::Tab, Self::Semicolon, Self::Bar, Self::Comma, Self::Colon, Self::Space];

    fn byte(self) -> u8 {
        match self {
            Self::None => 0,
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Bar => b'|',
            Self::Comma => b',',
            Self::Colon => b':',
            Self::Space => b' ',
        }
    }

    /// As it is written where a row is quoted.
    pub fn written(self) -> String {
        char::from(self.byte().max(b' ')).into()
    }

    /// The ones worth offering for this text.
    pub fn found_in(text: &str) -> Vec<Self> {
        let is_found = |it: &Self| *it == Self::None || text.as_bytes().contains(&it.byte());
        Self::ALL.into_iter().filter(is_found).collect()
    }

    /// The one that gives the most rows of one width. Spaces are everywhere, so they are taken
    /// only where nothing else splits half of the lines.
    pub fn likeliest(text: &str) -> Self {
        let lines = Self::None.split(text).0.len();
        let mut best = (Self::None, 0);
        for separator in Self::found_in(text) {
            let rows = separator.even_rows(text);
            if rows > best.1 && (separator != Self::Space || best.1 * 2 < lines) {
                best = (separator, rows);
            }
        }
        best.0
    }

    fn even_rows(self, text: &str) -> usize {
        let is_split = |row: &Vec<String>| match &row[..] {
            // `3,0` is a number and `3 of 8` a result, but `3:7` is two columns.
            [cell] => self == Self::None && !cell.contains(':') && Cell::new(cell).wins().is_some(),
            cells => cells.iter().all(|cell| !cell.trim().contains('\t')),
        };
        let mut widths =
            Vec::from_iter(self.split(text).0.iter().filter(|row| is_split(row)).map(Vec::len));
        widths.sort_unstable();
        widths.chunk_by(|a, b| a == b).map(<[usize]>::len).max().unwrap_or(0)
    }

    /// The rows that are not blank, and the line on which each begins.
    fn split(self, text: &str) -> (Vec<Vec<String>>, Vec<usize>) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.byte())
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        // A record's position is before the empty lines that the reader skips.
        let line = |start: &csv::Position| {
            let ahead = text.as_bytes().iter().skip(start.byte() as usize);
            start.line() as usize + ahead.take_while(|&&byte| byte == b'\n').count()
        };
        // Text in memory, split at an ASCII sign into rows of any width, gives no errors.
        let rows = reader.records().flatten().map(|row| {
            let cells = match self {
                Self::Space => spaced_cells(row.iter()),
                _ => row.iter().map(str::to_owned).collect(),
            };
            (cells, row.position().map_or(0, line))
        });
        rows.filter(|(cells, _)| cells.iter().any(|cell| !cell.trim().is_empty())).unzip()
    }
}

/// Several spaces part cells as one does, and beside numbers a name of several words is one cell.
fn spaced_cells<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<String> {
    let pieces = Vec::from_iter(pieces.filter(|piece| !piece.is_empty()));
    let has_numbers = pieces.iter().any(|piece| has_digits(piece));
    let cells = pieces.chunk_by(|a, b| has_numbers && !has_digits(a) && !has_digits(b));
    cells.map(|words| words.join(" ")).collect()
}

/// How a text is cut up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Format {
    pub separator: Separator,
    /// Whether each pair has a column, so that rows and columns must change places.
    pub is_turned: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Sheet {
    pub format: Format,
    /// They may differ in length.
    pub rows: Vec<Vec<Cell>>,
    /// Each row's number in the text, which counts blank lines too.
    pub lines: Vec<usize>,
}

/// Refuses what is too long to split, or is no text at all, such as a workbook's own file.
pub fn check_text(text: &str) -> Result<(), Text> {
    match text {
        _ if text.contains('\0') => Err(t!(msg::not_text)),
        _ if text.len() > MAX_BYTES => Err(too_large()),
        _ => Ok(()),
    }
}

pub fn too_large() -> Text {
    t!(msg::too_large, rows = MAX_ROWS, columns = MAX_COLUMNS, megabytes = MAX_BYTES / 1_000_000)
}

impl Sheet {
    pub fn new(text: &str, format: Format) -> Result<Self, Text> {
        check_text(text)?;
        let (mut rows, mut lines) = format.separator.split(text);
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let [down, across] =
            if format.is_turned { [width, rows.len()] } else { [rows.len(), width] };
        if down > MAX_ROWS || across > MAX_COLUMNS {
            return Err(too_large());
        }
        if format.is_turned {
            let column = |at| rows.iter().map(move |row| row.get(at).cloned().unwrap_or_default());
            rows = (0..width).map(|at: usize| column(at).collect()).collect();
            lines = (1..=width).collect();
        }
        let rows = rows.iter().map(|row| row.iter().map(|text| Cell::new(text)).collect());
        Ok(Self { format, rows: rows.collect(), lines })
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The columns that hold anything.
    pub fn columns(&self) -> Vec<usize> {
        let is_used =
            |&column: &usize| self.rows.iter().any(|row| !at(row, column).text.is_empty());
        (0..self.width()).filter(is_used).collect()
    }
}

/// A row's cell, which is blank past the end of a short row.
pub fn at(row: &[Cell], column: usize) -> &Cell {
    static BLANK: Cell = Cell { text: String::new(), value: Value::Blank, words: Vec::new() };
    row.get(column).unwrap_or(&BLANK)
}
