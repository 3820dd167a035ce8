use super::correlation::overlap_lengths;
use super::{Automaton, Coin, Face, Move, Race, RaceError, Word};

/// Watches a coin for one word. Its state is the number of letters spelled so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Matcher {
    automaton: Automaton,
    /// How many letters of the next appearance are spelled when one has just ended.
    head_start: usize,
}

impl Matcher {
    /// The word's race against no other, if the word is on a coin.
    pub(super) fn alone(coin: &Coin, word: &Word) -> Result<Race, RaceError> {
        Race::new(coin.clone().into(), vec![word.clone()])
    }

    /// Watches for the first word of a race in which it runs [`alone`](Self::alone).
    pub(super) fn new(race: &Race) -> Self {
        let faces = race.words()[0].faces();
        let head_start = overlap_lengths(&faces[1..], faces).max().unwrap_or(0);
        Self { automaton: Automaton::new(race), head_start }
    }

    /// Where a toss leads.
    pub(super) fn next(&self, state: usize, face: Face) -> Move {
        self.automaton.moves(state)[usize::from(face)]
    }

    /// Where a toss leads if play goes on after an appearance, and whether it made one.
    pub(super) fn next_counting(&self, state: usize, face: Face) -> (usize, bool) {
        match self.next(state, face) {
            Move::To(next) => (next, false),
            Move::Win(_) => (self.head_start, true),
        }
    }
}
