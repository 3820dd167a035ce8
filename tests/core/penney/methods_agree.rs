use num_traits::{One, Zero};
use proptest::prelude::*;
use suckerbet::math::Fraction;
use suckerbet::math::penney::{Automaton, Coin, Conway, Move, Race, Word, best_reply};

use crate::support::{any_coin, any_race, any_word, fair_race, seeded};

/// A word's chance by Gauss's method on the state equations; it never looks at an overlap.
fn chance_by_states(race: &Race, player: usize) -> Fraction {
    let automaton = Automaton::new(race);
    let size = automaton.states().len();
    let mut rows = vec![vec![Fraction::zero(); size + 1]; size];
    for (state, row) in rows.iter_mut().enumerate() {
        row[state] += Fraction::one();
        for (step, chance) in automaton.moves(state).iter().zip(race.die().chances()) {
            match *step {
                Move::To(next) => row[next] -= chance,
                Move::Win(winner) if winner == player => row[size] += chance,
                Move::Win(_) => {}
            }
        }
    }
    for state in (1..size).rev() {
        let pivot = rows[state].clone();
        for row in &mut rows[..state] {
            let factor = &row[state] / &pivot[state];
            row.iter_mut().zip(&pivot).for_each(|(cell, other)| *cell -= &factor * other);
        }
    }
    &rows[0][size] / &rows[0][0]
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn conways_formula_agrees_with_the_state_equations(
        a in any_word(2, 8), b in any_word(2, 8), coin in any_coin(),
    ) {
        let race = Race::new(coin.clone().into(), vec![a.clone(), b.clone()]);
        match (Conway::new(&a, &b, &coin), race) {
            (Ok(conway), Ok(race)) => {
                prop_assert_eq!(&conway.chances[1], &chance_by_states(&race, 1));
                prop_assert_eq!(conway.chances.to_vec(), race.solve().chances);
            }
            (conway, race) => prop_assert_eq!(conway.err(), race.err()),
        }
    }

    #[test]
    fn races_on_any_die_agree_with_the_state_equations(race in any_race(5, 5)) {
        let chances = race.solve().chances;
        prop_assert!(chances.iter().sum::<Fraction>().is_one());
        for (player, chance) in chances.iter().enumerate() {
            prop_assert_eq!(chance, &chance_by_states(&race, player));
        }
    }

    #[test]
    fn the_best_reply_equals_a_full_search(first in any_word(2, 7), coin in any_coin()) {
        let rivals: Vec<(Word, Fraction)> = Word::all(first.letters())
            .filter_map(|reply| Conway::new(&first, &reply, &coin).ok().map(|c| (reply, c.chances[1].clone())))
            .collect();
        let top = rivals.iter().map(|(_, chance)| chance).max().unwrap();
        let words: Vec<Word> = rivals.iter().filter(|(_, c)| c == top).map(|(w, _)| w.clone()).collect();
        let best = best_reply(&first, &coin).unwrap();
        prop_assert_eq!((best.words, &best.chance), (words, top));
    }
}

#[test]
fn a_spare_word_is_offered_only_if_it_can_join() {
    assert_eq!(fair_race("HH,THT").spare_word().unwrap().to_string(), "HTH");
    assert_eq!(fair_race("H,T").spare_word(), None);
}

#[test]
fn only_a_biased_coin_limits_the_length_of_a_reply() {
    let long: Word = "HT".repeat(16).parse().unwrap();
    assert_eq!(best_reply(&long, &Coin::fair()).unwrap().words[0].letters(), 32);
    assert!(best_reply(&"H".repeat(13).parse().unwrap(), &"0.6".parse().unwrap()).is_err());
}
