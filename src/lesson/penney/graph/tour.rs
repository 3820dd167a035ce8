//! The crown's way from word to word, on which the reader names each reply.

use suckerbet::math::penney::{Climb, Dominance};

/// Long words climb for longer than a reader cares to be asked.
const MOST_ASKED: usize = 6;

#[derive(PartialEq)]
pub struct Tour {
    pub climb: Climb,
    /// Whether the climb starts from a word that the reader named.
    pub is_own: bool,
    pub has_cycle: bool,
}

impl Tour {
    pub fn new(dominance: &Dominance, champion: Option<usize>, or_else: usize) -> Self {
        let climb = dominance.climb(champion.unwrap_or(or_else));
        Self { climb, is_own: champion.is_some(), has_cycle: !dominance.cycle().is_empty() }
    }

    /// The words of the climb that are asked about.
    pub fn asked(&self) -> &[usize] {
        &self.climb.words[..self.climb.words.len().min(MOST_ASKED)]
    }

    /// The word that holds the crown when the climb is over.
    pub fn end(&self) -> usize {
        self.climb.words[self.climb.returns_to.unwrap_or(self.climb.words.len() - 1)]
    }

    /// Every word that gets the crown, in turn.
    pub fn trail(&self) -> Vec<usize> {
        self.climb.words.iter().chain(self.circle().first()).copied().collect()
    }

    /// The words that the climb goes round, from the one that comes twice.
    pub fn circle(&self) -> &[usize] {
        self.climb.returns_to.map_or(&[], |place| &self.climb.words[place..])
    }

    /// The words whose arrows have been found when `word` is asked about.
    pub fn before(&self, word: usize) -> &[usize] {
        let words = &self.climb.words;
        &words[..words.iter().position(|&on_climb| on_climb == word).unwrap_or(0)]
    }
}
