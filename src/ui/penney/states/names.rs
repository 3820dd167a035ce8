//! What the states and their unknowns are called.

use suckerbet::math::penney::{Automaton, Face, Move, Race};

use super::msg;
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

/// A longer ending is named by its word and its length, as A7 is.
const MAX_SPELLED_LETTERS: usize = 5;

#[derive(Clone, PartialEq)]
pub struct Names {
    pub race: Race,
    pub automaton: Automaton,
}

impl Names {
    pub fn new(race: Race) -> Self {
        Self { automaton: Automaton::new(&race), race }
    }

    /// The latest tosses that a place stands for.
    pub fn ending(&self, place: Move) -> &[Face] {
        match place {
            Move::To(state) => &self.automaton.states()[state],
            Move::Win(word) => self.race.words()[word].faces(),
        }
    }

    /// Whether a place lies on the way to each of the two words.
    pub fn leads_to(&self, place: Move) -> [bool; 2] {
        [0, 1].map(|word| self.race.words()[word].faces().starts_with(self.ending(place)))
    }

    pub fn are_shortened(&self) -> bool {
        self.race.words().iter().any(|word| word.letters() > MAX_SPELLED_LETTERS)
    }

    pub fn of(&self, place: Move) -> Text {
        let word = if self.leads_to(place)[0] { "A" } else { "B" };
        let name = match (self.ending(place).len(), place) {
            (0, _) => return t!(msg::start),
            (..=MAX_SPELLED_LETTERS, _) => letters(self.ending(place)),
            (_, Move::Win(_)) => word.into(),
            (length, Move::To(_)) => format!("{word}{length}").into(),
        };
        let name = name.classed("word");
        place.winner().map_or_else(|| name.clone(), |word| name.toned(Tone::Player(word)))
    }

    /// The first word's chance from a state.
    pub fn unknown(&self, state: usize) -> Formula {
        Formula::from("x").subscript(self.of(Move::To(state)))
    }

    /// The name of that chance as a result.
    pub fn result(&self, state: usize) -> String {
        match self.ending(Move::To(state)) {
            [] => "from:start".into(),
            ending => format!("from:{}", self.race.die().spell(ending)),
        }
    }
}
