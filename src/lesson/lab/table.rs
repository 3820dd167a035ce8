//! The table by draw, as it is shown: its headings, and its stops gathered into columns.

use suckerbet::math::lab::{self, Fact, Measure, Outcome};

use super::Lab;
use super::naming::{outcome_name, whole};
use super::sums::shortened_sum;
use crate::lesson::prelude::*;
use crate::text::messages::lab_figures as msg;

pub struct Shown<'a> {
    /// What the states' columns are values of, if they all are of one thing.
    pub topic: Text,
    /// Of the states' columns, and then of the stops'.
    pub headings: Vec<Text>,
    pub states: usize,
    /// Whether each stop must say what it comes to, since its column's heading does not.
    pub names_stops: bool,
    pub rows: Vec<Vec<Option<Entry<'a>>>>,
    /// The stops of the last draw, if they are too many for columns or no other draw has any.
    pub finals: Vec<Entry<'a>>,
}

#[derive(Clone)]
pub struct Entry<'a> {
    pub cell: &'a lab::Cell,
    /// `None` while the game goes on.
    pub outcome: Option<Outcome>,
    /// The cell in words, for the line that shows its sum.
    pub name: Text,
}

impl<'a> Shown<'a> {
    pub fn new(lab: &Lab, table: &'a lab::Table) -> Self {
        let names = Vec::from_iter(table.columns.iter().map(|facts| lab.naming.state(facts)));
        let (topic, mut headings) =
            one_topic(lab, table).unwrap_or((Text::default(), names.clone()));
        let stop = |stop: &'a lab::Stop| {
            let name = match stop.outcome {
                Outcome::Value(value) => t!(msg::ends_at, value = whole(value)),
                outcome => outcome_name(outcome),
            };
            Entry { cell: &stop.cell, outcome: Some(stop.outcome), name }
        };
        let (last, before) = table.rows.split_last().expect("a game has a draw");
        let is_apart = before.iter().all(|row| row.stops.is_empty()) || last.stops.len() > 3;
        let in_columns = if is_apart { before } else { &table.rows[..] };
        let most = in_columns.iter().map(|row| row.stops.len()).max().unwrap_or(0);
        let mut kinds =
            Vec::from_iter(in_columns.iter().flat_map(|row| &row.stops).map(|it| it.outcome));
        kinds.sort_unstable();
        kinds.dedup();
        // One column will do if no draw ends the game in two ways; and values go side by side.
        let is_by_kind = (most > 1 || kinds.len() == 1) && !lab.is_mean();
        let stops = if is_by_kind { kinds.len() } else { most };
        headings.extend(
            (0..stops).map(|at| if is_by_kind { outcome_name(kinds[at]) } else { t!(msg::stops) }),
        );
        let row = |(index, row): (usize, &'a lab::Row)| {
            let cells = row.cells.iter().zip(&names).map(|(cell, name)| {
                cell.as_ref().map(|cell| Entry { cell, outcome: None, name: name.clone() })
            });
            let ended = (0..stops).map(|at| match is_by_kind {
                _ if index >= in_columns.len() => None,
                true => row.stops.iter().find(|stop| stop.outcome == kinds[at]),
                false => row.stops.get(at),
            });
            cells.chain(ended.map(|found| found.map(stop))).collect()
        };
        let rows = table.rows.iter().enumerate().map(row).collect();
        let finals = if is_apart { last.stops.iter().map(stop).collect() } else { Vec::new() };
        Self { topic, headings, states: names.len(), names_stops: !is_by_kind, rows, finals }
    }

    /// The last row's columns run on into [`Self::finals`].
    pub fn entry(&self, (row, column): (usize, usize)) -> Option<&Entry<'a>> {
        match column.checked_sub(self.headings.len()) {
            Some(place) => self.finals.get(place).filter(|_| row + 1 == self.rows.len()),
            None => self.rows.get(row)?[column].as_ref(),
        }
    }

    /// The cell of a row that is most worth explaining.
    pub fn telling_cell(&self, row: usize) -> Option<(usize, usize)> {
        let places = (0..self.headings.len() + self.finals.len()).rev().map(|column| (row, column));
        let entries = places.filter_map(|place| Some((place, self.entry(place)?)));
        let interest = |entry: &Entry| {
            let ways = entry.cell.from.len();
            (entry.outcome == Some(Outcome::Yes) && ways > 1, entry.outcome.is_none(), ways)
        };
        entries.max_by_key(|(_, entry)| interest(entry)).map(|(place, _)| place)
    }
}

impl Entry<'_> {
    /// How the cell comes from the row before.
    pub fn sum(&self) -> Text {
        let term = |(column, before, step): &(Option<usize>, _, _)| match column {
            None if *before == suckerbet::math::fraction(1, 1) => Formula::from(step),
            _ => formula![before, "·", step].group(),
        };
        let (sum, result) =
            (shortened_sum(self.cell.from.iter().map(term).collect()), &self.cell.chance);
        let sum = if sum == result.into() { sum } else { formula![sum, "=", result] };
        Text::join([self.name.clone(), sum.into()], ": ")
    }
}

fn one_topic(lab: &Lab, table: &lab::Table) -> Option<(Text, Vec<Text>)> {
    let [Fact::Is(quantity, _)] = &table.columns.first()?[..] else { return None };
    let value = |facts: &Vec<Fact>| match &facts[..] {
        [Fact::Is(same, value)] if same == quantity => Some(whole(*value)),
        _ => None,
    };
    let values = table.columns.iter().map(value).collect::<Option<_>>()?;
    let topic = match quantity.as_measure() {
        Some(Measure::Count(faces)) => t!(msg::count_of, faces = lab.naming.any_of(faces)),
        _ => lab.naming.quantity(quantity),
    };
    Some((topic, values))
}
