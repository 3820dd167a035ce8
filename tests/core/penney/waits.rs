use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::penney::{
    Automaton, Die, Move, PlayOut, Race, RaceError, SolveWaits, Wait, WaitWithin,
};
use suckerbet::math::{Fraction, fraction, to_float};

use crate::support::{
    all_runs, any_race, assert_about, coin, exact, fair_race, race_on, seeded, word,
};

#[test]
fn published_waits() {
    let five = "64183494979494598846972364275/79228162514264337593543950336";
    let six = "63922909553544897203855125999/79228162514264337593543950336";
    let sixes = race_on("6".parse::<Die>().unwrap(), "66");
    for (race, within, figures) in [
        (fair_race("HH"), 10, ["6", "22", "55/64"]),
        (fair_race("HT"), 10, ["4", "4", "1013/1024"]),
        (fair_race("HHHHH"), 100, ["62", "3390", five]),
        (fair_race("HHHHHH,TTTTTT"), 100, ["63", "3390", six]),
        (race_on(coin("3/5"), "HH"), 3, ["40/9", "790/81", "63/125"]),
        (sixes, 24, ["42", "1650", "2056799299014976271/4738381338321616896"]),
        (fair_race("HHHHHHHHHH"), 0, ["2046", "4151294", "0"]),
    ] {
        let wait = Wait(race.clone()).run();
        let seen = WaitWithin::new(race, within).unwrap().run().seen;
        assert_eq!([wait.mean, wait.variance, seen], figures.map(exact));
    }
}

#[test]
fn a_word_that_cannot_end_the_wait_is_left_out() {
    let words = ["THH", "HH", "TT", "HH"].map(word);
    assert_eq!(Race::until_any(Die::fair_coin(), &words), Ok(fair_race("HH,TT")));
    assert_eq!(Race::until_any(Die::fair_coin(), &[]), Err(RaceError::WordCount));
    assert_eq!(Race::until_any(Die::fair_coin(), &vec![word("H"); 9]), Err(RaceError::WordCount));
}

#[test]
fn limits_are_refused() {
    assert_eq!(WaitWithin::new(fair_race("HH"), 1001).unwrap_err().most, 1000);
    assert!(SolveWaits::new(fair_race(&"H".repeat(32))).is_ok());
    assert!(SolveWaits::new(fair_race(&format!("{},TT", "H".repeat(32)))).is_err());
}

#[test]
fn played_waits_follow_the_curve() {
    let race = race_on(coin("3/5"), "HTH,TTT");
    let length = |seed| PlayOut { race: race.clone(), seed }.run().length;
    let lengths: Vec<_> = (0..2000).map(length).collect();
    for within in [3, 8, 20] {
        let curve = WaitWithin::new(race.clone(), within).unwrap().run();
        let ended = lengths.iter().filter(|&&length| length <= within as u64).count();
        assert_about(ended, lengths.len(), &curve.seen);
    }
}

#[test]
fn half_of_all_waits_for_two_heads_end_by_the_fourth_toss() {
    let median = |within| WaitWithin::new(fair_race("HH"), within).unwrap().run().median;
    assert_eq!([median(3), median(4), median(20)], [None, Some(4), Some(4)]);
    assert_eq!(Wait(fair_race("HT")).run().horizon(), 10);
    assert_eq!(Wait(fair_race(&"H".repeat(32))).run().horizon(), WaitWithin::MAX_TOSSES);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_curve_agrees_with_listing_every_run(race in any_race(3, 4)) {
        let mut ends = vec![Fraction::default(); 6];
        for (run, chance) in all_runs(race.die(), 5) {
            let ends_at = |n: &usize| race.words().iter().any(|w| run[..*n].ends_with(w.faces()));
            if let Some(length) = (1..=5).find(ends_at) {
                ends[length] += chance;
            }
        }
        let curve = WaitWithin::new(race, 5).unwrap().run();
        prop_assert_eq!(curve.ends_on, ends.iter().map(to_float).collect::<Vec<_>>());
        prop_assert_eq!(curve.seen_by[5], to_float(&curve.seen));
        prop_assert_eq!(curve.seen, ends.iter().sum::<Fraction>());
    }

    #[test]
    fn the_board_agrees_with_the_gamblers(race in any_race(4, 5)) {
        let board = SolveWaits::new(race.clone()).unwrap().run();
        prop_assert_eq!(&board.chances()[Automaton::START], &Wait(race).run().mean);
    }

    /// The mean of 1 + 2 + … + wait is the sum, over the tosses, of the wait still to come.
    #[test]
    fn the_variance_agrees_with_following_the_states(race in any_race(3, 3)) {
        let wait = Wait(race.clone()).run();
        prop_assume!(wait.mean < fraction(50, 1));
        let automaton = Automaton::new(&race);
        let waits = SolveWaits::new(race.clone()).unwrap().run().chances();
        let waits: Vec<_> = waits.iter().map(to_float).collect();
        let chances: Vec<_> = race.die().chances().iter().map(to_float).collect();
        let mut sums = waits.clone();
        for state in (0..waits.len()).cycle().take(2000 * waits.len()) {
            let onward = automaton.moves(state).iter().zip(&chances).map(|(to, chance)| match to {
                Move::To(next) => chance * sums[*next],
                Move::Win(_) => 0.0,
            });
            sums[state] = waits[state] + onward.sum::<f64>();
        }
        let variance = 2.0 * sums[0] - waits[0] - waits[0] * waits[0];
        prop_assert!((variance - to_float(&wait.variance)).abs() < 1e-6);
    }
}
