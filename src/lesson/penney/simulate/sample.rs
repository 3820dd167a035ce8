//! The games played so far.

use suckerbet::math::simulation::{Simulation, Tally, Theory};
use suckerbet::math::to_float;

use crate::lesson::penney::word_list::name_in;
use crate::lesson::prelude::*;
use crate::text::coins::spelled;
use crate::text::messages::penney::simulate as msg;

#[derive(Clone, PartialEq)]
pub struct Progress {
    pub simulation: Simulation,
    /// Games a second, once that is known.
    pub speed: Option<f64>,
}

impl Progress {
    pub fn new(simulation: Simulation) -> Self {
        Self { simulation, speed: None }
    }

    pub fn games(&self) -> u64 {
        self.simulation.total().games()
    }
}

/// A run, with what theory says of it.
#[derive(Clone, PartialEq)]
pub struct Sample {
    pub progress: Progress,
    pub theory: Solved<Theory>,
    pub(super) chances: Vec<f64>,
}

impl Sample {
    pub(super) fn new(progress: Progress, theory: Solved<Theory>) -> Self {
        Self { progress, chances: theory.solution.chances.iter().map(to_float).collect(), theory }
    }

    pub fn total(&self) -> &Tally {
        self.progress.simulation.total()
    }

    pub fn word(&self, index: usize) -> Text {
        name_in(self.progress.simulation.race(), index)
    }

    pub(super) fn favourite(&self) -> usize {
        let by_chance = |a: &usize, b: &usize| self.chances[*a].total_cmp(&self.chances[*b]);
        (0..self.chances.len()).max_by(by_chance).unwrap_or(0)
    }

    /// How many games were asked for; 0 if they cannot be played.
    pub(super) fn asked(&self) -> u64 {
        self.progress.simulation.games()
    }
}

/// The score at each checkpoint, for a spreadsheet.
pub fn table(sample: &Sample) -> Table {
    let columns = [
        t!(msg::games),
        t!(msg::word),
        t!(msg::wins),
        t!(msg::share),
        t!(msg::exact),
        t!(msg::seed),
    ];
    let race = sample.progress.simulation.race();
    let mut rows = Vec::new();
    for point in &sample.progress.simulation.history() {
        rows.extend(point.wins.iter().enumerate().map(|(word, &wins)| {
            vec![
                Cell::Count(point.games),
                Cell::Words(spelled(race.die(), race.words()[word].faces())),
                Cell::Count(wins),
                Cell::Decimal(point.share(word)),
                Cell::Exact(sample.theory.solution.chances[word].clone()),
                Cell::Count(sample.progress.simulation.seed()),
            ]
        }));
    }
    Table { columns: columns.into(), rows }
}
