//! Shorthands and generators that the tests share.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use suckerbet::math::penney::{Coin, Die, Face, Finish, Race, Split, Word};
use suckerbet::math::{Fraction, fraction, to_float};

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

/// Every run of so many tosses, with its chance.
pub fn all_runs(die: &Die, tosses: u32) -> Vec<(Vec<Face>, Fraction)> {
    let faces = die.names().len();
    let run = |number: usize| {
        let run: Vec<_> = (0..tosses).map(|n| (number / faces.pow(n) % faces) as Face).collect();
        let chance = die.chance_of(&run);
        (run, chance)
    };
    (0..faces.pow(tosses)).map(run).collect()
}

/// Checks that something happened about as often as its chance says: within four standard errors.
#[track_caller]
pub fn assert_about(times: usize, trials: usize, chance: &Fraction) {
    let chance = to_float(chance);
    let error = (chance * (1.0 - chance) / trials as f64).sqrt();
    let share = times as f64 / trials as f64;
    assert!((share - chance).abs() <= 4.0 * error, "{times} in {trials} at chance {chance}");
}

/// Checks the results of many games against their chances.
#[track_caller]
pub fn assert_plays_like(finishes: &[Finish], split: &Split) {
    for (word, chance) in split.wins.iter().enumerate() {
        let wins = finishes.iter().filter(|&&finish| finish == Finish::Win(word)).count();
        assert_about(wins, finishes.len(), chance);
    }
}

/// The two wins and the tie.
pub fn three_ways(split: &Split) -> [Fraction; 3] {
    [split.wins[0].clone(), split.wins[1].clone(), split.tie.clone()]
}
