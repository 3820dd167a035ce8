//! The lab against the chapters' own solvers, which share no method with it.

use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::lab::Distribute;
use suckerbet::math::penney::{Race, Wait, Word};
use suckerbet::math::{Fraction, fraction};

use super::{question, value};
use crate::support::{any_race, seeded};

fn ends(word: &Word) -> String {
    format!("ends({})", word.faces().iter().map(u8::to_string).collect::<Vec<_>>().join(","))
}

/// The `draw` and `until` of a race.
fn game(race: &Race) -> String {
    let faces = race.die().chances().iter().enumerate().map(|(face, p)| format!("{face}:{p}"));
    let until = race.words().iter().map(ends).collect::<Vec<_>>().join(" or ");
    format!("[{}] | {until}", faces.collect::<Vec<_>>().join(","))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn races_and_waits_agree(race in any_race(4, 7)) {
        for (word, chance) in race.words().iter().zip(race.solve().chances) {
            prop_assert_eq!(value(&format!("{} | - | {}", game(&race), ends(word))), chance);
        }
        let answer = question(&format!("{} | - | n", game(&race))).answer().unwrap();
        let wait = Wait(race).run();
        prop_assert_eq!((answer.value, answer.variance), (wait.mean, Some(wait.variance)));
    }
}

#[test]
fn ruin_agrees_with_its_formula() {
    let odds = |power| fraction(10, 9).pow(power) - fraction(1, 1);
    assert_eq!(value("[1:9,-1:10] | sum=600 or sum=-400 | - | sum=600"), odds(400) / odds(1000));
}

#[test]
fn monty_hall_is_a_question_of_sources() {
    // You hold door 1. The source is where the car is, and the draw is the door that the host opens.
    assert_eq!(value("[2,3] or [3] or [2] | n=1 | last=3 | source=2"), fraction(2, 3));
}

#[test]
fn an_endless_distribution_closes_with_its_tail() {
    for (ask, sign) in [("n", 1), ("-n", -1)] {
        let wait = Distribute::new(question(&format!("d6 | last=6 | - | {ask}"))).run().unwrap();
        for bar in &wait.bars {
            assert_eq!(
                bar.exactly,
                fraction(5, 6).pow(sign * bar.value as i32 - 1) / fraction(6, 1)
            );
        }
        let tail: Fraction = fraction(5, 6).pow(wait.bars.len() as i32);
        assert_eq!(if sign > 0 { &wait.above } else { &wait.below }, &tail);
        assert_eq!(&wait.bars.last().unwrap().at_most + &wait.above, fraction(1, 1));
    }
}
