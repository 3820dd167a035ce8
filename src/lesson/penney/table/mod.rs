//! `penney/table`: every word against every other, as a heat map.

mod cards;
#[cfg(test)]
mod tests;

use suckerbet::math::Fraction;

use super::rivals::{BROUGHT, LETTERS, Rivals, with_rules};
use super::words::BIAS;
use crate::lesson::prelude::*;
use crate::text::messages::penney::table as msg;

pub const SHOW: Key = Key::input("show", "chance");
/// A row's word and a column's, with a colon between them.
pub const CELL: Key = Key::input("cell", "");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Read,
    Column,
    Columns,
    Openings,
    Explore,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Chance,
    Odds,
}

/// A reply, and the word that it answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, PartialEq)]
pub struct HeatMap {
    pub rivals: Rivals,
    pub measure: Measure,
    /// The cell that the last step reads out. The first steps ask about its column.
    pub chosen: Place,
    is_embedded: bool,
}

pub fn read_measure(link: &Reader) -> Result<Measure, Text> {
    link.one_of(SHOW, &[("chance", Measure::Chance), ("odds", Measure::Odds)])
}

impl Story for HeatMap {
    type Step = Step;

    const PATH: &str = "penney/table";
    const KEYS: &[Key] = &[LETTERS, BIAS, BROUGHT, SHOW, CELL];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] =
        &["n=2", "n=2&show=odds&cell=HT:HT", "p=9/10", "n=4&p=1/100&words=HHHH", "n=5&p=2/3"];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let (rivals, measure) = (Rivals::read(link)?, read_measure(link)?);
        let chosen = match rivals.named_in(link, CELL, ':', &[2])[..] {
            [row, column] => Place { row, column },
            _ => {
                let column = rivals.readers_word(link).unwrap_or(0);
                Place { row: rivals.dominance.best_replies(column)[0], column }
            }
        };
        Ok(Self { rivals, measure, chosen, is_embedded: link.mode() == Mode::Embed })
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::Read, Step::Column, Step::Columns, Step::Openings, Step::Explore]
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        let card = cards::card(self, step);
        Some(if self.is_embedded && step == Step::Explore { with_rules(card) } else { card })
    }

    fn summary(&self, _: Step) -> Text {
        let odds = (self.measure == Measure::Odds).then(|| t!(msg::odds_shown));
        Text::dotted([self.rivals.summary(), odds.unwrap_or_default()])
    }

    fn opens_at_end(&self) -> bool {
        self.is_embedded
    }
}

impl HeatMap {
    pub fn value(&self, Place { row, column }: Place) -> Fraction {
        match self.measure {
            Measure::Chance => self.rivals.dominance.chance(row, column).clone(),
            Measure::Odds => self.rivals.dominance.odds(row, column),
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let count = self.rivals.count();
        (0..count).flat_map(move |row| (0..count).map(move |column| Place { row, column }))
    }

    /// The columns that a step speaks of; with none, all are shown alike.
    pub fn spotlight(&self, step: Step) -> Vec<usize> {
        match step {
            Step::Read | Step::Column => vec![self.chosen.column],
            Step::Openings => self.rivals.dominance.best_openings(),
            Step::Columns | Step::Explore => Vec::new(),
        }
    }

    /// A press on a cell. A heading stands for its word's cell on the diagonal.
    pub fn press(&self, step: Step, Place { row, column }: Place) -> Act {
        let words = self.rivals.dominance.words();
        let Some((reply, word)) = words.get(row).zip(words.get(column)) else { return Act::new() };
        match step {
            Step::Read if row != self.chosen.column => Act::new().answer(reply),
            Step::Columns => Act::new().answer(word),
            Step::Explore => Act::new().set(CELL, format!("{reply}:{word}")),
            Step::Read | Step::Column | Step::Openings => Act::new(),
        }
    }

    pub fn legend(&self, step: Step) -> Text {
        let cells = match self.measure {
            Measure::Chance => t!(msg::legend_chance),
            Measure::Odds => t!(msg::legend_odds),
        };
        let frames = match step {
            Step::Read => Text::default(),
            Step::Column => t!(msg::legend_frame),
            Step::Columns | Step::Openings | Step::Explore => t!(msg::legend_frames),
        };
        Text::join([cells, frames], " ")
    }

    pub fn table(&self) -> Table {
        let rivals = &self.rivals;
        let line = |place: Place| {
            let [b, a] =
                [place.row, place.column].map(|word| Cell::Words(rivals.word(word).into()));
            vec![b, a, Cell::Exact(self.value(place)), Cell::Exact(rivals.coin.heads().clone())]
        };
        let measure = if self.measure == Measure::Odds { t!(msg::odds) } else { t!(msg::chances) };
        let rows = self.places().filter(|place| place.row != place.column).map(line).collect();
        Table { columns: vec!["B".into(), "A".into(), measure, t!(msg::heads)], rows }
    }
}
