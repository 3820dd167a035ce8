//! The longest words on the finest coin, where the numbers have thousands of digits.

use num_traits::One;
use suckerbet::jobs::Job;
use suckerbet::math::penney::{Conway, Face, Race, SolveStates, SumSeries, VaryBias, Word};
use suckerbet::math::{Fraction, Rng, to_float};

use crate::support::{coin, race_on};

const FINEST: &str = "499999993/999999937";

fn longest_words(count: usize) -> Vec<Word> {
    let mut rng = Rng::new(1969);
    let mut faces = || (0..Word::MAX_LETTERS).map(|_| rng.below(2) as Face).collect::<Vec<_>>();
    (0..count).map(|_| faces().try_into().unwrap()).collect()
}

#[test]
fn eight_chances_are_in_lowest_terms_and_add_up_to_one() {
    let chances = Race::new(coin(FINEST).into(), longest_words(8)).unwrap().solve().chances;
    assert!(chances.iter().all(|chance| chance.reduced().denom() == chance.denom()));
    assert!(chances.iter().sum::<Fraction>().is_one());
}

#[test]
fn the_board_and_the_series_agree_with_conway() {
    let words = longest_words(2);
    let conway = Conway::new(&words[0], &words[1], &coin(FINEST)).unwrap();
    let race = Race::new(coin(FINEST).into(), words).unwrap();
    assert_eq!(SolveStates(race.clone()).run().chances()[0], conway.chances[0]);
    let sums = SumSeries { race, within: 200 }.run().pop().unwrap();
    let share = to_float(&sums.won[1]) / to_float(&sums.won[0]);
    assert!((share / to_float(&conway.odds) - 1.0).abs() < 0.01);
}

#[test]
fn the_bias_curves_pass_through_the_exact_chances() {
    let words = longest_words(8);
    let curves = VaryBias(words.clone()).run().unwrap();
    let spelled: Vec<_> = words.iter().map(Word::to_string).collect();
    let exact = race_on(coin("0.37"), &spelled.join(",")).solve().chances;
    assert_eq!(curves.points.len(), 99);
    assert_eq!(curves.points[36], (0.37, exact.iter().map(to_float).collect()));
}
