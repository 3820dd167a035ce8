//! The wait for the reader's words.

use num_traits::Zero;
use suckerbet::math::penney::{Automaton, Coin, Face, Move, Race, WaitMoments, WaitWithin, Word};
use suckerbet::math::{Fraction, to_float};

use super::msg;
use crate::lesson::penney::chain::{Chain, Unknown};
use crate::lesson::penney::playback::most_games;
use crate::lesson::penney::word_list::name_in;
use crate::lesson::prelude::*;

const MAX_RIVAL_LETTERS: usize = 8;
const MAX_NAMED_WORDS: usize = 2;
const MANY_TRIES: u64 = 1000;
pub const FEWEST_TRIES: u64 = 100;

/// Something to wait for.
pub struct Side {
    pub race: Race,
    pub mean: Fraction,
}

pub struct Model {
    /// The reader's words, and then perhaps a rival: their one word with its last coin turned.
    pub sides: Vec<Side>,
    pub moments: Solved<WaitMoments>,
}

impl Side {
    pub fn bare_chain(&self) -> Chain {
        Chain::new(self.race.clone(), Unknown::Wait, None)
    }

    /// The token, when the last letter of a coin word has failed to come.
    pub fn miss(&self) -> (Move, Option<(usize, Face)>) {
        let faces = self.race.words()[0].faces();
        let from = faces.len() - 1;
        let face = 1 - faces[from];
        (Automaton::new(&self.race).moves(from)[usize::from(face)], Some((from, face)))
    }
}

impl Model {
    pub fn new((race, moments): &(Race, Solved<WaitMoments>)) -> Self {
        let rival = rival_of(race).map(|race| Side { mean: race.solve().length, race });
        let own = Side { race: race.clone(), mean: moments.mean.clone() };
        Self { sides: [own].into_iter().chain(rival).collect(), moments: moments.clone() }
    }

    pub fn race(&self) -> &Race {
        &self.sides[0].race
    }

    pub fn has_rival(&self) -> bool {
        self.sides.len() > 1
    }

    /// What a side waits for, within a sentence.
    pub fn name(&self, side: usize) -> Text {
        let race = &self.sides[side].race;
        match race.words() {
            [word] if side > 0 => Text::from(word).toned(Tone::Player(side)),
            [_] => name_in(race, 0),
            words if words.len() <= MAX_NAMED_WORDS => {
                t!(msg::either, first = name_in(race, 0), second = name_in(race, 1))
            }
            _ => t!(msg::any_word),
        }
    }

    /// The mean gap between appearances in an endless run of tosses.
    pub fn gap(&self) -> Fraction {
        let chance = |word: &Word| self.race().die().chance_of(word.faces());
        self.race().words().iter().map(chance).sum::<Fraction>().recip()
    }

    /// Whether some waits are longer than others.
    pub fn varies(&self) -> bool {
        !self.moments.variance.is_zero()
    }

    /// As many tries as every side has time for; `None` if they are too few to say much.
    pub fn tries(&self) -> Option<u64> {
        let tries = self.sides.iter().map(|side| most_games(&side.mean)).fold(MANY_TRIES, u64::min);
        (tries >= FEWEST_TRIES).then_some(tries)
    }

    /// Whether a chart has room for the bulk of the waits.
    pub fn is_chartable(&self) -> bool {
        2.0 * to_float(&self.moments.mean) <= WaitWithin::MAX_TOSSES as f64
    }
}

/// Only on a fair coin does the setback alone decide which of the two waits is longer.
fn rival_of(race: &Race) -> Option<Race> {
    let [word] = race.words() else { return None };
    let is_fair = race.die().coin().is_some_and(Coin::is_fair);
    let serves = is_fair && (2..=MAX_RIVAL_LETTERS).contains(&word.letters());
    serves.then(|| Race::new(race.die().clone(), vec![word.flipped(word.letters() - 1)]).ok())?
}
