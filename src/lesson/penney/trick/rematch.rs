//! The fox goes first, with three letters on a fair coin, and the reader replies.

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Die, Race, Word};

use super::{DEFAULT_WORD, Step, WORST_WORD, fair_reply, fixed_word};
use crate::lesson::penney::matches::Match;
use crate::lesson::penney::playback::SeededRace;
use crate::lesson::prelude::*;

const LETTERS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Rematch {
    /// The reader's reply is the recipe's if they skipped the question.
    pub games: Match,
    /// The reader's.
    pub chance: Fraction,
}

impl Rematch {
    pub(super) fn read(link: &Reader, own: &Word) -> Self {
        let seed = link.seed();
        let rival = rival(own, seed);
        let against = |word: Word| Race::new(Die::fair_coin(), vec![word, rival.clone()]).ok();
        let picked = link.answer_at(Step::Reply).and_then(|text| text.parse::<Word>().ok());
        let race = picked.filter(|word| word.letters() == LETTERS).and_then(against);
        let race =
            race.or_else(|| against(fair_reply(&rival).word)).expect("a reply is another word");
        let solution = link.solved(race.clone(), Race::solve);
        let table = SeededRace { race, mean_length: solution.length.clone(), seed };
        Self { games: Match::read(link, table), chance: solution.chances[0].clone() }
    }

    /// The reader's word, and the fox's.
    pub fn words(&self) -> [Word; 2] {
        [0, 1].map(|player| self.games.table.race.words()[player].clone())
    }

    pub fn options(&self) -> Vec<Word> {
        let [_, rival] = self.words();
        Vec::from_iter(Word::all(LETTERS).filter(|word| *word != rival))
    }

    pub fn follows_recipe(&self) -> bool {
        let [reply, rival] = self.words();
        reply == fair_reply(&rival).word
    }
}

/// He knows better than to repeat one letter, and no reply that has been shown will do.
fn rival(own: &Word, seed: u64) -> Word {
    let shown = [fixed_word(DEFAULT_WORD), fixed_word(WORST_WORD), own.clone()];
    let seen = shown.map(|word| fair_reply(&word).word);
    let is_mixed = |word: &Word| word.faces().iter().any(|&face| face != word.faces()[0]);
    let is_new = |word: &Word| is_mixed(word) && !seen.contains(&fair_reply(word).word);
    let mut words = Vec::from_iter(Word::all(LETTERS).filter(is_new));
    words.remove((seed % words.len() as u64) as usize)
}
