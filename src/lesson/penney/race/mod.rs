//! `penney/race`: one to eight words, on a coin or any die.

mod cards;
pub mod curves;
pub mod presets;
#[cfg(test)]
mod tests;

use std::ops::Range;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{BiasCurves, Position, Race, RaceError, Solution, VaryBias};

use super::playback::{SeededRace, after};
use super::word_list::{DIE, WordList, carrying_pair, name_in, race_summary};
use super::words::BIAS;
use crate::lesson::prelude::*;
use crate::text::coins::spelled;
use crate::text::messages::penney::race as msg;
use presets::Preset;

pub const LIST: WordList = WordList::new(presets::FIRST_WORDS);
/// The games that the reader has added to the story's.
const PLAYED: Key = Key::progress("played", "0");

const MAX_PLAYED: u64 = 100_000;
const BATCH: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Step {
    Guess,
    One,
    Many,
    Chances,
    Slowest,
    Waits,
    Bend,
    Yours,
}

/// The race, solved.
pub struct OwnRace {
    pub table: SeededRace,
    pub solution: Solved<Solution>,
    played: u64,
    preset: Option<&'static Preset>,
    /// `None` unless rivals race on a coin.
    curves: Option<Deferred<Result<BiasCurves, RaceError>>>,
}

impl Story for OwnRace {
    type Step = Step;

    const PATH: &str = "penney/race";
    const KEYS: &[Key] = &[LIST.words, BIAS, DIE, SEED, PLAYED];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H,T",
        "words=H",
        "words=HHH,THH&p=4/5",
        "words=THTH,HTHH",
        "words=HHT,THH,TTH,HTT",
        "words=66,56&die=6",
        "words=ABRACADABRA&die=A-Z",
        "words=BANANA,ANANAS&die=A-Z",
        "words=HHHHHHHH,THTHTH&p=1/100",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let race = LIST.read(link)?;
        let (seed, played) = (link.seed(), link.tally(PLAYED, MAX_PLAYED));
        let solution = link.job(&race)?;
        let can_bend = race.words().len() > 1 && race.die().coin().is_some();
        Ok(Self {
            curves: can_bend.then(|| link.deferred(&VaryBias(race.words().to_vec()))),
            table: SeededRace { race, mean_length: solution.length.clone(), seed },
            preset: presets::current(link),
            solution,
            played,
        })
    }

    fn steps(&self) -> Vec<Step> {
        let (games, has_rivals) = (self.table.most_games(), !self.is_alone());
        let steps = [
            (Step::Guess, true),
            (Step::One, games > 0),
            (Step::Many, has_rivals && games > 1),
            (Step::Chances, has_rivals),
            (Step::Slowest, has_rivals),
            (Step::Waits, has_rivals),
            (Step::Bend, self.curves.is_some()),
            (Step::Yours, true),
        ];
        steps.into_iter().filter_map(|(step, fits)| fits.then_some(step)).collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        cards::card(self, step)
    }

    fn summary(&self, _: Step) -> Text {
        race_summary(self.race())
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        carrying_pair(self.race())
    }

    fn awaits(&self, step: Step) -> Vec<Request> {
        self.curves.iter().filter(|_| step >= Step::Bend).filter_map(Deferred::request).collect()
    }
}

impl OwnRace {
    pub fn race(&self) -> &Race {
        &self.table.race
    }

    pub fn name(&self, player: usize) -> Text {
        name_in(self.race(), player)
    }

    pub fn players(&self) -> Range<usize> {
        0..self.race().words().len()
    }

    pub fn is_alone(&self) -> bool {
        self.players().len() == 1
    }

    pub fn can_bend(&self) -> bool {
        self.curves.is_some()
    }

    /// The first of the words with the best chance.
    fn favourite(&self) -> usize {
        greatest(&self.solution.chances)[0]
    }

    /// How far the games have come at a step, if they are short enough to play.
    pub fn goal(&self, step: Step) -> Position {
        after(match step {
            Step::Guess => 0,
            Step::One => 1 + self.played,
            _ => BATCH + self.played,
        })
    }

    pub fn results(&self, wins: &[u64]) -> Table {
        let race = self.race();
        let row = |player: usize| {
            vec![
                Cell::Words(spelled(race.die(), race.words()[player].faces())),
                Cell::Exact(self.solution.chances[player].clone()),
                Cell::Exact(self.solution.waits[player].clone()),
                Cell::Count(wins.get(player).copied().unwrap_or(0)),
            ]
        };
        let columns = vec![t!(msg::word), t!(msg::chance), t!(msg::wait), t!(msg::won)];
        Table { columns, rows: self.players().map(row).collect() }
    }
}

/// The places of the greatest value.
fn greatest(values: &[Fraction]) -> Vec<usize> {
    let most = values.iter().max();
    (0..values.len()).filter(|&place| Some(&values[place]) == most).collect()
}
