use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::Fraction;
use suckerbet::math::penney::{
    Coin, Die, LongestStreak, Streak, TAILS, read_tosses, seeded_tosses,
};

use crate::support::{all_runs, any_coin, assert_about, exact, seeded};

#[test]
fn the_first_of_the_longest_streaks_is_found() {
    let streak = Streak::longest(&read_tosses("HHTTTHHHT").unwrap()).unwrap();
    assert_eq!((streak.face, streak.start, streak.length), (TAILS, 2, 3));
    assert_eq!(Streak::longest(&[]), None);
}

#[test]
fn a_hundred_tosses_usually_hold_six_alike() {
    let longest = LongestStreak::new(Coin::fair(), 100).unwrap().run();
    let published = exact("63922909553544897203855125999/79228162514264337593543950336");
    assert_eq!(longest.chance(6..), published);
    assert_eq!(longest.values(), 1..=100);

    let has_six = |&index: &u64| {
        let tosses: Vec<_> = seeded_tosses(&Die::fair_coin(), 5, index).take(100).collect();
        Streak::longest(&tosses).unwrap().length >= 6
    };
    assert_about((0..1000).filter(has_six).count(), 1000, &published);
}

#[test]
fn too_many_tosses_are_refused() {
    assert_eq!(LongestStreak::new(Coin::fair(), 301).unwrap_err().most, 300);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn streaks_agree_with_listing_every_run(coin in any_coin(), tosses in 0..8u32) {
        let mut chances = vec![Fraction::default(); 8];
        for (run, chance) in all_runs(&coin.clone().into(), tosses) {
            chances[Streak::longest(&run).map_or(0, |streak| streak.length)] += chance;
        }
        let longest = LongestStreak::new(coin, tosses as usize).unwrap().run();
        prop_assert_eq!((0..8).map(|n| longest.chance(n..=n)).collect::<Vec<_>>(), chances);
    }
}
