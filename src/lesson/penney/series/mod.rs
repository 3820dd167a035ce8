//! `penney/series`: the tree of tosses, and the sums of each word's winning series.

mod cards;
mod model;
pub mod myths;
pub mod sums;
#[cfg(test)]
mod tests;

use suckerbet::math::penney::{Coin, SumSeries, Tree};

use super::words::{BIAS, carrying, coin_summary, lone_word, pair_summary, read_coin, read_race};
use crate::lesson::prelude::*;
use crate::text::messages::penney::series as msg;
pub use model::Model;
use myths::Myth;

pub const WORDS: Key = Key::subject("words", "TT,HT");
pub const WITHIN: Key = Key::input("within", "10");

pub const MOST_TOSSES: usize = *SumSeries::WITHIN.end();
/// How deep the tree grew when steps had only numbers.
const RELEASED_DEPTH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The tree, down to this toss.
    Grow(usize),
    Sums,
    Limit,
    Ask(Myth),
    Refute(Myth),
    Chances,
}

impl Step {
    pub fn legend(self) -> Text {
        match self {
            Self::Grow(_) => t!(msg::legend_tree),
            Self::Ask(myth) | Self::Refute(myth) => myth.legend(),
            Self::Sums | Self::Limit | Self::Chances => t!(msg::legend_chart),
        }
    }
}

pub struct Series {
    pub model: Solved<Model>,
    pub within: usize,
    is_within_set: bool,
    coin: Coin,
}

pub fn read_within(link: &Reader) -> Result<u64, Text> {
    link.count(WITHIN, 0..=MOST_TOSSES as u64)
}

impl Story for Series {
    type Step = Step;

    const PATH: &str = "penney/series";
    const KEYS: &[Key] = &[WORDS, BIAS, WITHIN];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H,T",
        "words=H,TT&within=1",
        "words=HH,HT&within=0",
        "words=HTH,HHT&p=3/5&within=200",
        "words=HHH,THH&p=99/100",
        "words=HTHHTHTTHH,HHTHHTHTTH",
        "words=HH",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        lone_word(link, WORDS).map_or(Ok(()), Err)?;
        let (race, within) = (read_race(link, WORDS)?, read_within(link)? as usize);
        let sums = link.job(&SumSeries { race: race.clone(), within: MOST_TOSSES })?;
        let model = link.solved((race, sums), Model::new);
        Ok(Self { model, within, is_within_set: link.is_set(WITHIN), coin: read_coin(link)? })
    }

    fn steps(&self) -> Vec<Step> {
        let myths = Myth::ALL.into_iter().filter(|myth| myth.applies_to(&self.model));
        let myths = myths.flat_map(|myth| [Step::Ask(myth), Step::Refute(myth)]);
        let growing = self.model.levels().map(Step::Grow);
        growing.chain([Step::Sums, Step::Limit]).chain(myths).chain([Step::Chances]).collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(&self.model, self.within, step))
    }

    fn summary(&self, _: Step) -> Text {
        let tosses = self.is_within_set.then(|| t!(msg::toss_count, count = self.within));
        Text::dotted([
            pair_summary(self.model.race.words()),
            coin_summary(&self.coin),
            tosses.unwrap_or_default(),
        ])
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        carrying(self.model.race.words())
    }

    fn numbered(&self, number: usize) -> Option<Step> {
        let depth = Tree::new(&self.model.race, RELEASED_DEPTH, usize::MAX).levels.len();
        Some(match number.checked_sub(depth) {
            None => match self.model.levels().filter(|&level| level <= number + 1).last() {
                // A level showed the results if it was the one that `within` named.
                Some(level) if level == number + 1 || self.within != number + 1 => {
                    Step::Grow(level)
                }
                _ => Step::Sums,
            },
            Some(0) => Step::Sums,
            Some(1) => Step::Limit,
            Some(later @ (2 | 4 | 6)) => Step::Ask(Myth::ALL[later / 2 - 1]),
            Some(later @ (3 | 5 | 7)) => Step::Refute(Myth::ALL[later / 2 - 1]),
            Some(_) => Step::Chances,
        })
    }
}
