//! Both simulators against the exact chances and lengths.

use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::penney::{Die, Race};
use suckerbet::math::simulation::{Forecast, Spread, Tally, play_plainly};
use suckerbet::math::to_float;

use super::{played, unplayed};
use crate::support::{any_race, coin, fair_race, race_on, seeded};

fn races() -> Vec<Race> {
    let die = |text: &str| text.parse::<Die>().unwrap();
    vec![
        fair_race("HHT,THH"),
        fair_race("THTH,HTHH"),
        fair_race("HH,TTTTHTT"),
        fair_race("HHH,HHT,HTH,HTT,THH,THT,TTH,TTT"),
        race_on(coin("3/5"), "HHT,THH"),
        race_on(coin("1/4"), "HH,TTTT,THT"),
        race_on(coin("0.999"), "HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH,T"),
        race_on(die("6"), "66,25,4"),
        race_on(die("a:1/2,b:1/3,c:1/6"), "aba,cc,bbb"),
    ]
}

/// Fails if luck would put a count this far out less than once in 100,000 times.
fn assert_likely(count: u64, games: u64, chance: f64, race: &Race) {
    let rarity = Spread { games, chance }.rarity(count);
    assert!(rarity > 1e-5, "{count} of {games} at chance {chance} in {race:?}");
}

fn assert_agrees(race: &Race, tallies: &[Tally], games: u64) {
    let theory = Forecast(race.clone()).run();
    let total = |count: &dyn Fn(&Tally) -> u64| tallies.iter().map(count).sum::<u64>();
    assert_eq!(total(&Tally::games), games);
    for (word, chance) in theory.solution.chances.iter().enumerate() {
        assert_likely(total(&|tally| tally.wins[word]), games, to_float(chance), race);
    }
    let measured = total(&|tally| tally.lengths.iter().sum());
    for (bin, &chance) in theory.lengths.iter().enumerate().filter(|_| measured > 0) {
        assert_likely(total(&|tally| tally.lengths[bin]), measured, chance, race);
    }
    // In these races the deviation of a length is less than twice its mean.
    let error =
        total(&|tally| tally.tosses) as f64 / games as f64 / to_float(&theory.solution.length)
            - 1.0;
    assert!(error.abs() < 8.0 / (games as f64).sqrt(), "mean length is off by {error} in {race:?}");
}

fn plainly(race: &Race, games: u64, seed: u64) -> Tally {
    play_plainly(race, games, seed, Forecast(race.clone()).run().bins)
}

#[test]
fn the_plain_simulator_agrees_with_theory() {
    for race in races() {
        assert_agrees(&race, &[plainly(&race, 50_000, 1)], 50_000);
    }
}

#[test]
fn the_first_games_of_a_run_agree_with_theory() {
    for race in races() {
        assert_agrees(&race, &[played(&race, 50_000, 2).total().clone()], 50_000);
    }
}

#[test]
fn the_late_games_of_a_large_run_agree_with_theory() {
    for race in races() {
        let simulation = unplayed(&race, 11_000_000, 3);
        let last = simulation.batches().last().unwrap();
        assert_agrees(&race, &[last.run()], last.games().count() as u64);
    }
}

/// Dropping the games still going at some moment would favour the short word here.
#[test]
fn many_small_batches_favour_no_word() {
    for race in [fair_race("HHH,TTTT"), race_on(coin("1/5"), "H,TTTTTTTT")] {
        for (before, games) in [(0, 1), (10, 1), (1_000_000, 3), (1_000_000, 200)] {
            let simulations = (0..150).map(|seed| unplayed(&race, before + games, seed));
            let tallies: Vec<_> =
                simulations.map(|run| run.batches().last().unwrap().run()).collect();
            assert_agrees(&race, &tallies, 150 * games);
        }
        let tallies: Vec<_> = (0..300).map(|seed| plainly(&race, 10, seed)).collect();
        assert_agrees(&race, &tallies, 3000);
    }
}

#[test]
fn long_words_and_large_dice_agree_with_theory() {
    let letters: Die = "A-Z".parse().unwrap();
    for race in [fair_race("HTHHTTHTHHHTH,HHHHHHHHHHHH"), race_on(letters, "AB,ZZ,QUA")] {
        assert_agrees(&race, &[played(&race, 3000, 4).total().clone()], 3000);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn both_simulators_agree_with_theory_on_any_race(race in any_race(5, 5), seed: u64) {
        prop_assume!(to_float(&race.solve().length) < 100.0);
        assert_agrees(&race, &[plainly(&race, 2000, seed)], 2000);
        let simulation = unplayed(&race, 1_040_000, seed);
        let batches = simulation.batches().filter(|batch| [100_000, 1_000_000].contains(&batch.games().start));
        assert_agrees(&race, &batches.map(|batch| batch.run()).collect::<Vec<_>>(), 50_000);
    }
}
