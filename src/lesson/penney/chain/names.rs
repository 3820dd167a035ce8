//! What the states and their unknowns are called.

use suckerbet::math::penney::{Face, Move};

use super::{Chain, Unknown, msg};
use crate::layout::chain::ending;
use crate::lesson::prelude::*;
use crate::text::coins::spelled;

/// A longer ending is named by its word and its length, as A7 is.
const MAX_SPELLED_LETTERS: usize = 5;

impl Chain {
    /// The latest tosses that a place stands for.
    pub fn ending(&self, place: Move) -> &[Face] {
        ending(&self.race, &self.automaton, place)
    }

    pub fn name(&self, place: Move) -> Text {
        let ending = self.ending(place);
        let owner = self.race.words().iter().position(|word| word.faces().starts_with(ending));
        let owner = char::from(b'A' + owner.unwrap_or(0) as u8);
        let name = match (ending.len(), place) {
            (0, _) => return t!(msg::start),
            (..=MAX_SPELLED_LETTERS, _) => spelled(self.race.die(), ending),
            (_, Move::Win(_)) => owner.to_string().into(),
            (length, Move::To(_)) => format!("{owner}{length}").into(),
        };
        let name = name.classed("word");
        place.winner().map_or_else(|| name.clone(), |word| name.toned(Tone::Player(word)))
    }

    pub fn legend(&self) -> Text {
        let is_long = self.race.words().iter().any(|word| word.letters() > MAX_SPELLED_LETTERS);
        let long = if is_long { t!(msg::legend_long) } else { Text::default() };
        Text::join([t!(msg::legend), long], " ")
    }

    pub fn variable(&self, state: usize) -> Formula {
        let letter = match self.unknown {
            Unknown::Chance => "x",
            Unknown::Wait => "m",
        };
        Formula::from(letter).subscript(self.name(Move::To(state)))
    }

    /// The name of a state's value as a result, if it is one.
    pub fn result_name(&self, state: usize) -> Option<String> {
        (self.unknown == Unknown::Chance).then(|| match self.ending(Move::To(state)) {
            [] => "from:start".into(),
            ending => format!("from:{}", self.race.die().spell(ending)),
        })
    }
}
