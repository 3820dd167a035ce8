//! `bridge/deal`: a trick and a finesse to play, then a deal in which the places fill up.

mod advice;
mod cards;
pub mod count;
#[cfg(test)]
mod tests;

use suckerbet::math::bridge::{Played, Rank, Seat};

use super::hand::{Hand, PLAYED};
use super::places::{VACANT, counted_deal};
use crate::lesson::prelude::*;
use crate::text::messages::bridge::deal as msg;
use advice::{primer, west_hand};

/// Older links keep the answer about the club under a key of its own.
const GUESS: Key = Key::progress("guess", "");
/// What the key `played` calls the primer.
const OCCASION: &str = "0";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Trick,
    Sides,
    Play,
    Finesse,
    Offside,
    Hands,
    Places,
    Follow,
    CountSpades,
    Spades,
    CountDiamonds,
    Diamonds,
    King,
    Club,
    Bound,
    Odds,
}

pub struct DealStory {
    /// The primer, as the reader has played it.
    pub hand: Solved<Hand>,
    /// An answer about the club that came with the link, or nothing.
    guess: &'static str,
}

impl Story for DealStory {
    type Step = Step;

    const PATH: &str = "bridge/deal";
    const KEYS: &[Key] = &[PLAYED, GUESS];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &["played=0:2A3Q", "played=0:Q2", "played=0:3QA2&guess=yes"];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let guess = link.one_of(GUESS, &[("", ""), ("yes", "yes"), ("no", "no")]);
        let guess = link.or_else(GUESS, guess, "");
        Ok(Self {
            hand: Hand::dealt(primer(), west_hand(true), OCCASION).played_on(link),
            guess: if link.answer_at(Step::Club).is_some() { "" } else { guess },
        })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        let primer = [Trick, Sides, Play, Finesse, Offside];
        let counting = [Hands, Places, Follow, CountSpades, Spades, CountDiamonds, Diamonds];
        [&primer[..], &counting, &[King, Club, Bound, Odds]].concat()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        vec![(VACANT.name, counted_deal().vacant().to_string())]
    }
}

pub fn example_trick() -> [Played; 4] {
    let turns = [(Seat::West, 'J'), (Seat::North, 'Q'), (Seat::East, '9'), (Seat::South, '3')];
    turns.map(|(seat, letter)| Played { seat, card: Rank::try_from(letter).ok() })
}

/// The primer, led low to the queen.
pub fn finesse(west_has_king: bool) -> Hand {
    let lowest = primer().hand(Seat::South).ranks().next_back();
    let cards = Vec::from_iter(lowest.into_iter().chain([Rank::QUEEN]));
    Hand::dealt(primer(), west_hand(west_has_king), OCCASION).after(&cards)
}
