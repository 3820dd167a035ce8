//! What a student hands in. It shows their own answers, and never the right ones.

use suckerbet::math::practice::{Paper, Progress};

use crate::export::table::{Cell, Table};
use crate::homework::exercise::{describe, heading, sign};
use crate::text::messages::practice as msg;
use crate::text::{Text, t};

/// "solved, 1 miss".
pub fn standing(paper: &Paper, place: usize) -> Text {
    let attempt = paper.attempt(place);
    let mut remarks = vec![match paper.progress(place) {
        Progress::Solved => t!(msg::is_solved),
        Progress::Unchecked => t!(msg::is_unchecked),
        Progress::Untried => t!(msg::is_untried),
        _ => t!(msg::is_tried),
    }];
    remarks.extend((attempt.misses() > 0).then(|| t!(msg::misses, count = attempt.misses())));
    remarks.extend(attempt.saw_solution().then(|| t!(msg::saw_solution)));
    Text::join(remarks, ", ")
}

/// What was typed into an exercise, each answer with its mark.
pub fn typed(paper: &Paper, place: usize) -> Text {
    let attempt = paper.attempt(place);
    let answer = |blank| match attempt.typed(blank).trim() {
        "" => "—".into(),
        typed => Text::join([typed.into(), sign(&paper.verdict(place, blank))], "\u{a0}"),
    };
    let blanks = if attempt.is_blank() { 0 } else { paper.problems()[place].blanks().len() };
    Text::join((0..blanks).map(answer), "; ")
}

pub fn score(paper: &Paper) -> Text {
    let named = |name, count: usize| Text::from(count).named(name, count);
    let total = named("exercises", paper.problems().len());
    t!(msg::score, solved = named("solved", paper.score()), total)
}

/// The exercises with an answer that was typed and never checked.
pub fn unchecked(paper: &Paper) -> Vec<usize> {
    let places = 0..paper.problems().len();
    places.filter(|&place| paper.progress(place) == Progress::Unchecked).collect()
}

fn rows(paper: &Paper) -> impl Iterator<Item = [Text; 3]> {
    let problems = paper.problems().iter().enumerate();
    problems.map(|(place, it)| [heading(place, it), typed(paper, place), standing(paper, place)])
}

pub fn table(paper: &Paper) -> Table {
    Table {
        columns: vec![t!(msg::exercises), t!(msg::answers), t!(msg::summary)],
        rows: rows(paper).map(|row| row.map(Cell::Words).to_vec()).collect(),
    }
}

/// Ends with the address that opens the same answers, from which the teacher's page marks them.
pub fn hand_in(paper: &Paper, name: &str, address: &str) -> Text {
    let head = [name.into(), describe(paper.set(), paper.variant()), score(paper)];
    let lines = rows(paper).map(|row| Text::join(row, " | "));
    Text::join(head.into_iter().chain(lines).chain([address.into()]), "\n")
}
