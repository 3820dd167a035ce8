//! The wait for the reader's words, and the jobs that solve it.

use std::sync::Arc;

use suckerbet::math::penney::{
    Automaton, Coin, Face, Move, Race, SolveWaits, Wait, WaitMoments, WaitWithin, Word,
};
use suckerbet::math::{Fraction, to_float};

use super::msg;
use crate::ui::jobs::{Latest, Outcome};
use crate::ui::penney::chain::{Chain, Unknown};
use crate::ui::penney::word_list::name_in;
use crate::ui::prelude::*;

const MAX_RIVAL_LETTERS: usize = 8;
const MAX_NAMED_WORDS: usize = 2;

/// Something to wait for.
#[derive(Clone, PartialEq)]
pub struct Side {
    pub race: Race,
    pub mean: Fraction,
}

#[derive(Clone, PartialEq)]
pub struct Model {
    /// The reader's words, and then perhaps a rival: their one word with its last coin turned.
    pub sides: Vec<Side>,
    pub moments: Arc<WaitMoments>,
}

impl Side {
    pub fn bare_chain(&self) -> Chain {
        Chain::new(self.race.clone(), Unknown::Wait, Arc::default())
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
    fn new(Outcome { job: Wait(race), output }: Outcome<Wait>) -> Self {
        let rival = rival_of(&race).map(|race| Side { mean: race.solve().length, race });
        let own = Side { race, mean: output.mean.clone() };
        Self { sides: [own].into_iter().chain(rival).collect(), moments: output }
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

#[derive(Clone, Copy)]
pub struct Solver {
    pub moments: Latest<Wait>,
    pub model: Memo<Option<Model>>,
    pub board: Latest<SolveWaits>,
    /// `None` if the states are too many for a board.
    pub chain: Memo<Option<Chain>>,
    /// Nearly the whole distribution.
    pub spread: Latest<WaitWithin>,
    /// The distribution up to the key `within`.
    pub curve: Latest<WaitWithin>,
}

impl Solver {
    pub fn new(typed: Memo<Option<Race>>, within: Reading<u64>) -> Self {
        let moments = Latest::new(move || typed.get().map(Wait));
        let model = Memo::new(move |_| moments.get().map(Model::new));
        let race = Memo::new(move |_| model.read().as_ref().map(|model| model.race().clone()));
        let equations = Memo::new(move |_| SolveWaits::new(race.get()?).ok());
        let board = Latest::new(move || equations.get());
        let chain = Memo::new(move |last: Option<&Option<Chain>>| {
            let wanted = equations.get()?;
            match board.get() {
                Some(solved) if solved.job == wanted => {
                    Some(Chain::new(race.get()?, Unknown::Wait, solved.output))
                }
                _ => last.cloned().flatten(),
            }
        });
        let spread = Latest::new(move || {
            let model = model.get().filter(Model::is_chartable)?;
            WaitWithin::new(model.race().clone(), model.moments.horizon()).ok()
        });
        let curve =
            Latest::new(move || WaitWithin::new(race.get()?, within.get().ok()? as usize).ok());
        Self { moments, model, board, chain, spread, curve }
    }

    pub fn is_busy(self) -> bool {
        self.moments.is_busy()
            || self.board.is_busy()
            || self.spread.is_busy()
            || self.curve.is_busy()
    }
}
