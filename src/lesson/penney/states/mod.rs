//! `penney/states`: the race as a diagram of states, and its equations solved one step at a time.

mod cards;
#[cfg(test)]
mod tests;
mod token;

use suckerbet::math::penney::{Coin, SolveStates};

use super::chain::{Chain, Figure, Unknown};
use super::words::{BIAS, carrying, coin_summary, lone_word, pair_summary, read_coin, read_race};
use crate::lesson::prelude::*;
use crate::text::coins::label_of;
use crate::text::messages::penney::states as msg;
pub use token::Token;

pub const WORDS: Key = Key::subject("words", "HT,TT");
/// The reader's own tosses.
const TOSSED: Key = Key::progress("tossed", "0");

const MAX_TOSSES: u64 = 100_000;
const SCRIPTED_TOSSES: u64 = 3;
/// Equations are written one by one up to here; the next step writes all the rest.
const WRITTEN_SINGLY: usize = 3;
/// How many were written singly when steps had only numbers.
const RELEASED_SINGLY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// After this many tosses, besides the reader's own.
    Walk(u64),
    Best,
    Ends,
    /// The equation of this state.
    Write(usize),
    System,
    /// The reader does the rewrite with this index.
    Try(usize),
    Solve(usize),
    Chances,
}

pub struct States {
    pub chain: Chain,
    coin: Coin,
    seed: u64,
    tossed: u64,
}

impl Story for States {
    type Step = Step;

    const PATH: &str = "penney/states";
    const KEYS: &[Key] = &[WORDS, BIAS, SEED, TOSSED];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H,T",
        "words=H,TT",
        "words=HH,HT",
        "words=HTHH,THTT&p=3/5",
        "words=HHH,THH&p=99/100",
        "words=HTHHTHTT,HHTHHTHT",
        "words=HH",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        lone_word(link, WORDS).map_or(Ok(()), Err)?;
        let race = read_race(link, WORDS)?;
        let board = link.job(&SolveStates(race.clone()))?;
        Ok(Self {
            chain: Chain::new(race, Unknown::Chance, Some(board)),
            coin: read_coin(link)?,
            seed: link.seed(),
            tossed: link.tally(TOSSED, MAX_TOSSES),
        })
    }

    fn steps(&self) -> Vec<Step> {
        let chain = &self.chain;
        let mut steps = Vec::from_iter((0..=SCRIPTED_TOSSES).map(Step::Walk));
        steps.extend([Step::Best, Step::Ends]);
        steps.extend((0..chain.states().min(WRITTEN_SINGLY)).map(Step::Write));
        steps.extend((chain.states() > 1).then_some(Step::System));
        let first_number =
            chain.board().steps.iter().position(|step| step.result.value().is_some());
        for index in 0..chain.shown_rewrites() {
            steps.extend((first_number == Some(index)).then_some(Step::Try(index)));
            steps.push(Step::Solve(index));
        }
        steps.push(Step::Chances);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        cards::card(self, step)
    }

    fn summary(&self, _: Step) -> Text {
        Text::dotted([pair_summary(self.chain.race.words()), coin_summary(&self.coin)])
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        carrying(self.chain.race.words())
    }

    fn numbered(&self, number: usize) -> Option<Step> {
        let Some(after_walk) = number.checked_sub(SCRIPTED_TOSSES as usize + 1) else {
            return Some(Step::Walk(number as u64));
        };
        Some(match after_walk.checked_sub(self.chain.states().min(RELEASED_SINGLY)) {
            Some(index) => Step::Solve(index),
            None if after_walk < WRITTEN_SINGLY => Step::Write(after_walk),
            None => Step::System,
        })
    }
}

impl States {
    pub fn label(&self, player: usize) -> Text {
        label_of(&self.chain.race.words()[player], player)
    }

    /// `None` once the walk is over.
    pub fn token(&self, step: Step) -> Option<Token> {
        let Step::Walk(scripted) = step else { return None };
        Some(Token::after(&self.chain.race, self.seed, scripted + self.tossed))
    }

    pub fn figure(&self, step: Step) -> Figure {
        match step {
            Step::Walk(_) | Step::Best => {
                self.token(step).map_or(Figure::States, |it| Figure::Token(it.place, it.came_by))
            }
            Step::Ends => Figure::Ends,
            Step::Write(state) => Figure::Writing(state),
            Step::System => Figure::Written,
            Step::Try(index) => Figure::Before(index),
            Step::Solve(index) => Figure::Rewriting(index),
            Step::Chances => Figure::Solved,
        }
    }
}
