//! The mean wait for one word.

use crate::math::penney::{Coin, Die, Race, Word};
use crate::math::practice::pools::coin;
use crate::math::practice::{Blank, Edition, Hint, Level, Phrase, Problem, Topic, Value};
use crate::math::{Fraction, fraction};

#[derive(Debug)]
pub struct Wait;

impl Topic for Wait {
    fn name(&self) -> &'static str {
        "wait"
    }

    fn chapter(&self) -> &'static str {
        "penney"
    }

    fn since(&self) -> Edition {
        Edition::Second
    }

    fn problems(&self, level: Level) -> Vec<Problem> {
        let lengths = level.pick([&[3, 4, 5][..], &[5, 6, 7], &[3, 4]]);
        let coins = level.pick([&[(1, 2)][..], &[(1, 2)], &[(1, 3), (2, 3), (1, 4), (2, 5)]]);
        let mut problems = Vec::new();
        for &(above, below) in coins {
            let coin = coin(above, below);
            let words = lengths.iter().flat_map(|&letters| Word::all(letters));
            problems.extend(words.map(|word| problem(word, &coin)));
        }
        problems
    }
}

fn problem(word: Word, coin: &Coin) -> Problem {
    let wait = mean_wait(&word, coin);
    let window = Die::from(coin.clone()).chance_of(word.faces());
    let blank = Blank::number(Phrase::new("wait"), wait.clone())
        .trap(window.recip(), Phrase::new("no_overlaps"))
        .trap(mean_wait(&word, &Coin::fair()), Hint::FairCoin)
        .trap(wait - window.recip(), Phrase::new("only_overlaps"))
        .trap(fraction(word.letters(), 1) / &window, Phrase::new("separate_windows"))
        .trap(window, Phrase::new("chance_for_wait"));
    let givens = Phrase::new("wait")
        .with("words", Value::Words(vec![word]))
        .with("p", Value::Number(coin.heads().clone()));
    Problem::new(&Wait, givens, vec![blank])
}

pub(super) fn mean_wait(word: &Word, coin: &Coin) -> Fraction {
    let alone = Race::new(coin.clone().into(), vec![word.clone()]);
    alone.expect("one word makes a race").solve().length
}
