use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::penney::{Apart, ApartError, Coin, Finish, Tapes, WaitWithin};
use suckerbet::math::{Fraction, fraction, to_float};

use crate::support::{
    any_coin, any_word, assert_plays_like, coin, exact, seeded, three_ways, word,
};

fn apart(heads: &str, words: [&str; 2]) -> Apart {
    Apart::new(&coin(heads), &words.map(word)).unwrap()
}

#[test]
fn published_races_on_two_coins() {
    for (heads, words, figures) in [
        ("1/2", ["HT", "HH"], ["65/121", "39/121", "17/121"]),
        ("1/2", ["HHT", "THH"], ["377/825", "377/825", "71/825"]),
        ("3/5", ["HTH", "HTH"], ["1772147/3863452", "1772147/3863452", "159579/1931726"]),
    ] {
        assert_eq!(three_ways(&apart(heads, words).run().split()), figures.map(exact));
    }
}

#[test]
fn a_long_word_is_refused() {
    let words = [word("H"), word("HTHTHTHTH")];
    assert_eq!(Apart::new(&Coin::fair(), &words), Err(ApartError::TooLong(9)));
}

#[test]
fn two_tapes_play_as_the_odds_say() {
    let apart = apart("3/5", ["HTH", "TT"]);
    let play = |index| {
        let mut tapes = Tapes::new(&apart, 11, index);
        loop {
            tapes.toss();
            if let Some(finish) = tapes.finish() {
                return finish;
            }
        }
    };
    assert_plays_like(&(0..3000).map(play).collect::<Vec<_>>(), &apart.run().split());
}

proptest! {
    #![proptest_config(seeded(30))]

    /// The two waits are independent, so their curves bound the answer.
    #[test]
    fn the_odds_agree_with_the_two_waits(
        coin in any_coin(), words in [any_word(2, 4), any_word(2, 4)],
    ) {
        let apart = Apart::new(&coin, &words).unwrap();
        let [a, b] = apart.alone().clone().map(|race| WaitWithin::new(race, 150).unwrap().run());
        let first: f64 = a.ends_on.iter().zip(&b.seen_by).map(|(a, b)| a * (1.0 - b)).sum();
        let tie: f64 = a.ends_on.iter().zip(&b.ends_on).map(|(a, b)| a * b).sum();
        let undecided = (1.0 - a.seen_by[150]) * (1.0 - b.seen_by[150]);
        let split = apart.run().split();
        for (exact, sum) in [(&split.wins[0], first), (&split.tie, tie)] {
            prop_assert!((-1e-9..undecided + 1e-9).contains(&(to_float(exact) - sum)));
        }
    }

    #[test]
    fn every_position_satisfies_its_equation(
        coin in any_coin(), words in [any_word(2, 3), any_word(2, 3)],
    ) {
        let apart = Apart::new(&coin, &words).unwrap();
        let odds = apart.run();
        for (position, tosses) in apart.equations() {
            let terms = tosses.iter().map(|toss| match odds.split_from(toss.position) {
                Some(onward) => &toss.chance * &onward.wins[1],
                None => &toss.chance * fraction(u8::from(toss.finish == Some(Finish::Win(1))), 1),
            });
            prop_assert_eq!(&terms.sum::<Fraction>(), &odds.split_from(position).unwrap().wins[1]);
        }
    }
}
