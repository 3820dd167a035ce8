//! Tables as CSV that a spreadsheet opens without "helping".

use suckerbet::math::{Fraction, to_float};

use crate::text::messages::share as msg;
use crate::text::{Language, Text, t};

/// Excel rounds a number with more digits than this.
const SAFE_DIGITS: usize = 15;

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

/// Quoted, and behind an apostrophe if it could pass for a formula, a number or a date.
fn words(text: &str) -> String {
    let looks_active =
        text.trim_start().starts_with(|c: char| c.is_ascii_digit() || "=+-@".contains(c));
    format!("\"{}{}\"", if looks_active { "'" } else { "" }, text.replace('"', "\"\""))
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
}
