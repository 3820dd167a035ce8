//! The suit and the goal, as the link has them.

use suckerbet::input::read_count;
use suckerbet::math::bridge::{Combination, CombinationError, Goal, Holding, Rank, Seat};

use super::msg;
use crate::lesson::bridge::cards::rank_text;
use crate::lesson::bridge::holding::read_holding;
use crate::lesson::prelude::*;

pub const NORTH: Key = Key::subject("north", "AJ32");
pub const SOUTH: Key = Key::subject("south", "K954");
pub const TRICKS: Key = Key::subject("tricks", "");
pub const LOSERS: Key = Key::subject("losers", "");

fn holdings(link: &Reader) -> [Result<Holding, Text>; 2] {
    [NORTH, SOUTH].map(|key| read_holding(link.text(key)))
}

pub fn read_suit(link: &Reader) -> Result<Combination, Text> {
    let [north, south] = holdings(link);
    Combination::new(north?, south?).map_err(|error| match error {
        CombinationError::HeldTwice(rank) => t!(msg::held_twice, card = rank_text(rank)),
        CombinationError::TooMany(count) => t!(msg::too_many, count),
        CombinationError::NoCards => t!(msg::no_cards),
    })
}

/// What is wrong with two holdings that are each good alone.
pub fn clash(link: &Reader) -> Option<Text> {
    read_suit(link).err().filter(|_| holdings(link).iter().all(Result::is_ok))
}

/// How many cards the sliders must leave room for.
pub fn missing_count(link: &Reader) -> usize {
    read_suit(link).map_or(0, |suit| suit.missing().count())
}

/// [`TRICKS`] or [`LOSERS`]; `None` where the key is empty.
pub fn read_limit(link: &Reader, key: Key) -> Result<Option<u8>, Text> {
    match link.text(key).trim() {
        "" => Ok(None),
        text => {
            Ok(Some(read_count(text, u64::from(key == TRICKS)..=13).map_err(count_problem)? as u8))
        }
    }
}

/// Every trick of the suit, unless the link asks for fewer.
pub fn read_goal(link: &Reader) -> Result<Goal, Text> {
    let all = read_suit(link)?.rounds() as u8;
    let tricks = read_limit(link, TRICKS)?.map_or(all, |tricks| tricks.min(all));
    Ok(Goal { tricks, losers: read_limit(link, LOSERS)? })
}

pub fn goal_text(goal: Goal) -> Text {
    let tricks = t!(msg::goal, tricks = usize::from(goal.tricks));
    match goal.losers {
        Some(losers) => t!(msg::goal_with_losers, tricks, losers = usize::from(losers)),
        None => tricks,
    }
}

/// North's and South's cards, for the reader to move one at a time.
#[derive(Clone, Copy, PartialEq)]
pub struct Picker([Holding; 2]);

impl Picker {
    pub fn read(link: &Reader) -> Self {
        let as_typed = |_| holdings(link).map(Result::unwrap_or_default);
        Self(read_suit(link).map_or_else(as_typed, |suit| suit.spelled_out()))
    }

    /// `None` for the defenders.
    pub fn owner(self, rank: Rank) -> Option<Seat> {
        let side = self.0.iter().position(|hand| hand.contains(rank))?;
        Some([Seat::North, Seat::South][side])
    }

    /// Sends a card to North, then to South, then back to the defenders.
    pub fn pass_on(self, rank: Rank) -> Act {
        let owner = self.owner(rank);
        let hand = |side: usize, gains: bool| {
            self.0[side].without(rank).ranks().chain(gains.then_some(rank)).collect::<Holding>()
        };
        let (north, south) = (hand(0, owner.is_none()), hand(1, owner == Some(Seat::North)));
        Act::new().set(NORTH, north).set(SOUTH, south).undoable()
    }
}
