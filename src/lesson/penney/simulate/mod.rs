//! `penney/simulate`: up to a trillion real games, set against the exact answer.

mod cards;
pub mod charts;
pub mod games;
pub mod python;
pub mod sample;
#[cfg(test)]
mod tests;
pub mod wording;

use suckerbet::math::simulation::{Forecast, Simulation, Theory};

use super::word_list::{DIE, WordList, carrying_pair, race_summary};
use super::words::BIAS;
use crate::lesson::prelude::*;
use games::{GAMES, Games};
use sample::{Progress, Sample};

pub const LIST: WordList = WordList::new("HHT,THH");
/// The number of games at which the run was paused.
pub const STOPPED: Key = Key::per_step("stopped", "");
pub const SHOW: Key = Key::view("show", "shares");

/// Only the page knows how far a run has come, and only it can play the same games again.
pub const PAUSE: Errand = Errand::Named("pause");
pub const REWIND: Errand = Errand::Named("rewind");

/// Where the run stops on the way to the last game.
const STOPS: [u64; 4] = [FEW, MORE, MILLION, 1_000_000_000];
const FEW: u64 = 10;
const MORE: u64 = 1000;
const MILLION: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Guess,
    Games(u64),
    Shrink,
    All,
}

impl Step {
    /// How many games it plays up to, if so many were asked for.
    pub fn games(self) -> u64 {
        match self {
            Self::Guess => 0,
            Self::Games(games) => games,
            Self::Shrink => FEW,
            Self::All => u64::MAX,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Shares,
    Digits,
    Lengths,
}

pub const TABS: [(&str, Tab); 3] =
    [("shares", Tab::Shares), ("digits", Tab::Digits), ("lengths", Tab::Lengths)];

pub struct Simulate {
    /// Before its first game.
    pub plan: Simulation,
    pub theory: Solved<Theory>,
    pub games: Games,
    /// `None` unless the link names one.
    pub tab: Option<Tab>,
    stopped: Option<u64>,
}

impl Story for Simulate {
    type Step = Step;

    const PATH: &str = "penney/simulate";
    const KEYS: &[Key] = &[LIST.words, BIAS, DIE, SEED, GAMES, STOPPED, SHOW];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H&games=1&step=0",
        "words=H,T&games=11&step=0",
        "words=HHH,THH&p=1/100&games=1000&step=0",
        "words=66,56,12&die=6",
        "words=ABRACADABRA&die=A-Z",
        "games=1e12&step=games-1000&stopped=100",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let race = LIST.read(link)?;
        let (given, seed) = (games::read_given(link)?, link.seed());
        let stopped = link.is_set(STOPPED).then(|| link.count(STOPPED, 0..=Simulation::MAX_GAMES));
        let stopped = link.or_else(STOPPED, stopped.transpose(), None);
        let tab = link.or_else(SHOW, link.one_of(SHOW, &TABS), Tab::Shares);
        let theory = link.job(&Forecast(race.clone()))?;
        let games = Games::new(given, &theory.solution);
        let plan = Simulation::new(&race, &theory.solution, games.playable(), seed);
        let plan = plan.expect("the games are within the limits");
        Ok(Self { plan, theory, games, tab: link.is_set(SHOW).then_some(tab), stopped })
    }

    fn steps(&self) -> Vec<Step> {
        let games = self.plan.games();
        let mut steps = Vec::from_iter((games > 0).then_some(Step::Guess));
        for stop in STOPS.into_iter().filter(|&stop| stop < games) {
            steps.push(Step::Games(stop));
            steps.extend(
                (stop == FEW && games >= MORE && self.has_rivals()).then_some(Step::Shrink),
            );
        }
        steps.push(Step::All);
        steps
    }

    /// A billion games cannot be played here, so this is the card before the first.
    fn card(&self, step: Step) -> Option<StepCard> {
        Some(self.card_at(step, &self.sample(Progress::new(self.plan.clone())), false))
    }

    fn summary(&self, _: Step) -> Text {
        Text::dotted([race_summary(self.plan.race()), self.games.summary()])
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        carrying_pair(self.plan.race())
    }

    /// A link that names its games and no step runs them at once.
    fn opens_at_end(&self) -> bool {
        self.games.is_given
    }
}

impl Simulate {
    pub fn has_rivals(&self) -> bool {
        self.plan.race().words().len() > 1
    }

    /// How many games a step plays, or has played when it is paused.
    pub fn goal(&self, step: Step) -> u64 {
        step.games().min(self.plan.games()).min(self.stopped.unwrap_or(u64::MAX))
    }

    pub fn sample(&self, progress: Progress) -> Sample {
        Sample::new(progress, self.theory.clone())
    }

    pub fn card_at(&self, step: Step, sample: &Sample, is_running: bool) -> StepCard {
        cards::card(self, step, sample, is_running)
    }
}
