//! A table as `tabular`s that fit the page.

use super::{Node, fitted, in_one_line, signs};

/// A longer table goes on in another `tabular`, under the same heading, since one cannot break.
const ROWS_A_PAGE: usize = 34;
/// A column with a longer cell is set as paragraphs.
const LONGEST_LINE: usize = 36;
/// How much of the line's width such columns share.
const PARAGRAPHS_WIDTH: f64 = 0.7;

type Row<'a> = Vec<&'a Node>;

pub fn table(table: &Node) -> String {
    let rows = table.find(&["tr"]).into_iter().map(|row| row.find(&["th", "td"]));
    let rows = Vec::from_iter(rows.filter(|row| row.iter().any(|cell| cell.length() > 0)));
    let is_heading =
        |row: &&Row| row.iter().skip(1).all(|cell| cell.tag() == "th") && row.len() > 1;
    let (heading, body) = rows.split_at(rows.iter().take_while(is_heading).count());
    let rule = if heading.is_empty() { "" } else { "  \\hline\n" };
    let columns = columns(&rows);
    let page = |body: &[Row]| {
        let lines = [lines(heading), rule.into(), lines(body)].concat();
        let tabular = format!("\\begin{{tabular}}{{{columns}}}\n{lines}\\end{{tabular}}");
        fitted(&format!("\\renewcommand{{\\arraystretch}}{{1.3}}%\n{tabular}"))
    };
    let captions = table.find(&["caption"]).into_iter().map(super::line);
    let pages = body.chunks(ROWS_A_PAGE).chain(body.is_empty().then_some(body)).map(page);
    captions.chain(pages).collect()
}

/// The argument of `tabular`.
fn columns(rows: &[Row]) -> String {
    let mut is_long = Vec::new();
    for row in rows {
        let mut column = 0;
        for cell in row {
            is_long.resize(is_long.len().max(column + cell.columns()), false);
            is_long[column] |= cell.columns() == 1 && cell.length() > LONGEST_LINE;
            column += cell.columns();
        }
    }
    let width = PARAGRAPHS_WIDTH / is_long.iter().filter(|&&is_long| is_long).count() as f64;
    let column = |(place, is_long)| match (place, is_long) {
        (_, true) => format!("p{{{width:.2}\\linewidth}}"),
        (0, _) => "l".into(),
        _ => "c".into(),
    };
    is_long.into_iter().enumerate().map(column).collect()
}

fn lines(rows: &[Row]) -> String {
    let cell = |cell: &&Node| {
        let words = signs::joined(&in_one_line(cell));
        match cell.columns() {
            1 => words,
            span => format!("\\multicolumn{{{span}}}{{c}}{{{words}}}"),
        }
    };
    let line = |row: &Row| format!("  {} \\\\\n", Vec::from_iter(row.iter().map(cell)).join(" & "));
    rows.iter().map(line).collect()
}
