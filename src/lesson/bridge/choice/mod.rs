//! `bridge/choice`: restricted choice, beside the biased Monty Hall host.

mod cards;
#[cfg(test)]
mod tests;

use suckerbet::math::bridge::RestrictedChoice;
use suckerbet::math::monty::{BayesRow, Door, Game, Host};
use suckerbet::math::{Fraction, fraction};

use crate::lesson::prelude::*;
use crate::text::messages::bridge::choice as msg;

/// How often a defender with both honours plays the one seen.
pub const HABIT: Key = Key::input("q", "1/2");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Drop,
    Guess,
    Priors,
    Forced,
    Seen,
    Share,
    Monty,
    Habit,
}

/// Both puzzles for one habit. In each, the first row had no choice and the second had one.
pub struct Restricted {
    pub cards: [BayesRow; 2],
    pub doors: [BayesRow; 2],
    break_even: Fraction,
}

impl Story for Restricted {
    type Step = Step;

    const PATH: &str = "bridge/choice";
    const KEYS: &[Key] = &[HABIT];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &["q=0", "q=1", "q=11/12", "q=99/100", "q=1/1000", "q=2"];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let habit = link.chance(HABIT)?;
        let choice = RestrictedChoice::new(&habit);
        let game = Game::three_doors(Host::Biased(habit));
        let update = Door::new(3).and_then(|opened| game.update(Door::FIRST, opened.into()).ok());
        let update = update.expect("with the car behind door 2, any host opens door 3");
        let doors = [1, 0].map(|door| update.cases()[door].row.clone());
        Ok(Self { break_even: choice.break_even(), cards: [choice.alone, choice.both], doors })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        vec![Drop, Guess, Priors, Forced, Seen, Share, Monty, Habit]
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn summary(&self, _: Step) -> Text {
        if self.is_at_random() {
            t!(msg::easts_habit)
        } else {
            t!(msg::summary, q = percent(self.habit()))
        }
    }
}

impl Restricted {
    pub fn habit(&self) -> &Fraction {
        &self.cards[1].likelihood
    }

    fn is_at_random(&self) -> bool {
        *self.habit() == fraction(1, 2)
    }
}
