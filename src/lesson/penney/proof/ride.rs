//! The reader as one gambler, who lets it ride on their word.

use suckerbet::math::penney::{Face, Race};
use suckerbet::math::{Lottery, Rng};

use crate::lesson::prelude::*;

/// How many bets the reader has made, over all their tries.
pub const BETS: Key = Key::progress("bets", "0");
const MAX_BETS: u64 = 10_000;

/// The latest try.
#[derive(Clone, PartialEq)]
pub struct Ride {
    pub bets: u64,
    /// Its tosses. All but the last were the word's letters.
    pub tosses: Vec<Face>,
    pub is_bust: bool,
    pub is_over: bool,
    /// How many tries have ended.
    pub tries: u64,
}

impl Ride {
    pub(super) fn read(link: &Reader, race: &Race, seed: u64) -> Self {
        let (word, lottery) = (race.words()[0].faces(), Lottery::new(race.die().chances()));
        // A stream that none of the scene's games reaches.
        let mut rng = Rng::stream(seed, u64::MAX);
        let bets = link.tally(BETS, MAX_BETS);
        let mut ride = Self { bets, tosses: Vec::new(), is_bust: false, is_over: false, tries: 0 };
        for _ in 0..bets {
            if ride.is_over {
                ride.tosses.clear();
            }
            ride.tosses.push(lottery.draw(&mut rng) as Face);
            ride.is_bust = !word.starts_with(&ride.tosses);
            ride.is_over = ride.is_bust || ride.tosses.len() == word.len();
            ride.tries += u64::from(ride.is_over);
        }
        ride
    }

    /// How many bets of this try were won.
    pub fn right(&self) -> usize {
        self.tosses.len() - usize::from(self.is_bust)
    }

    pub(super) fn bet(&self) -> Act {
        Act::new().set(BETS, (self.bets + 1).min(MAX_BETS))
    }
}
