use std::collections::BTreeMap;

use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::Fraction;
use suckerbet::math::penney::{
    Coin, Count, CountError, CountOdds, Die, Finish, appearances, seeded_tosses,
};

use crate::support::{
    all_runs, any_coin, any_word, assert_plays_like, coin, exact, seeded, three_ways, word,
};

fn odds(heads: &str, words: [&str; 2], within: usize) -> CountOdds {
    Count::new(&coin(heads), &words.map(word), within).unwrap().run()
}

#[test]
fn litts_game_has_equal_means_and_unequal_chances() {
    let odds = odds("1/2", ["HH", "HT"], 100);
    let figures = [
        "145031987309855208595272106851/316912650057057350374175801344",
        "153966559604740105589922388855/316912650057057350374175801344",
        "8957051571231018094490652819/158456325028528675187087900672",
    ];
    assert_eq!(three_ways(&odds.split), figures.map(exact));
    assert_eq!(odds.means, ["99/4", "99/4"].map(exact));
    assert_eq!(odds.lead.values(), -50..=99);
    assert!(odds.lead.mean_among(1..).unwrap() > -odds.lead.mean_among(..0).unwrap());
    assert!((odds.lead.bars().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);

    let play = |index| {
        let tosses: Vec<_> = seeded_tosses(&Die::fair_coin(), 3, index).take(100).collect();
        Finish::by_score(["HH", "HT"].map(|text| appearances(&word(text), &tosses).len()))
    };
    assert_plays_like(&(0..2000).map(play).collect::<Vec<_>>(), &odds.split);
}

#[test]
fn a_word_never_beats_one_inside_it() {
    let odds = odds("3/5", ["HTH", "TH"], 20);
    let figures = ["0", "89093089951854/95367431640625", "6274341688771/95367431640625"];
    assert_eq!(three_ways(&odds.split), figures.map(exact));
    assert_eq!(odds.means, ["324/125", "114/25"].map(exact));
    assert_eq!(odds.lead.mean_among(1..), None);
}

#[test]
fn equal_words_and_too_many_tosses_are_refused() {
    let count = |words: [&str; 2], within| Count::new(&Coin::fair(), &words.map(word), within);
    assert_eq!(count(["HH", "HH"], 10), Err(CountError::Equal));
    assert!(matches!(count(["HH", "HT"], 301), Err(CountError::Tosses(_))));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn leads_agree_with_listing_every_run(
        coin in any_coin(), words in [any_word(2, 4), any_word(2, 4)], within in 0..8u32,
    ) {
        prop_assume!(words[0] != words[1]);
        let mut leads = BTreeMap::<i32, Fraction>::new();
        for (run, chance) in all_runs(&coin.clone().into(), within) {
            let [a, b] = words.each_ref().map(|word| appearances(word, &run).len() as i32);
            *leads.entry(a - b).or_default() += chance;
        }
        let odds = Count::new(&coin, &words, within as usize).unwrap().run();
        for (lead, chance) in leads {
            prop_assert_eq!(odds.lead.chance(lead..=lead), chance);
        }
        prop_assert_eq!(odds.lead.mean(), &odds.means[0] - &odds.means[1]);
    }
}
