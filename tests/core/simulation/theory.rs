//! The distribution of lengths, and the judgement of a sample.

use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::penney::Die;
use suckerbet::math::simulation::{Bins, Forecast, Spread, Surprise, Tally, Verdict};
use suckerbet::math::to_float;

use crate::support::{any_race, coin, race_on, seeded};

fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not {expected}");
}

#[test]
fn the_wait_for_one_rare_face_is_geometric() {
    for heads in ["1/10", "1/1000", "1/1000000000"] {
        let theory = Forecast(race_on(coin(heads), "H")).run();
        let outlasts = |tosses: u64| to_float(&coin(heads).tails()).powf(tosses as f64);
        for (bin, &chance) in theory.lengths.iter().enumerate() {
            let lengths = theory.bins.lengths(bin);
            assert_near(chance, outlasts(lengths.start() - 1) - outlasts(*lengths.end()), 1e-7);
        }
    }
}

#[test]
fn a_wait_past_every_limit_still_has_a_forecast() {
    let abracadabra = race_on("A-Z".parse::<Die>().unwrap(), "ABRACADABRA");
    for race in [abracadabra, race_on(coin("1/1000000000"), &"H".repeat(32))] {
        assert_near(Forecast(race).run().lengths.iter().sum(), 1.0, 1e-9);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_lengths_sum_to_one_and_fit_the_exact_mean(race in any_race(4, 8)) {
        let theory = Forecast(race).run();
        assert_near(theory.lengths.iter().sum(), 1.0, 1e-9);
        let shortest = |bin| *theory.bins.lengths(bin).start() as f64;
        let least: f64 = (0..Bins::COUNT).map(|bin| shortest(bin) * theory.lengths[bin]).sum();
        let mean = to_float(&theory.solution.length);
        prop_assert!((0.7 * mean..=mean + 1e-9).contains(&least), "{least} against {mean}");
    }
}

#[test]
fn small_samples_follow_the_binomial_law() {
    assert_near(Spread { games: 10, chance: 0.5 }.rarity(8), 112.0 / 1024.0, 1e-12);
    assert_near(Spread { games: 3, chance: 0.75 }.rarity(0), 1.0 / 64.0, 1e-12);
    assert_eq!(Spread { games: 10, chance: 0.75 }.band(), 0.5..=1.0);
    assert_eq!(Spread { games: 1000, chance: 1e-9 }.band(), 0.0..=0.0);
    assert_eq!(Spread { games: 1000, chance: 1.0 }.band(), 1.0..=1.0);
}

#[test]
fn large_samples_follow_the_bell_curve() {
    let spread = Spread { games: 1_000_000_000_000, chance: 0.5 };
    assert_near(spread.rarity(500_000_500_000), 0.317_311, 1e-5);
    assert_near(spread.rarity((spread.band().end() * 1e12) as u64), 0.05, 1e-5);
}

#[test]
fn the_two_laws_meet_without_a_step() {
    let rarity = |games| Spread { games, chance: 0.5 }.rarity(games / 2 + 20);
    assert_near(rarity(800), rarity(802), 1e-3);
}

#[test]
fn a_verdict_names_the_word_that_strays_and_how_surprising_that_is() {
    let judge = |wins: &[u64], chances: &[f64]| {
        let tally = Tally { wins: wins.to_vec(), tosses: 0, lengths: [0; Bins::COUNT] };
        Verdict::new(&tally, chances).map(|verdict| (verdict.word, verdict.surprise))
    };
    assert_eq!(judge(&[0, 0], &[0.5, 0.5]), None);
    assert_eq!(judge(&[55, 45], &[0.5, 0.5]), Some((0, Surprise::Ordinary)));
    assert_eq!(judge(&[63, 37], &[0.5, 0.5]), Some((0, Surprise::Unusual)));
    assert_eq!(judge(&[40, 15, 45], &[0.5, 0.25, 0.25]), Some((2, Surprise::Startling)));
    assert_eq!(judge(&[100], &[1.0]), Some((0, Surprise::Ordinary)));
}
