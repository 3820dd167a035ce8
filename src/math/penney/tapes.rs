use std::cmp::Ordering;

use super::{Apart, Face, Game, Move};
use crate::math::{Lottery, Rng};

/// How a game of two words ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// The word with this index won.
    Win(usize),
    /// Neither did.
    Tie,
}

impl Finish {
    /// The result of a game in which the higher score wins.
    pub fn by_score(score: [usize; 2]) -> Self {
        match score[0].cmp(&score[1]) {
            Ordering::Greater => Self::Win(0),
            Ordering::Less => Self::Win(1),
            Ordering::Equal => Self::Tie,
        }
    }

    /// The result once two separate coins have led here, if either word has appeared.
    pub(super) fn of(places: [Move; 2]) -> Option<Self> {
        let score = places.map(|place| usize::from(place.winner().is_some()));
        (score != [0, 0]).then(|| Self::by_score(score))
    }
}

/// One seeded game on separate coins, toss by toss. Its memory does not grow.
///
/// On a very lopsided coin a game can outlast any reader, so the caller decides when to stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tapes {
    games: [Game; 2],
    lottery: Lottery,
    rng: Rng,
}

impl Tapes {
    /// The game with this index under a seed, before its first toss.
    pub fn new(apart: &Apart, seed: u64, index: u64) -> Self {
        Self {
            games: apart.alone().each_ref().map(Game::new),
            lottery: apart.alone()[0].die().lottery(),
            rng: Rng::stream(seed, index),
        }
    }

    /// Tosses both coins, unless the game is over.
    pub fn toss(&mut self) {
        if self.finish().is_none() {
            for game in &mut self.games {
                game.toss(self.lottery.draw(&mut self.rng) as Face);
            }
        }
    }

    /// Each player's tape.
    pub fn games(&self) -> &[Game; 2] {
        &self.games
    }

    /// The result, once a word has appeared.
    pub fn finish(&self) -> Option<Finish> {
        Finish::of(self.games.each_ref().map(Game::place))
    }
}
