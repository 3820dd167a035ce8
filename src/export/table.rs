//! Tables as CSV that a spreadsheet opens without "helping".

use suckerbet::math::{Fraction, to_float};

use super::is_invisible;
use crate::text::messages::share as msg;
use crate::text::{Language, Text, t};

/// Excel rounds a number with more digits than this.
const SAFE_DIGITS: usize = 15;
/// Excel shows a number with more digits than this with a power of ten.
const SHOWN_DIGITS: usize = 11;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: Vec<Text>,
    /// Each column holds one kind of cell.
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Words(Text),
    Count(u64),
    /// A sample statistic.
    Decimal(f64),
    /// Takes two columns: the fraction, and its decimal value to calculate with.
    Exact(Fraction),
}

impl Table {
    /// `dialect` picks the marks that Excel expects there: commas and a decimal point, or
    /// semicolons and a decimal comma. The words are in `language` either way.
    pub fn to_csv(&self, language: Language, dialect: Language) -> String {
        let is_exact = |column| {
            matches!(self.rows.first().and_then(|row| row.get(column)), Some(Cell::Exact(_)))
        };
        let heading = self.columns.iter().enumerate().flat_map(|(column, name)| {
            let decimal = is_exact(column).then(|| t!(msg::as_decimal, name));
            [Some(name.clone()), decimal]
                .into_iter()
                .flatten()
                .map(|name| words(&name.plain_in(language)))
        });
        let rows = self
            .rows
            .iter()
            .map(|row| row.iter().flat_map(|cell| cell.fields(language, dialect)).collect());
        let separator = dialect.rules().field_separator;
        let lines = [heading.collect()]
            .into_iter()
            .chain(rows)
            .map(|fields: Vec<String>| fields.join(separator) + "\r\n");
        // Without the byte order mark, Excel would garble Cyrillic.
        ["\u{feff}".to_owned()].into_iter().chain(lines).collect()
    }
}

impl Cell {
    fn fields(&self, language: Language, dialect: Language) -> Vec<String> {
        let decimal = |value: f64| match value.abs() {
            size if !size.is_finite() => String::new(),
            size if size != 0.0 && !(1e-6..1e15).contains(&size) => format!("{value:E}"),
            _ => value.to_string(),
        };
        let decimal = |value| decimal(value).replace('.', dialect.rules().decimal_mark);
        match self {
            Self::Words(text) => vec![words(&text.plain_in(language))],
            Self::Count(count) if count.to_string().len() > SAFE_DIGITS => {
                vec![words(&count.to_string())]
            }
            Self::Count(count) => vec![count.to_string()],
            Self::Decimal(value) => vec![decimal(*value)],
            Self::Exact(value) => vec![exact(value), decimal(to_float(value))],
        }
    }
}

/// With the fraction slash, U+2044, which no spreadsheet takes for a date.
fn exact(value: &Fraction) -> String {
    let numerator = value.numer().to_string();
    if value.is_integer() && numerator.len() <= SAFE_DIGITS {
        return numerator;
    }
    format!("{}⁄{}", numerator.replace('-', "−"), value.denom())
}

/// Quoted, so that a spreadsheet shows it as it stands. A formula is disarmed by an apostrophe.
/// What it would rewrite as a number or a date, such as `011` or `1/2`, gets an unseen space.
fn words(text: &str) -> String {
    let text = text.replace(is_invisible, "");
    let is_kept =
        text.len() <= SHOWN_DIGITS && text.parse().is_ok_and(|n: u64| n.to_string() == text);
    let guard = match text.trim_start().chars().next() {
        Some('=' | '+' | '-' | '@') => "'",
        Some('0'..='9') if !is_kept => "\u{200b}",
        _ => "",
    };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use suckerbet::math::fraction;

    use super::*;

    #[test]
    fn each_dialect_gets_its_marks_and_nothing_passes_for_a_formula() {
        let [english, russian] = Language::all();
        let table = Table {
            columns: vec!["word".into(), "mean".into(), "games".into()],
            rows: vec![vec![Cell::Words("=1+\"1\"".into()), Cell::Decimal(0.25), Cell::Count(7)]],
        };
        let row = |dialect| table.to_csv(english, dialect).lines().nth(1).map(str::to_owned);
        assert_eq!(row(english).unwrap(), "\"'=1+\"\"1\"\"\",0.25,7");
        assert_eq!(row(russian).unwrap(), "\"'=1+\"\"1\"\"\";0,25;7");
    }

    #[test]
    fn an_exact_value_cannot_be_taken_for_a_date() {
        for (value, written) in [(fraction(1, 3), "1⁄3"), (fraction(-2, 1), "-2")] {
            assert_eq!(exact(&value), written);
        }
    }

    #[test]
    fn a_spreadsheet_shows_digits_as_the_page_does() {
        let english = Language::default();
        let field = |cell: Cell| cell.fields(english, english).concat().replace('\u{200b}', "^");
        let cases =
            [("1", "1"), ("0", "0"), ("011", "^011"), ("1/2", "^1/2"), ("5\u{2060}:9", "^5:9")];
        for (text, written) in cases {
            assert_eq!(field(Cell::Words(text.into())), format!("\"{written}\""));
        }
        assert_eq!(field(Cell::Count(u64::MAX)), "\"^18446744073709551615\"", "a seed stays whole");
    }
}
