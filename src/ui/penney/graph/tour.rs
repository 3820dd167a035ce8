//! The order in which the reader answers the words.

use suckerbet::math::penney::{Climb, Dominance};

/// Long words climb for longer than a reader cares to be asked.
const MOST_ASKED_ON_CLIMB: usize = 6;
const MOST_ASKED: usize = 8;

#[derive(PartialEq)]
pub struct Tour {
    pub climb: Climb,
    /// Whether the climb starts from a word that the reader named.
    pub is_own: bool,
    /// The words off the climb that are asked about.
    pub rest: Vec<usize>,
    pub has_cycle: bool,
}

impl Tour {
    pub fn new(dominance: &Dominance, champion: Option<usize>, brought: Option<usize>) -> Self {
        let climb = dominance.climb(champion.or(brought).unwrap_or(0));
        let room = MOST_ASKED - climb.words.len().min(MOST_ASKED_ON_CLIMB);
        let others = (0..dominance.words().len()).filter(|word| !climb.words.contains(word));
        let rest = others.take(room).collect();
        Self { climb, is_own: champion.is_some(), rest, has_cycle: !dominance.cycle().is_empty() }
    }

    /// The words of the climb that are asked about.
    pub fn asked(&self) -> &[usize] {
        &self.climb.words[..self.climb.words.len().min(MOST_ASKED_ON_CLIMB)]
    }

    /// The word that holds the crown when the climb is over.
    pub fn end(&self) -> usize {
        self.climb.words[self.climb.returns_to.unwrap_or(self.climb.words.len() - 1)]
    }

    /// The words that the climb goes round, from the one that comes twice.
    pub fn circle(&self) -> &[usize] {
        self.climb.returns_to.map_or(&[], |place| &self.climb.words[place..])
    }

    /// The words whose arrows have been found when `word` is asked about.
    pub fn before(&self, word: usize) -> Vec<usize> {
        let all = self.climb.words.iter().chain(&self.rest);
        all.copied().take_while(|&earlier| earlier != word).collect()
    }
}
