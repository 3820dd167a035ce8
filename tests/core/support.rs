//! Shorthands and generators that the tests share.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use suckerbet::math::penney::{Coin, Die, Face, Race, Word};
use suckerbet::math::{Fraction, fraction};

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1969), failure_persistence: None, ..Config::default() }
}

pub fn exact(text: &str) -> Fraction {
    text.parse().unwrap()
}

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub fn coin(heads: &str) -> Coin {
    heads.parse().unwrap()
}

/// A race of comma-separated words.
pub fn race_on(die: impl Into<Die>, words: &str) -> Race {
    let die = die.into();
    let words = words.split(',').map(|text| die.read_word(text).unwrap()).collect();
    Race::new(die, words).unwrap()
}

pub fn fair_race(words: &str) -> Race {
    race_on(Coin::fair(), words)
}

pub fn any_coin() -> impl Strategy<Value = Coin> {
    let biased = (1..20, 1..20).prop_map(|(h, t)| coin(&format!("{h}/{}", h + t)));
    prop_oneof![Just(Coin::fair()), biased]
}

pub fn any_die() -> impl Strategy<Value = Die> {
    let weighted = vec(1..6, 2..5).prop_map(|weights| {
        let total: i32 = weights.iter().sum();
        Die::new(('a'..).zip(weights).map(|(name, w)| (name, fraction(w, total))).collect())
            .unwrap()
    });
    prop_oneof![any_coin().prop_map(Die::from), weighted]
}

pub fn any_word(faces: usize, max_letters: usize) -> impl Strategy<Value = Word> {
    vec(0..faces as Face, 1..=max_letters).prop_map(|faces| faces.try_into().unwrap())
}

/// Up to `max_words` words; those that would spoil the race are left out.
pub fn any_race(max_words: usize, max_letters: usize) -> impl Strategy<Value = Race> {
    any_die().prop_flat_map(move |die| {
        vec(any_word(die.names().len(), max_letters), 1..=max_words).prop_map(move |words| {
            let first = Race::new(die.clone(), words[..1].to_vec()).unwrap();
            words[1..].iter().fold(first, |race, word| {
                let more = [race.words(), std::slice::from_ref(word)].concat();
                Race::new(die.clone(), more).unwrap_or(race)
            })
        })
    })
}
