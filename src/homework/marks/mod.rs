//! A class's marked homework, in words and as a table to save.

use suckerbet::math::practice::{HandIn, HandIns, Mistake, Progress, Set, Unread, Verdict};

use super::exercise::{hint, kind_name};
use crate::export::table::{Cell, Table};
use crate::text::messages::teach as msg;
use crate::text::{Text, t};

/// How many of one student's mistakes are named.
const MISTAKES_NAMED: usize = 3;

pub struct Marks {
    /// In the order of the names.
    pub rows: Vec<Row>,
    /// The class's mistakes, the commonest first, each with how often it was made.
    pub mistakes: Vec<(Text, usize)>,
    /// What could not be marked, each with its line.
    pub unread: Vec<Text>,
}

pub struct Row {
    pub name: Text,
    pub variant: u32,
    /// `None` if no answers could be read, which is not the same as none being right.
    pub score: Option<usize>,
    /// Whether the link was damaged, so that the student may have solved more.
    pub may_be_more: bool,
    pub total: usize,
    /// Places in [`Marks::mistakes`].
    pub mistakes: Vec<usize>,
    /// What the teacher should know before they copy the score.
    pub remarks: Text,
}

impl Marks {
    pub fn of(pasted: &str) -> Self {
        let hand_ins = HandIns::recover(pasted);
        let mistakes = hand_ins.mistakes();
        let usual_set = hand_ins.usual_set();
        let place = |own: &Mistake| {
            mistakes
                .iter()
                .position(|it| it.topic == own.topic && it.hint.name() == own.hint.name())
        };
        let row = |hand_in: &HandIn| Row {
            name: shown_name(hand_in),
            variant: hand_in.paper.variant(),
            score: (!is_lost(hand_in)).then(|| hand_in.paper.score()),
            may_be_more: hand_in.is_damaged
                && hand_in.paper.score() < hand_in.paper.problems().len(),
            total: hand_in.paper.problems().len(),
            mistakes: hand_in.mistakes().iter().filter_map(place).take(MISTAKES_NAMED).collect(),
            remarks: remarks(hand_in, &hand_ins.rows, usual_set),
        };
        let mut by_name = Vec::from_iter(&hand_ins.rows);
        by_name.sort_by_cached_key(|it| {
            (it.name.is_empty(), it.name.to_lowercase().replace('ё', "е"))
        });
        let described = |Mistake { topic, hint: phrase, count, .. }: &Mistake| {
            (t!(msg::mistake, kind = kind_name(*topic), hint = hint(*topic, phrase)), *count)
        };
        let lines = Vec::from_iter(pasted.lines());
        Self {
            rows: by_name.into_iter().map(row).collect(),
            mistakes: mistakes.iter().map(described).collect(),
            unread: hand_ins.unread.iter().map(|(line, why)| unread(&lines, *line, why)).collect(),
        }
    }

    pub fn table(&self) -> Table {
        let cells = |row: &Row| {
            let mistakes = row.mistakes.iter().map(|&place| self.mistakes[place].0.clone());
            vec![
                Cell::Words(row.name.clone()),
                Cell::Count(row.variant.into()),
                row.score.map_or(Cell::Words(Text::default()), |score| Cell::Count(score as u64)),
                Cell::Count(row.total as u64),
                Cell::Words(Text::join(mistakes, " | ")),
                Cell::Words(row.remarks.clone()),
            ]
        };
        let columns = vec![
            t!(msg::name),
            t!(msg::variant_column),
            t!(msg::score),
            t!(msg::out_of),
            t!(msg::mistakes),
            t!(msg::remarks),
        ];
        Table { columns, rows: self.rows.iter().map(cells).collect() }
    }
}

impl Row {
    /// "3 / 4", or "3+ / 4" if that is only as far as the link could be read.
    pub fn shown_score(&self) -> String {
        let more = if self.may_be_more { "+" } else { "" };
        let score = self.score.map_or("?".into(), |score| format!("{score}{more}"));
        format!("{score}\u{a0}/\u{a0}{}", self.total)
    }
}

fn is_lost(hand_in: &HandIn) -> bool {
    hand_in.is_damaged && !hand_in.paper.has_answers()
}

fn shown_name(hand_in: &HandIn) -> Text {
    match &*hand_in.name {
        "" => t!(msg::no_name, line = hand_in.line.to_string()),
        name => name.into(),
    }
}

/// A mistake goes by a letter, since a number would be taken for an exercise's.
pub fn mistake_label(place: usize) -> String {
    let letter = char::from(b'a' + (place % 26) as u8);
    letter.to_string().repeat(place / 26 + 1)
}

fn remarks(hand_in: &HandIn, class: &[HandIn], usual_set: Option<&Set>) -> Text {
    if is_lost(hand_in) {
        return t!(msg::answers_lost);
    }
    let HandIn { name, paper, .. } = hand_in;
    let score = hand_in.score_with_unchecked();
    let places = || 0..paper.problems().len();
    let count = places().filter(|&place| paper.attempt(place).saw_solution()).count();
    let numbers_of = |is_wanted: &dyn Fn(usize) -> bool| {
        let numbers = places().filter(|&place| is_wanted(place)).map(|place| (place + 1).into());
        Some(Text::join(numbers, ", ")).filter(|numbers| !numbers.is_empty())
    };
    let is_rounded = |place: usize| {
        let mut blanks = 0..paper.problems()[place].blanks().len();
        blanks.any(|blank| paper.verdict(place, blank) == Some(Ok(Verdict::Close)))
    };
    let unsolved = numbers_of(&|place| paper.progress(place) != Progress::Solved);
    let is_twice =
        !name.is_empty() && class.iter().filter(|it| it.has_name_of(hand_in)).count() > 1;
    let twins = class.iter().filter(|it| !it.has_name_of(hand_in) && it.has_answers_of(hand_in));
    let names = Text::join(twins.map(shown_name), ", ");
    let remarks = [
        hand_in.is_damaged.then(|| t!(msg::is_damaged)),
        (Some(paper.set()) != usual_set).then(|| t!(msg::other_set)),
        is_twice.then(|| t!(msg::same_name)),
        (!names.is_empty()).then(|| t!(msg::same_answers, names = &names)),
        (score > paper.score()).then(|| t!(msg::with_unchecked, score)),
        (count > 0).then(|| t!(msg::saw_solutions, count)),
        unsolved.map(|numbers| t!(msg::not_solved, numbers)),
        numbers_of(&is_rounded).map(|numbers| t!(msg::only_rounded, numbers)),
    ];
    Text::join(remarks.into_iter().flatten(), " ")
}

fn unread(lines: &[&str], line: usize, why: &Unread) -> Text {
    let why = match why {
        Unread::NoLink => t!(msg::no_link),
        Unread::NoAnswers => t!(msg::no_answers),
        Unread::OtherPaper => t!(msg::other_paper),
        _ => t!(msg::bad_link),
    };
    let text = lines.get(line - 1).map_or("", |text| text.trim());
    let start = match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    };
    t!(msg::unread, line = line.to_string(), start, why)
}

#[cfg(test)]
mod tests;
