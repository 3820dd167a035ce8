//! Results typed one by one, or pasted from a spreadsheet or a poll.

use super::Pool;
use super::row::{Cell, Row};

/// Headings of a column that numbers the desks.
const NUMBERING: [&str; 13] = [
    "#",
    "№",
    "no",
    "no.",
    "id",
    "pair",
    "desk",
    "group",
    "team",
    "пара",
    "парта",
    "группа",
    "номер",
];

/// Headings of a column that counts all of a desk's games, and names of a row that adds up the rest.
const TOTALS: [&str; 12] = [
    "total",
    "sum",
    "games",
    "games played",
    "played",
    "rounds",
    "всего",
    "всего игр",
    "итого",
    "сумма",
    "игр",
    "партий",
];

/// What may follow a side's name in a heading. Any other letters make another word: `The` is not TH.
const ENDINGS: [&str; 7] = ["", "ed", "er", "ers", "es", "ing", "s"];

/// So many rows that count up from 1 are numbered, even with no heading to say so.
const SURELY_NUMBERED: usize = 4;

/// What was made of some pasted text.
#[deprecated(
    note = "it guesses what the columns hold; split the text yourself, and use `Pool::add`"
)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pasted {
    /// The results that were read.
    pub pool: Pool,
    /// Any title, and then the line that names the columns.
    pub headings: Vec<String>,
    /// Every other line that gave no result, apart from blank ones.
    pub skipped: Vec<Skipped>,
}

/// A line that gave no result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its number, from 1.
    pub line: usize,
    /// What it says.
    pub text: String,
    /// Why it was skipped.
    pub error: RowError,
}

/// Why a row gives no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowError {
    /// It has no number, or one that is not whole and from 0 to [`Pool::MAX_WINS`].
    #[error("wins are whole numbers, like 3:5")]
    NotACount,
    /// It has one count, and the other is missing or the number of games is not known.
    #[error("there is only one count")]
    OneCount,
    /// It has more numbers than a result needs, and nothing says which are the wins.
    #[error("there are too many numbers")]
    TooManyCounts,
    /// It has more wins than games.
    #[error("there are more wins than games")]
    MoreThanPlayed,
    /// Both counts are 0.
    #[error("no games were played")]
    NoGames,
    /// It adds up the rows above it, which would then count twice.
    #[error("this is the total")]
    Total,
}

impl Pasted {
    /// Reads a result from each line: two counts, or one cell such as `3:5`, `3/8` or `3 of 8`.
    /// Names, dates and a column that numbers the rows are passed over.
    ///
    /// A single column holds the first side's wins, and needs the `games` that each desk played.
    pub fn read(text: &str, games: Option<u64>) -> Self {
        let text = text.replace("\r\n", "\n");
        let rows = text.split(['\n', '\r']).zip(1..).map(|(text, line)| Row::new(line, text));
        let rows: Vec<_> = rows.filter(|row| !row.is_blank()).collect();
        let (headings, rows) = rows.split_at(heading_lines(&rows));
        let columns = Columns::new(headings.last(), rows, games);
        let headings = headings.iter().map(|row| row.text.to_owned()).collect();
        let mut pasted = Self { headings, ..Self::default() };
        for row in rows {
            let mut pool = Pool::default();
            let added = columns
                .results(row)
                .and_then(|results| results.into_iter().try_for_each(|wins| pool.add(wins)));
            match added {
                Ok(()) => pasted.pool.append(&pool),
                Err(error) => {
                    pasted.skipped.push(Skipped { line: row.line, text: row.text.into(), error });
                }
            }
        }
        pasted
    }

    /// Which of the two sides the columns' heading names first, if it names either. Each side may
    /// go by several names, and `Staying` counts as `Stay`.
    pub fn first_side_named(&self, sides: &[Vec<String>; 2]) -> Option<usize> {
        let heading = self.headings.last()?.to_lowercase();
        heading.split(|sign: char| !sign.is_alphanumeric()).find_map(|word| {
            let is_named = |name: &String| {
                word.strip_prefix(&name.to_lowercase()).is_some_and(|rest| ENDINGS.contains(&rest))
            };
            sides.iter().position(|names| names.iter().any(is_named))
        })
    }
}

/// The headings end at the first number, or sooner with a line that names several columns.
fn heading_lines(rows: &[Row]) -> usize {
    let Some(first_number) = rows.iter().position(Row::has_numbers) else { return 0 };
    let names_columns = |row: &Row| {
        let filled = row.cells.iter().filter(|(text, _)| !text.is_empty()).count();
        filled > 1 && row.lines_up_with(&rows[first_number])
    };
    rows[..first_number].iter().position(names_columns).map_or(first_number, |line| line + 1)
}

/// What the columns mean, as far as the heading and the rows together show.
struct Columns {
    numbering: Option<usize>,
    total: Option<usize>,
    /// Whether most rows have both sides' wins, so that a lone count is a fault.
    has_both_sides: bool,
    games: Option<u64>,
}

impl Columns {
    fn new(heading: Option<&Row>, rows: &[Row], games: Option<u64>) -> Self {
        // A title has words, but not one for each column.
        let fits = |heading: &&Row| rows.iter().any(|row| row.cells.len() == heading.cells.len());
        let heading = heading.filter(fits);
        let headed =
            |names: &[&str]| heading?.cells.iter().position(|(text, _)| is_among(text, names));
        let numbering = headed(&NUMBERING).or_else(|| counting_column(rows));
        let mut columns = Self { numbering, total: headed(&TOTALS), has_both_sides: false, games };
        let with_both = rows.iter().filter(|row| columns.wins(row).len() > 1).count();
        columns.has_both_sides = with_both * 2 >= rows.len();
        columns
    }

    fn wins(&self, row: &Row) -> Vec<u64> {
        let is_wins = |column| ![self.numbering, self.total].contains(&Some(column));
        row.counts().into_iter().filter(|&(column, _)| is_wins(column)).map(|it| it.1).collect()
    }

    fn results(&self, row: &Row) -> Result<Vec<[u64; 2]>, RowError> {
        let name = row.cells.iter().map(|(text, _)| text).find(|text| !text.is_empty());
        if name.is_some_and(|name| is_among(name, &TOTALS)) {
            return Err(RowError::Total);
        }
        let results = row.results();
        let has_bad_number = row.cells.iter().any(|(_, cell)| *cell == Cell::BadNumber);
        match self.wins(row)[..] {
            [] if results.len() > 1 && !row.is_list() => Err(RowError::TooManyCounts),
            [] if !results.is_empty() => Ok(results),
            [_] if results.len() == 1 => Ok(results),
            [_, ..] if !results.is_empty() => Err(RowError::TooManyCounts),
            [] => Err(RowError::NotACount),
            [_] if has_bad_number => Err(RowError::NotACount),
            [_] if self.has_both_sides => Err(RowError::OneCount),
            [wins] => {
                let own = row.counts().into_iter().find(|it| Some(it.0) == self.total);
                let games = own.map(|it| it.1).or(self.games).ok_or(RowError::OneCount)?;
                Ok(vec![[wins, games.checked_sub(wins).ok_or(RowError::MoreThanPlayed)?]])
            }
            [first, second] => Ok(vec![[first, second]]),
            _ => Err(RowError::TooManyCounts),
        }
    }
}

fn is_among(text: &str, names: &[&str]) -> bool {
    names.contains(&text.trim_end_matches(':').to_lowercase().as_str())
}

/// The first column of counts, if it runs 1, 2, 3 beside others.
fn counting_column(rows: &[Row]) -> Option<usize> {
    let counts: Vec<_> = rows.iter().map(Row::counts).filter(|counts| counts.len() > 1).collect();
    let column = counts.first()?[0].0;
    let counts_up = counts.iter().zip(1..).all(|(counts, number)| counts[0] == (column, number));
    let is_spare = counts.len() > 1 && counts.iter().any(|counts| counts.len() > 2);
    (counts_up && (is_spare || counts.len() >= SURELY_NUMBERED)).then_some(column)
}
