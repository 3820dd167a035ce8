use suckerbet::math::Fraction;
use suckerbet::math::penney::{
    Coin, Count, CountOdds, Die, Face, Finish, Word, appearances, seeded_tosses,
};

use crate::lesson::penney::variants::{Names, Round};
use crate::lesson::prelude::*;
use crate::text::coins::label_of;

/// A game of more tosses has too many courses to list.
const MAX_LISTED_TOSSES: usize = 4;

/// The game, solved.
pub struct Model {
    pub words: [Word; 2],
    pub names: Names,
    pub coin: Coin,
    pub within: usize,
    pub odds: Solved<CountOdds>,
    /// By how many points each word wins, on average, when it does; `None` unless both can.
    pub margins: Option<[Fraction; 2]>,
}

impl Model {
    pub fn new((job, odds): &(Count, Solved<CountOdds>)) -> Self {
        let words = job.alone().each_ref().map(|race| race.words()[0].clone());
        let margins = odds.lead.mean_among(1..).zip(odds.lead.mean_among(..0));
        Self {
            names: [0, 1].map(|player| label_of(&words[player], player)),
            words,
            coin: job.alone()[0].die().coin().expect("points are counted on a coin").clone(),
            within: job.within(),
            margins: margins.map(|(first, second)| [first, -second]),
            odds: odds.clone(),
        }
    }

    pub fn tosses(&self, seed: u64, index: u64) -> Vec<Face> {
        seeded_tosses(&self.coin.clone().into(), seed, index).take(self.within).collect()
    }

    pub fn round(&self, seed: u64, index: u64) -> Option<Round> {
        let finish = Finish::by_score(self.score(&self.tosses(seed, index)));
        Some(Round { beats: self.within as u64, finish })
    }

    /// A word's chance at any one place.
    pub fn chance_of(&self, player: usize) -> Fraction {
        Die::from(self.coin.clone()).chance_of(self.words[player].faces())
    }

    pub fn score(&self, tosses: &[Face]) -> [usize; 2] {
        self.words.each_ref().map(|word| appearances(word, tosses).len())
    }

    /// The second word, and then the first twice, overlapping itself as far as it can.
    pub fn example(&self) -> Vec<Face> {
        let first = self.words[0].faces();
        let overlap = (0..first.len()).rev().find(|&letters| first.ends_with(&first[..letters]));
        [self.words[1].faces(), first, &first[overlap.unwrap_or(0)..]].concat()
    }

    /// The tosses of a shorter game in which a word can score twice, if it is small enough to list.
    pub fn short_game(&self) -> Option<usize> {
        let tosses = self.words[0].letters().max(self.words[1].letters()) + 1;
        (tosses <= MAX_LISTED_TOSSES.min(self.within)).then_some(tosses)
    }
}
