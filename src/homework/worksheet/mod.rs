//! Worksheets and their key as whole LaTeX documents, for a teacher to edit and give to pdfLaTeX.

#[cfg(test)]
mod tests;

use suckerbet::math::penney::Word;
use suckerbet::math::practice::{Blank, Paper, Problem};

use super::exercise::{Picture, describe, heading, label, picture, right_answers, statement};
use crate::export::latex::prose;
use crate::text::messages::{shell, teach as msg};
use crate::text::{Language, Text, t};

/// The packages, the page, and the commands that the body is written in.
const PREAMBLE: &str = include_str!("preamble.tex");

/// Each variant starts a page. `code` gives the rows of the QR code that opens it online, if any.
pub fn sheets(
    papers: &[Paper],
    language: Language,
    code: impl Fn(&Paper) -> Option<Vec<Vec<bool>>>,
) -> String {
    let latex = Latex(language);
    latex.document(papers.iter().map(|paper| latex.sheet(paper, code(paper))).collect())
}

pub fn key(papers: &[Paper], language: Language) -> String {
    let latex = Latex(language);
    let title = latex.of(&Text::dotted([t!(shell::brand), t!(msg::key)]));
    let variants = String::from_iter(papers.iter().map(|paper| latex.answers(paper)));
    latex.document(format!(
        "\n\\setlength{{\\workspace}}{{2mm}}\n\\fancyhead[L]{{{title}}}\n{variants}"
    ))
}

struct Latex(Language);

impl Latex {
    fn of(&self, text: &Text) -> String {
        prose(text, self.0)
    }

    fn document(&self, body: String) -> String {
        // An English document compiles without the Cyrillic fonts.
        let is_cyrillic = body.contains(|sign| matches!(sign, 'А'..='я'));
        let encoding = if is_cyrillic { "T2A" } else { "T1" };
        let language = self.of(&t!(msg::babel));
        format!(
            "\\documentclass[11pt,a4paper]{{article}}\n\\usepackage[utf8]{{inputenc}}\n\
             \\usepackage[{encoding}]{{fontenc}}\n\\usepackage[{language}]{{babel}}\n\
             {PREAMBLE}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"
        )
    }

    fn sheet(&self, paper: &Paper, code: Option<Vec<Vec<bool>>>) -> String {
        let [name, which, exact, online] = [
            t!(msg::name),
            describe(paper.set(), paper.variant()),
            t!(msg::exact_answers),
            t!(msg::online),
        ]
        .map(|text| self.of(&text));
        let mut sheet = format!(
            "\n\\clearpage\n\\fancyhead[L]{{{name} \\rule[-2pt]{{50mm}}{{0.4pt}}}}\n\
             \\fancyhead[R]{{{which}}}\n"
        );
        sheet += &match code {
            Some(rows) => {
                format!("\\parbox{{0.75\\linewidth}}{{{exact} {online}}}\\hfill\n{}", qr(&rows))
            }
            None => exact,
        };
        sheet += "\n\\par\\bigskip\n";
        for (place, problem) in paper.problems().iter().enumerate() {
            let blanks = match picture(problem) {
                Picture::Table(words) => self.table(&words, std::iter::empty()),
                _ => self.each_blank(problem, |label, _| format!("\\blank{{{label}}}")),
            };
            sheet += &self.exercise(place, problem, &self.of(&statement(problem)), &blanks);
        }
        sheet
    }

    fn answers(&self, paper: &Paper) -> String {
        let which = self.of(&describe(paper.set(), paper.variant()));
        let mut key = format!("\n\\clearpage\n\\fancyhead[R]{{{which}}}\n");
        for (place, problem) in paper.problems().iter().enumerate() {
            let right = |blank: &Blank| self.of(&right_answers(blank));
            let answers = match picture(problem) {
                Picture::Table(words) => self.table(&words, problem.blanks().iter().map(right)),
                _ => self.each_blank(problem, |label, blank| {
                    format!("\\answer{{{label}}}{{{}}}", right(blank))
                }),
            };
            key += &self.exercise(place, problem, "", &answers);
        }
        key
    }

    fn exercise(&self, place: usize, problem: &Problem, statement: &str, blanks: &str) -> String {
        let heading = self.of(&heading(place, problem));
        format!("\n\\exercise{{{heading}}}\n{{{statement}}}\n{{{blanks}}}\n")
    }

    fn each_blank(&self, problem: &Problem, write: impl Fn(String, &Blank) -> String) -> String {
        let line = |blank| write(self.of(&label(problem, blank)), blank);
        Vec::from_iter(problem.blanks().iter().map(line)).join("\n ")
    }

    /// Words against words, with `cells` filling all but the diagonal, row by row.
    fn table(&self, words: &[Word], mut cells: impl Iterator<Item = String>) -> String {
        let names = Vec::from_iter(words.iter().map(|word| self.of(&word.into())));
        let columns = "c|".repeat(names.len() + 1);
        let mut table = format!("\\begin{{tabular}}{{{columns}}}\n  & {}", names.join(" & "));
        for row in &names {
            table += &format!(" \\\\ \\hline\n  {row}");
            for column in &names {
                let cell = if column == row { Some("---".into()) } else { cells.next() };
                table += &format!(" & \\cell{{{}}}", cell.unwrap_or_default());
            }
        }
        table + " \\\\ \\hline\n\\end{tabular}"
    }
}

/// Drawn with rules, since the package `qrcode` takes seconds for each code.
fn qr(rows: &[Vec<bool>]) -> String {
    let row = |modules: &Vec<bool>| {
        let mut light = 0;
        let mut runs = String::new();
        for run in modules.chunk_by(|one, next| one == next) {
            match run[0] {
                true => runs += &format!("\\q{{{light}}}{{{}}}", run.len()),
                false => light = run.len(),
            }
        }
        format!("\\hbox{{{runs}}}")
    };
    format!("\\qr{{{}}}", String::from_iter(rows.iter().map(row)))
}
