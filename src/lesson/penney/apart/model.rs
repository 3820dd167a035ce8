use suckerbet::math::penney::{Apart, ApartOdds, Coin, Race, Split, Tapes, TossPair, Word};
use suckerbet::math::{Fraction, to_float};

use crate::lesson::penney::variants::{Names, Round};
use crate::lesson::prelude::*;
use crate::text::coins::label_of;

/// The batches on offer, and the tosses that one may be expected to take.
const BATCHES: [u64; 3] = [1000, 100, 10];
const BATCH_TOSSES: f64 = 100_000.0;
/// A hundred times the longest mean that is played, so that no game is ever seen to be cut short.
const MAX_TOSSES: u64 = 1_000_000;

/// The game, solved.
pub struct Model {
    pub apart: Apart,
    pub words: [Word; 2],
    pub names: Names,
    pub coin: Coin,
    pub odds: Solved<ApartOdds>,
    pub split: Split,
    pub waits: [Fraction; 2],
    /// The words' chances on one coin, if they can race there.
    pub together: Option<Vec<Fraction>>,
}

impl Model {
    pub fn new((apart, odds): &(Apart, Solved<ApartOdds>)) -> Self {
        let words = apart.alone().each_ref().map(|race| race.words()[0].clone());
        let die = apart.alone()[0].die();
        Self {
            names: [0, 1].map(|player| label_of(&words[player], player)),
            coin: die.coin().expect("each player has a coin").clone(),
            split: odds.split(),
            waits: apart.alone().each_ref().map(|race| race.solve().length),
            together: Race::new(die.clone(), words.to_vec()).ok().map(|race| race.solve().chances),
            words,
            odds: odds.clone(),
            apart: apart.clone(),
        }
    }

    /// How many games a batch has; `None` if they take too long to play.
    pub fn batch(&self) -> Option<u64> {
        let shorter_wait = to_float((&self.waits[0]).min(&self.waits[1]));
        BATCHES.into_iter().find(|&games| games as f64 * shorter_wait <= BATCH_TOSSES)
    }

    /// A game after so many tosses, or at its end if that comes sooner.
    pub fn tapes(&self, seed: u64, index: u64, tosses: u64) -> Tapes {
        let mut tapes = Tapes::new(&self.apart, seed, index);
        while tapes.finish().is_none() && tapes.games()[0].length() < tosses {
            tapes.toss();
        }
        tapes
    }

    pub fn round(&self, seed: u64, index: u64) -> Option<Round> {
        let tapes = self.tapes(seed, index, MAX_TOSSES);
        Some(Round { beats: tapes.games()[0].length(), finish: tapes.finish()? })
    }

    pub fn positions(&self) -> usize {
        self.words[0].letters() * self.words[1].letters()
    }

    /// The four ways for the coins to fall.
    pub fn ways_from(&self, position: [usize; 2]) -> Vec<TossPair> {
        let equations = self.apart.equations().into_iter();
        equations.filter(|(from, _)| *from == position).flat_map(|(_, ways)| ways).collect()
    }

    /// The word with the shorter mean wait, unless they are equal.
    pub fn quicker(&self) -> Option<usize> {
        (0..2).find(|&player| self.waits[player] < self.waits[1 - player])
    }

    /// The position in which each word needs one more letter.
    pub fn brink(&self) -> [usize; 2] {
        self.words.each_ref().map(|word| word.letters() - 1)
    }
}
