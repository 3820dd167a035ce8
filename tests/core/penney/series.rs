use num_traits::{One, Pow, Zero};
use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::penney::{
    Die, Geometric, SumSeries, Tree, Word, chance_to_follow, shortest_series,
};
use suckerbet::math::{Fraction, fraction};

use crate::support::{any_coin, any_race, any_word, coin, exact, fair_race, race_on, seeded};

/// Pevzner, Kvant 1987, no. 5.
#[test]
fn tt_wins_only_at_once_and_ht_closes_on_three_quarters() {
    let race = fair_race("TT,HT");
    let spelled = |player| -> Vec<String> {
        shortest_series(&race, player, 200, 5).iter().map(|run| race.die().spell(run)).collect()
    };
    assert_eq!(spelled(0), ["TT"]);
    assert_eq!(spelled(1), ["HT", "HHT", "THT", "HHHT", "THHT"]);

    let sums = SumSeries { race, within: 200 }.run();
    for (n, sums) in sums.iter().enumerate().skip(2) {
        let undecided: Fraction = fraction(1, 2).pow(n - 1);
        assert_eq!(sums.won, [exact("1/4"), exact("3/4") - &undecided]);
        assert_eq!(sums.undecided, undecided);
    }
}

#[test]
fn a_bias_keeps_the_series_of_tt_and_ht_geometric() {
    let series = Geometric::find(&race_on(coin("3/5"), "TT,HT")).unwrap();
    assert_eq!((series.start, series.ratio), (2, exact("3/5")));
    assert_eq!(Geometric::find(&fair_race("HTH,HHT")), None);
}

#[test]
fn a_tree_stops_when_every_game_has_ended_or_it_grows_too_wide() {
    assert_eq!(Tree::new(&fair_race("H,T"), 5, 16).levels.len(), 1);
    assert_eq!(Tree::new(&fair_race("HHHHHHH,TTTTTTT"), 9, 16).levels.len(), 4);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_sums_bound_the_exact_chances(race in any_race(4, 5)) {
        let chances = race.solve().chances;
        for sums in (SumSeries { race, within: 24 }).run() {
            prop_assert!((sums.won.iter().sum::<Fraction>() + &sums.undecided).is_one());
            for (word, chance) in chances.iter().enumerate() {
                prop_assert!((&sums.won[word]..=&sums.at_most(word)).contains(&chance));
            }
        }
    }

    #[test]
    fn the_tree_the_list_and_the_sums_count_the_same_series(race in any_race(3, 4)) {
        let tree = Tree::new(&race, 5, usize::MAX);
        let sums = SumSeries { race: race.clone(), within: 5 }.run();
        for player in 0..race.words().len() {
            let series = || tree.levels.iter().flatten().filter(|b| b.winner == Some(player));
            let runs: Vec<_> = series().map(|branch| branch.tosses.clone()).collect();
            prop_assert_eq!(shortest_series(&race, player, 5, usize::MAX), runs);
            prop_assert_eq!(&series().map(|b| &b.chance).sum::<Fraction>(), &sums[5].won[player]);
        }
    }

    #[test]
    fn a_closed_form_gives_every_later_sum_and_the_limit(race in any_race(3, 2)) {
        let Some(series) = Geometric::find(&race) else { return Ok(()) };
        let sums = SumSeries { race: race.clone(), within: 12 }.run();
        for (player, sum) in series.sums.iter().enumerate() {
            prop_assert_eq!(&sum.limit, &race.solve().chances[player]);
            let (factor, lag) = series.as_power(&sum.rest);
            for (n, sums) in sums.iter().enumerate().skip(series.start) {
                let missing: Fraction = &factor * Pow::pow(&series.ratio, n - lag);
                prop_assert_eq!(&sums.won[player], &(&sum.limit - missing));
            }
        }
    }

    #[test]
    fn the_chance_to_follow_agrees_with_listing_all_runs(
        last in any_word(2, 4), next in any_word(2, 4), coin in any_coin(),
    ) {
        let die = Die::from(coin);
        let both = Word::all(5)
            .filter(|run| run.faces()[..4].ends_with(last.faces()))
            .filter(|run| run.faces().ends_with(next.faces()))
            .fold(Fraction::zero(), |sum, run| sum + die.chance_of(run.faces()));
        prop_assert_eq!(chance_to_follow(&last, &next, &die), both / die.chance_of(last.faces()));
    }
}
