//! The fox goes first, with three letters on a fair coin, and the reader replies.

use suckerbet::math::penney::{Die, Position, Race, Solution, Word};

use super::story::Step;
use super::{DEFAULT_WORD, WORST_WORD, fair_reply, fixed_word};
use crate::ui::penney::bout::Bout;
use crate::ui::penney::playback::{SECONDS_PER_TOSS, Setup};
use crate::ui::prelude::*;

pub const LETTERS: usize = 3;

#[derive(Clone, Copy)]
pub struct Rematch {
    /// The fox's word.
    pub rival: Memo<Word>,
    /// The reader's reply against it, which is the recipe's if they skipped the question.
    pub solved: Memo<Option<(Race, Solution)>>,
    pub bout: Bout,
}

impl Rematch {
    pub fn new(script: Script<Step>, own: Reading<Word>) -> Self {
        let seed = Seed::new();
        // He knows better than to repeat one letter, and no reply that has been shown will do.
        let rival = Memo::new(move |_| {
            let shown = [DEFAULT_WORD, WORST_WORD].map(fixed_word).into_iter().chain(own.get());
            let seen = Vec::from_iter(shown.map(|word| fair_reply(&word).word));
            let is_mixed = |word: &Word| word.faces().iter().any(|&face| face != word.faces()[0]);
            let is_new = |word: &Word| is_mixed(word) && !seen.contains(&fair_reply(word).word);
            let mut words = Vec::from_iter(Word::all(LETTERS).filter(is_new));
            words.remove((seed.get() % words.len() as u64) as usize)
        });
        let solved = Memo::new(move |_| {
            let against = |word: Word| Race::new(Die::fair_coin(), vec![word, rival.get()]).ok();
            let picked = script.answer_at(Step::Reply).and_then(|text| text.parse::<Word>().ok());
            let race = picked.filter(|word| word.letters() == LETTERS).and_then(against);
            let race = race.or_else(|| against(fair_reply(&rival.read()).word))?;
            let solution = race.solve();
            Some((race, solution))
        });
        let setup = move || {
            let (race, solution) = solved.get()?;
            Some(Setup { race, mean_length: solution.length, seed: seed.get() })
        };
        Self { rival, solved, bout: Bout::new(setup, Position::default, || SECONDS_PER_TOSS) }
    }

    pub fn options(self) -> Vec<Word> {
        Vec::from_iter(Word::all(LETTERS).filter(|word| *word != *self.rival.read()))
    }

    /// The reader's word, and the fox's.
    pub fn words(self) -> Option<[Word; 2]> {
        let (race, _) = self.solved.get()?;
        Some([0, 1].map(|player| race.words()[player].clone()))
    }

    pub fn follows_recipe(self) -> bool {
        self.words().is_some_and(|[reply, rival]| reply == fair_reply(&rival).word)
    }
}
