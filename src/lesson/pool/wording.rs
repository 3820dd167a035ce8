//! What the teacher is told and asked about a pasted sheet.

use super::import::{Import, Role};
use super::msg;
use super::reading::{Doubt, Question, Reading, Row};
use super::sheet::{Separator, Sheet};
use crate::text::{Text, t};

const MAX_NAMED_ROWS: usize = 3;
const MAX_QUOTED_CHARACTERS: usize = 40;

impl Separator {
    pub fn name(self) -> Text {
        match self {
            Self::None => t!(msg::no_separator),
            Self::Tab => t!(msg::tab),
            Self::Semicolon => t!(msg::semicolon),
            Self::Bar => t!(msg::bar),
            Self::Comma => t!(msg::comma),
            Self::Colon => t!(msg::colon),
            Self::Space => t!(msg::space),
        }
    }
}

impl Role {
    pub fn name(self, sides: &[Text; 2]) -> Text {
        match self {
            Self::Nothing => t!(msg::nothing),
            Self::Wins(side) => t!(msg::wins_of, side = &sides[side]),
            Self::Games => t!(msg::games),
            Self::Played => t!(msg::played),
            Self::Outcome => t!(msg::outcome),
            Self::Winner => t!(msg::winner),
        }
    }
}

impl Question {
    pub fn text(&self, sheet: &Sheet, sides: &[Text; 2]) -> Text {
        match self {
            Self::Columns => t!(msg::ask_columns),
            Self::Games => t!(msg::ask_games),
            Self::Missing(Role::Played) => t!(msg::ask_played),
            Self::Missing(_) => t!(msg::ask_outcome),
            Self::TooManyEntries(role) => t!(msg::too_many_entries, column = role.name(sides)),
            Self::Meanings => t!(msg::ask_meanings),
            Self::Rows(doubt, rows) => {
                let rows = line_numbers(sheet, rows);
                match doubt {
                    Doubt::Summary => t!(msg::is_summary, rows),
                    Doubt::Blank => t!(msg::is_blank, rows),
                    Doubt::NotACount => t!(msg::not_a_count, rows),
                    Doubt::MoreThanPlayed => t!(msg::more_than_played, rows),
                    Doubt::SidesChange => t!(msg::sides_change, rows),
                }
            }
        }
    }
}

/// One row is quoted, since the table may be scrolled elsewhere.
fn line_numbers(sheet: &Sheet, rows: &[usize]) -> Text {
    if let [row] = *rows {
        let cells = Vec::from_iter(sheet.rows[row].iter().map(|cell| cell.text.as_str()));
        let text = cells.join(&sheet.format.separator.written());
        return t!(msg::one_row, line = sheet.lines[row], text = shortened(text.trim()));
    }
    let named = rows.iter().take(MAX_NAMED_ROWS).map(|&row| Text::from(sheet.lines[row]));
    let more = (rows.len() > MAX_NAMED_ROWS)
        .then(|| t!(msg::and_more, count = rows.len() - MAX_NAMED_ROWS));
    t!(msg::rows, numbers = Text::list(named.chain(more)))
}

/// The totals that Add would bring, and whatever the teacher should check first.
pub fn report(import: &Import, reading: &Reading, [first, second]: &[Text; 2]) -> Text {
    let results = reading.pool.results();
    let [wins, losses] = reading.pool.total();
    let games = || results.iter().map(|wins| wins[0] + wins[1]);
    let Some((least, most)) = games().min().zip(games().max()) else { return t!(msg::no_results) };
    let totals = match reading.entries[..] {
        [] => t!(msg::read, pairs = results.len(), first = first, wins, second = second, losses),
        _ => t!(msg::read_log, games = most, first = first, wins, second = second, losses),
    };
    let order = import.goes_by_order().then(|| t!(msg::by_order, side = first));
    let uneven = (least < most).then(|| t!(msg::uneven, least, most));
    Text::join([Some(totals), order, uneven].into_iter().flatten(), " ")
}

/// Names the rows that are passed over for having no result.
pub fn empty_rows(import: &Import, reading: &Reading) -> Text {
    let empty =
        Vec::from_iter((0..reading.rows.len()).filter(|&row| reading.rows[row] == Row::Empty));
    let name = |&row: &usize| t!(msg::left_out, rows = line_numbers(&import.sheet, &[row]));
    let more = (empty.len() > MAX_NAMED_ROWS)
        .then(|| t!(msg::more_left_out, count = empty.len() - MAX_NAMED_ROWS));
    Text::join(empty.iter().take(MAX_NAMED_ROWS).map(name).chain(more), " ")
}

pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
