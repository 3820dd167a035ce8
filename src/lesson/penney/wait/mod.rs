//! `penney/wait`: how long until a word appears, and how long the streaks of a real coin are.

mod cards;
pub mod charts;
mod model;
mod step;
pub mod streaks;
#[cfg(test)]
mod tests;

use suckerbet::math::penney::{self, Position, SolveWaits, WaitCurve, WaitWithin};

use super::chain::{Chain, Unknown};
use super::playback::{SeededRace, after};
use super::word_list::{DIE, WordList, race_summary};
use super::words::BIAS;
use crate::lesson::prelude::*;
use crate::text::messages::penney::wait as msg;
pub use cards::tell_try;
pub use model::{Model, Side};
pub use step::{Picture, Step};
use streaks::Streaks;

pub const LIST: WordList = WordList::until_any("HH");
pub const WITHIN: Key = Key::input("within", "10");
pub const VIEW: Key = Key::view("view", "by");
/// Which try of the seed is watched.
const PLAYED: Key = Key::progress("played", "0");

/// Equations are written one by one up to here; the next step writes all the rest.
const WRITTEN_SINGLY: usize = 2;

/// What the last step draws.
#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    SeenBy,
    EndsOn,
    States,
}

pub const TABS: [(&str, Tab); 3] =
    [("by", Tab::SeenBy), ("on", Tab::EndsOn), ("states", Tab::States)];

pub struct Wait {
    pub model: Solved<Model>,
    /// `None` if the states are too many for a board.
    pub chain: Option<Chain>,
    /// The distribution up to `within`.
    pub curve: Solved<WaitCurve>,
    /// Nearly the whole distribution.
    pub spread: Deferred<WaitCurve>,
    pub streaks: Streaks,
    pub within: usize,
    is_within_set: bool,
    pub tab: Tab,
    seed: u64,
    played: u64,
}

pub fn read_within(link: &Reader) -> Result<u64, Text> {
    link.count(WITHIN, 0..=WaitWithin::MAX_TOSSES as u64)
}

impl Story for Wait {
    type Step = Step;

    const PATH: &str = "penney/wait";
    const KEYS: &[Key] =
        &[LIST.words, DIE, BIAS, WITHIN, VIEW, SEED, PLAYED, streaks::INVENTED, streaks::RUN];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H,T",
        "words=H&within=0",
        "words=HH,HT,TH,TT&within=1",
        "words=HT&invented=HTHTHTHTHTHT",
        "words=HH,THH&p=1/10&invented=HHHHHHHHHHHH",
        "words=66&die=6",
        "words=HHHH&p=1/1000",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let (race, within) = (LIST.read(link)?, read_within(link)? as usize);
        let up_to = |tosses| {
            WaitWithin::new(race.clone(), tosses).expect("the tosses are within the limit")
        };
        let moments = link.job(&penney::Wait(race.clone()));
        let curve = link.job(&up_to(within));
        let board = SolveWaits::new(race.clone()).ok().map(|job| link.job(&job)).transpose()?;
        let model = link.solved((race.clone(), moments?), Model::new);
        Ok(Self {
            chain: board.map(|board| Chain::new(race.clone(), Unknown::Wait, Some(board))),
            curve: curve?,
            spread: link.deferred(&up_to(model.moments.horizon())),
            model,
            streaks: Streaks::read(link),
            within,
            is_within_set: link.is_set(WITHIN),
            tab: link.or_else(VIEW, link.one_of(VIEW, &TABS), Tab::SeenBy),
            seed: link.seed(),
            played: link.tally(PLAYED, model::FEWEST_TRIES - 1),
        })
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step::Guess];
        if self.model.tries().is_some() {
            steps.extend([Step::Play, Step::Many]);
        }
        if let Some(chain) = &self.chain {
            steps.push(Step::States);
            steps.extend((0..chain.states().min(WRITTEN_SINGLY)).map(Step::Write));
            steps.extend((chain.states() > WRITTEN_SINGLY).then_some(Step::System));
            steps.extend((0..chain.shown_rewrites()).map(Step::Solve));
            steps.push(Step::Mean);
        }
        steps.extend(self.model.has_rival().then_some(Step::Misses));
        if self.model.is_chartable() && self.model.varies() {
            steps.extend([Step::Half, Step::Spread]);
        }
        steps.extend([Step::Invent, Step::Caught, Step::Five, Step::Likely, Step::Own]);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        cards::card(self, step)
    }

    fn summary(&self, step: Step) -> Text {
        // The steps on streaks have a fair coin of their own.
        if step.is_about_streaks() {
            return t!(msg::fair_coin);
        }
        let tosses = self.is_within_set.then(|| t!(msg::toss_count, count = self.within));
        Text::dotted([race_summary(self.model.race()), tosses.unwrap_or_default()])
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        vec![(LIST.words.name, String::new())]
    }

    fn awaits(&self, step: Step) -> Vec<Request> {
        Vec::from_iter(match step {
            Step::Half | Step::Spread => self.spread.request(),
            Step::Caught => self.streaks.longest.request(),
            Step::Five | Step::Likely => self.streaks.five.request(),
            _ => None,
        })
    }
}

impl Wait {
    /// Each side is waited for on a coin of its own. `None` if there is no such side, or no time.
    pub fn seeded(&self, side: usize) -> Option<SeededRace> {
        let Side { race, mean } = self.model.tries().and(self.model.sides.get(side))?;
        let seed = self.seed.wrapping_add(side as u64);
        Some(SeededRace { race: race.clone(), mean_length: mean.clone(), seed })
    }

    /// How far each side has been played at a step.
    pub fn goal(&self, step: Step) -> Position {
        after(match step {
            Step::Play => self.played + 1,
            Step::Many => self.model.tries().unwrap_or(0),
            _ => 0,
        })
    }
}
