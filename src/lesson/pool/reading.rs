//! What a sheet gives once its columns are known, and what must still be asked.

use suckerbet::math::pooled::Pool;

use super::cell::{Cell, Value, has_digits};
use super::import::{Import, Meaning, Role};
use super::sheet::at;
use super::summaries::summaries;

/// A column with more different entries is no record of sides or outcomes.
const MAX_ENTRIES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub rows: Vec<Row>,
    /// What the rows that were read add up to. A log is one result.
    pub pool: Pool,
    /// Nothing may be added while there is one.
    pub question: Option<Question>,
    /// Whether the games of a pair must be typed in.
    pub needs_games: bool,
    /// The different entries in a log's columns.
    pub entries: Vec<(Role, Cell)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    /// A heading, or left out by the teacher.
    LeftOut,
    /// It waits for an answer about the whole sheet.
    Unread,
    Wins([u64; 2]),
    /// It holds no result, as for someone absent.
    Empty,
    Doubtful(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// It looks like the total or the mean of other rows.
    Summary,
    /// One count is there, and the other is blank.
    Blank,
    NotACount,
    MoreThanPlayed,
    /// It is a second heading, with the sides the other way round.
    SidesChange,
}

impl Doubt {
    /// Whether the teacher may have the row counted all the same.
    pub fn can_be_overruled(self) -> bool {
        matches!(self, Self::Summary | Self::Blank)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Columns,
    Games,
    /// A log has one of its two columns, and lacks this one.
    Missing(Role),
    TooManyEntries(Role),
    Meanings,
    Rows(Doubt, Vec<usize>),
}

impl Import {
    pub fn read_rows(&self) -> Reading {
        let has = |role| self.column(role).is_some();
        match [Role::Played, Role::Outcome, Role::Winner].map(has) {
            [true, true, _] => self.read_log(&[Role::Played, Role::Outcome]),
            [_, _, true] => self.read_log(&[Role::Winner]),
            [true, ..] => self.asking(Question::Missing(Role::Outcome)),
            [_, true, _] => self.asking(Question::Missing(Role::Played)),
            _ if has(Role::Wins(0)) || has(Role::Wins(1)) => self.read_pairs(),
            _ => self.asking(Question::Columns),
        }
    }

    fn each_kept_row(&self, read: &dyn Fn(usize, &[Cell]) -> Row) -> Vec<Row> {
        let rows = self.sheet.rows.iter().enumerate();
        rows.map(|(row, cells)| if self.is_kept(row) { read(row, cells) } else { Row::LeftOut })
            .collect()
    }

    fn asking(&self, question: Question) -> Reading {
        let rows = self.each_kept_row(&|_, _| Row::Unread);
        Reading { rows, question: Some(question), ..Reading::default() }
    }

    fn cell<'a>(&self, cells: &'a [Cell], role: Role) -> Option<&'a Cell> {
        Some(at(cells, self.column(role)?))
    }

    fn read_pairs(&self) -> Reading {
        let games = self.games_each().ok();
        let summaries = self.summary_rows();
        let read = |games| {
            self.each_kept_row(&|row, cells| {
                let is_confirmed = self.kept[row] == Some(true);
                match self.pair(cells, games, is_confirmed) {
                    Row::Empty => Row::Empty,
                    _ if summaries[row] && !is_confirmed => Row::Doubtful(Doubt::Summary),
                    read => read,
                }
            })
        };
        let needs_games = read(None).contains(&Row::Unread);
        let rows = read(games);
        let mut pool = Pool::default();
        wins_in(&rows).for_each(|wins| _ = pool.add(wins));
        let question =
            if needs_games && games.is_none() { Some(Question::Games) } else { first_doubt(&rows) };
        Reading { rows, pool, question, needs_games, entries: Vec::new() }
    }

    /// A total covers the rows that the teacher leaves out too, so all are looked at.
    fn summary_rows(&self) -> Vec<bool> {
        let rows = &self.sheet.rows;
        let numbers = |row: usize| {
            let wins = [0, 1].map(|side| self.cell(&rows[row], Role::Wins(side))?.wins());
            (wins != [None; 2]).then(|| (row, wins.map(Option::unwrap_or_default)))
        };
        let (places, numbers): (Vec<_>, Vec<_>) =
            (self.headings..rows.len()).filter_map(numbers).unzip();
        let is_named =
            |cells: &Vec<Cell>| cells.iter().any(|it| self.vocabulary.summary.are_in(it));
        let mut is_summary = Vec::from_iter(rows.iter().map(is_named));
        summaries(&numbers).into_iter().for_each(|place| is_summary[places[place]] = true);
        is_summary
    }

    fn pair(&self, cells: &[Cell], games: Option<u64>, blank_is_zero: bool) -> Row {
        let sides = [0, 1].map(|side| self.cell(cells, Role::Wins(side)));
        let named = sides.map(|cell| self.vocabulary.side(cell?));
        let has = |value| sides.iter().flatten().any(|cell| cell.value == value);
        let is_blank = sides.iter().flatten().all(|cell| cell.value == Value::Blank);
        match named {
            [Some(1), _] | [_, Some(0)] => return Row::Doubtful(Doubt::SidesChange),
            [Some(_), _] | [_, Some(_)] => return Row::Empty,
            _ if has(Value::Digits) || is_blank && cells.iter().any(is_unsplit) => {
                return Row::Doubtful(Doubt::NotACount);
            }
            _ if is_blank || has(Value::Words) => return Row::Empty,
            _ if has(Value::Blank) && !blank_is_zero => return Row::Doubtful(Doubt::Blank),
            _ => {}
        }
        let mut wins = sides.map(|cell| cell.and_then(Cell::wins).unwrap_or(0));
        let own_games = self.cell(cells, Role::Games).map(Cell::count);
        if let Some(missing) = sides.iter().position(Option::is_none) {
            let games = match (sides[1 - missing].map(|cell| cell.value), own_games, games) {
                (Some(Value::Score([wins, rest])), ..) => wins + rest,
                (_, Some(Some(games)), _) | (_, None, Some(games)) => games,
                (_, Some(None), _) => return Row::Doubtful(Doubt::NotACount),
                (_, None, None) => return Row::Unread,
            };
            let Some(rest) = games.checked_sub(wins[1 - missing]) else {
                return Row::Doubtful(Doubt::MoreThanPlayed);
            };
            wins[missing] = rest;
        } else if own_games.flatten().is_some_and(|games| wins[0] + wins[1] > games) {
            return Row::Doubtful(Doubt::MoreThanPlayed);
        }
        if wins == [0, 0] { Row::Empty } else { Row::Wins(wins) }
    }

    fn read_log(&self, roles: &[Role]) -> Reading {
        let is_game = |cells: &[Cell]| {
            roles.iter().any(|&role| self.cell(cells, role).is_some_and(|it| !it.text.is_empty()))
        };
        let mut entries = Vec::new();
        for &role in roles {
            let games = self.sheet.rows.iter().enumerate();
            let games = games.filter(|(row, cells)| self.is_kept(*row) && is_game(cells));
            let mut keys = Vec::new();
            for entry in games.filter_map(|(_, cells)| self.cell(cells, role)) {
                if !keys.contains(&entry.key()) {
                    keys.push(entry.key());
                    entries.push((role, entry.clone()));
                }
                if keys.len() > MAX_ENTRIES {
                    return self.asking(Question::TooManyEntries(role));
                }
            }
        }
        let rows = self.each_kept_row(&|_, cells| {
            let meanings = roles.iter().map(|&role| self.meaning(role, self.cell(cells, role)?));
            // A loss counts for the other side.
            let winner = match Vec::from_iter(meanings)[..] {
                ref all if !is_game(cells) || all.contains(&Some(Meaning::Neither)) => {
                    return Row::Empty;
                }
                [Some(Meaning::Is(winner))] => winner,
                [Some(Meaning::Is(played)), Some(Meaning::Is(lost))] => played ^ lost,
                _ => return Row::Unread,
            };
            Row::Wins([0, 1].map(|side| u64::from(side == winner)))
        });
        let mut pool = Pool::default();
        _ = pool.add([0, 1].map(|side| wins_in(&rows).map(|wins| wins[side]).sum()));
        let question = rows.contains(&Row::Unread).then_some(Question::Meanings);
        Reading { rows, pool, question, needs_games: false, entries }
    }
}

/// Whether a cell holds a whole row, written with another separator or after a stray quote.
fn is_unsplit(cell: &Cell) -> bool {
    has_digits(&cell.text) && cell.text.matches(['\t', ';', ',', '|']).count() > 1
}

fn wins_in(rows: &[Row]) -> impl Iterator<Item = [u64; 2]> {
    rows.iter().filter_map(|row| if let Row::Wins(wins) = row { Some(*wins) } else { None })
}

/// Rows with one fault are settled together, but each likely total by itself.
fn first_doubt(rows: &[Row]) -> Option<Question> {
    let doubt =
        rows.iter().find_map(|row| if let Row::Doubtful(it) = row { Some(*it) } else { None })?;
    let alike = (0..rows.len()).filter(|&row| rows[row] == Row::Doubtful(doubt));
    let most = if doubt == Doubt::Summary { 1 } else { rows.len() };
    Some(Question::Rows(doubt, alike.take(most).collect()))
}
