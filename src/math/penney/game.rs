use std::sync::Arc;

use super::correlation::overlap_lengths;
use super::{Automaton, Face, Move, Race, Word};

/// One game, fed toss by toss from a generator or a real coin. Its memory does not grow.
///
/// ```
/// use suckerbet::math::penney::{Die, Game, Race, read_tosses};
///
/// let race = Race::new(Die::fair_coin(), vec!["HTH".parse()?, "HHT".parse()?])?;
/// let game = Game::replay(&race, &read_tosses("HHHTH")?);
/// assert_eq!((game.winner(), game.length()), (Some(1), 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    automaton: Arc<Automaton>,
    place: Move,
    length: u64,
    recent: Vec<Face>,
}

impl Game {
    /// How many of the latest tosses are always remembered.
    pub const REMEMBERED: usize = 256;

    /// A game before its first toss.
    pub fn new(race: &Race) -> Self {
        Self {
            automaton: Arc::new(Automaton::new(race)),
            place: Move::To(0),
            length: 0,
            recent: Vec::new(),
        }
    }

    /// The game that these tosses make. Tosses after its end are ignored.
    pub fn replay(race: &Race, tosses: &[Face]) -> Self {
        let mut game = Self::new(race);
        tosses.iter().for_each(|&face| game.toss(face));
        game
    }

    /// The games that these tosses make, one after another. Only the last may be unfinished.
    pub fn replay_all(race: &Race, tosses: &[Face]) -> Vec<Self> {
        let fresh = Self::new(race);
        let mut games: Vec<Self> = Vec::new();
        for &face in tosses {
            let unfinished = games.pop_if(|game| game.winner().is_none());
            let mut game = unfinished.unwrap_or_else(|| fresh.clone());
            game.toss(face);
            games.push(game);
        }
        games
    }

    /// Clears the tosses for another game of the same race.
    pub fn restart(&mut self) {
        (self.place, self.length) = (Move::To(0), 0);
        self.recent.clear();
    }

    /// Adds a toss, unless the game is over or the die has no such face.
    pub fn toss(&mut self, face: Face) {
        let Move::To(state) = self.place else { return };
        let Some(&next) = self.automaton.moves(state).get(usize::from(face)) else { return };
        self.place = next;
        self.length += 1;
        if self.recent.len() == 2 * Self::REMEMBERED {
            self.recent.drain(..Self::REMEMBERED);
        }
        self.recent.push(face);
    }

    /// Where the game stands in its [`Automaton`].
    pub fn place(&self) -> Move {
        self.place
    }

    /// The index of the word that has won.
    pub fn winner(&self) -> Option<usize> {
        self.place.winner()
    }

    /// How many tosses there have been.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// The latest tosses, oldest first: all of them, or at least [`REMEMBERED`](Self::REMEMBERED).
    pub fn recent(&self) -> &[Face] {
        &self.recent
    }

    /// How many letters of a word the latest tosses have spelled.
    pub fn progress(&self, word: &Word) -> usize {
        overlap_lengths(&self.recent, word.faces()).max().unwrap_or(0)
    }
}
