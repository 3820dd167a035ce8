//! `penney/conway`: the four purses move into the formula, which reduces to odds and chances.

mod cards;

use suckerbet::math::penney::{self, Coin, Word};

use super::words::{BIAS, carrying, coin_summary, pair_summary, read_coin, read_pair, read_race};
use crate::lesson::prelude::*;
use crate::text::coins::{label_of, players_word};
use crate::text::messages::penney::conway as msg;

pub const WORDS: Key = Key::subject("words", "HTH,HHT");

/// Pairs short enough to work out in the head.
const UNSEEN: [[&str; 2]; 2] = [["HH", "TH"], ["TT", "HT"]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Itself,
    /// One of [`penney::Conway::PAIRS`].
    Overlap(usize),
    Subtract,
    Odds,
    Formula,
    /// The reader works out a pair that they have not seen.
    Try,
    Tried,
    Share,
    Chances,
}

impl Step {
    /// How many of the four numbers are known.
    pub fn known(self) -> usize {
        match self {
            Self::Itself | Self::Try => 0,
            Self::Overlap(index) => index + 1,
            _ => penney::Conway::PAIRS.len(),
        }
    }
}

/// The formula, worked for the inputs.
#[derive(Clone, PartialEq)]
pub struct Conway {
    pub words: [Word; 2],
    pub coin: Coin,
    pub conway: penney::Conway,
}

impl Story for Conway {
    type Step = Step;

    const PATH: &str = "penney/conway";
    const KEYS: &[Key] = &[WORDS, BIAS];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H,T",
        "words=HH,HTT",
        "words=HHT,TTH",
        "words=HHH,THH&p=99/100",
        "words=HTHHTHTTHH,HHTHHTHTTH",
        "words=HH,HHT",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        read_race(link, WORDS)?;
        Ok(Self::new(read_pair(link, WORDS)?, read_coin(link)?))
    }

    fn steps(&self) -> Vec<Step> {
        let overlaps = (0..penney::Conway::PAIRS.len()).map(Step::Overlap);
        let closing = [
            Step::Subtract,
            Step::Odds,
            Step::Formula,
            Step::Try,
            Step::Tried,
            Step::Share,
            Step::Chances,
        ];
        [Step::Itself].into_iter().chain(overlaps).chain(closing).collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(&self.shown_at(step), step))
    }

    fn summary(&self, step: Step) -> Text {
        let Self { words, coin, .. } = self.shown_at(step);
        Text::dotted([pair_summary(&words), coin_summary(&coin)])
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        carrying(&self.words)
    }
}

impl Conway {
    fn new(words: [Word; 2], coin: Coin) -> Self {
        let conway =
            penney::Conway::new(&words[0], &words[1], &coin).expect("the words make a race");
        Self { words, coin, conway }
    }

    /// The pair that a step works with.
    pub fn shown_at(&self, step: Step) -> Self {
        if !matches!(step, Step::Try | Step::Tried) {
            return self.clone();
        }
        let pairs = UNSEEN.map(|pair| pair.map(|word| word.parse().expect("a word on the coin")));
        let is_seen = pairs[0].iter().all(|word| self.words.contains(word));
        Self::new(pairs[usize::from(is_seen)].clone(), Coin::fair())
    }

    pub fn label(&self, player: usize) -> Text {
        label_of(&self.words[player], player)
    }

    /// Which word is A, and which B.
    pub fn naming(&self) -> Text {
        let [a, b] = [0, 1].map(|player| players_word(&self.words[player], player));
        let are_spelled = a == self.label(0) && b == self.label(1);
        if are_spelled { t!(msg::names, a, b) } else { t!(msg::names_of_long_words) }
    }
}
