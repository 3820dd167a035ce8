//! A pasted sheet, with all that the teacher has said about it.

use std::sync::Arc;

use suckerbet::input::{NumberError, read_count};
use suckerbet::math::pooled::Pool;

use super::cell::Cell;
use super::guess::{certain_columns, heading_rows};
use super::sheet::{Format, Separator, Sheet, at, check_text};
use super::vocabulary::Vocabulary;
use crate::text::Text;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Nothing,
    /// One side's wins, in a sheet with a row for each pair.
    Wins(usize),
    Games,
    /// The side that was played, in a log with a row for each game.
    Played,
    /// Whether that side won.
    Outcome,
    /// The side that won the game.
    Winner,
}

impl Role {
    pub const ALL: [Self; 7] = [
        Self::Nothing,
        Self::Wins(0),
        Self::Wins(1),
        Self::Games,
        Self::Played,
        Self::Outcome,
        Self::Winner,
    ];

    /// Whether one sheet can have both.
    fn goes_with(self, other: Self) -> bool {
        use Role::*;
        matches!(
            (self, other),
            (Nothing, _)
                | (Wins(_) | Games, Wins(_) | Games)
                | (Played | Outcome, Played | Outcome)
        )
    }
}

/// What an entry in a log's column stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// A side; or as an outcome, 0 for a win and 1 for a loss.
    Is(usize),
    /// A game that does not count.
    Neither,
}

#[derive(Clone)]
pub struct Import {
    pub(super) vocabulary: Vocabulary,
    text: String,
    pub sheet: Arc<Sheet>,
    /// Why the text gives no sheet.
    pub refusal: Option<Text>,
    /// How many rows are titles and headings.
    pub headings: usize,
    roles: Vec<Role>,
    /// Whether the roles are the teacher's own.
    is_told: bool,
    /// For each row, whether it counts, if the teacher has said.
    pub kept: Vec<Option<bool>>,
    meanings: Vec<(Role, String, Option<Meaning>)>,
    /// The games that each pair played, as typed.
    pub games: String,
}

impl Import {
    /// `sides` lists the names of each side.
    pub fn new(sides: &[Text; 2]) -> Self {
        Self {
            vocabulary: Vocabulary::new(sides),
            text: String::new(),
            sheet: Arc::default(),
            refusal: None,
            headings: 0,
            roles: Vec::new(),
            is_told: false,
            kept: Vec::new(),
            meanings: Vec::new(),
            games: String::new(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Mending one row keeps what the teacher has said about the others, and about the columns.
    pub fn set_text(&mut self, text: String) {
        self.text = text;
        let sheet = Sheet::new(&self.text, self.sheet.format).ok().filter(|_| self.is_told);
        if let Some((row, sheet)) = sheet.and_then(|it| Some((self.mended_row(&it)?, it))) {
            self.kept[row] = None;
            self.sheet = Arc::new(sheet);
        } else {
            let separator = check_text(&self.text).map(|()| Separator::likeliest(&self.text));
            self.set_format(Format { separator: separator.unwrap_or_default(), is_turned: false });
        }
    }

    /// The one row of results in which `new` differs, if it is otherwise the same sheet.
    fn mended_row(&self, new: &Sheet) -> Option<usize> {
        let old = &self.sheet;
        let has_same_shape = old.rows.len() == new.rows.len() && old.width() == new.width();
        let mut changed = old.rows.iter().zip(&new.rows).enumerate().filter(|(_, (a, b))| a != b);
        let (row, _) = changed.next()?;
        (has_same_shape && row >= self.headings && changed.next().is_none()).then_some(row)
    }

    /// Cuts the text afresh, and chooses the columns that are certain.
    pub fn set_format(&mut self, format: Format) {
        let sheet = Sheet::new(&self.text, format);
        self.refusal = sheet.as_ref().err().cloned();
        let sheet = sheet.unwrap_or(Sheet { format, ..Sheet::default() });
        self.headings = heading_rows(&sheet, &self.vocabulary);
        self.roles = vec![Role::Nothing; sheet.width()];
        let columns = certain_columns(&sheet, self.headings, &self.vocabulary);
        for (side, column) in columns.into_iter().flatten().enumerate() {
            self.roles[column] = Role::Wins(side);
        }
        self.is_told = false;
        self.kept = vec![None; sheet.rows.len()];
        self.meanings.clear();
        self.sheet = Arc::new(sheet);
    }

    pub fn role(&self, column: usize) -> Role {
        self.roles.get(column).copied().unwrap_or(Role::Nothing)
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&it| it == role)
    }

    /// The column that had this role takes the other's in exchange, so one choice swaps the sides.
    pub fn set_role(&mut self, column: usize, role: Role) {
        if role != Role::Nothing {
            if let Some(holder) = self.column(role) {
                self.roles.swap(holder, column);
            }
            self.roles
                .iter_mut()
                .filter(|it| !it.goes_with(role))
                .for_each(|it| *it = Role::Nothing);
        }
        self.roles[column] = role;
        self.is_told = true;
        self.meanings.clear();
    }

    /// Whether the sides were taken in their usual order, for want of a heading.
    pub fn goes_by_order(&self) -> bool {
        !self.is_told && self.headings == 0 && self.column(Role::Wins(0)).is_some()
    }

    pub fn games_each(&self) -> Result<u64, NumberError> {
        read_count(&self.games, 1..=Pool::MAX_WINS)
    }

    pub fn is_kept(&self, row: usize) -> bool {
        self.kept.get(row).copied().flatten().unwrap_or(row >= self.headings)
    }

    /// Keeping a doubtful row says that it is to be counted as it stands.
    pub fn keep(&mut self, row: usize, is_kept: bool) {
        self.kept[row] = Some(is_kept);
    }

    /// What the teacher said of this entry, or else what it says itself, or answers to its heading.
    pub fn meaning(&self, role: Role, entry: &Cell) -> Option<Meaning> {
        let key = entry.key();
        if let Some((.., meaning)) = self.meanings.iter().rfind(|it| it.0 == role && it.1 == key) {
            return *meaning;
        }
        let words = &self.vocabulary;
        let says =
            |cell| if role == Role::Outcome { words.outcome(cell) } else { words.side(cell) };
        let answers = || {
            let heading = at(&self.sheet.rows[self.headings.checked_sub(1)?], self.column(role)?);
            Some(says(heading)? ^ words.answer(entry)?)
        };
        says(entry).or_else(answers).map(Meaning::Is)
    }

    pub fn set_meaning(&mut self, role: Role, entry: &Cell, meaning: Option<Meaning>) {
        self.meanings.push((role, entry.key(), meaning));
    }
}
