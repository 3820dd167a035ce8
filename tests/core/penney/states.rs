use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::Fraction;
use suckerbet::math::penney::{Rule, SolveStates};

use crate::support::{any_race, exact, fair_race, seeded};

#[test]
fn ht_against_tt_is_solved_from_h_then_t_then_the_start() {
    let board = SolveStates(fair_race("HT,TT")).run();
    let working: Vec<_> =
        board.steps.iter().map(|s| (s.state, s.rule.clone(), s.result.value().cloned())).collect();
    let expected = [
        (1, Rule::Collect, Some(exact("1"))),
        (2, Rule::Substitute(vec![1]), Some(exact("1/2"))),
        (0, Rule::Substitute(vec![1, 2]), Some(exact("3/4"))),
    ];
    assert_eq!(working, expected);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_board_ends_on_the_gamblers_answer(race in any_race(4, 7)) {
        let board = SolveStates(race.clone()).run();
        prop_assert_eq!(board.equation(0, usize::MAX).value(), Some(&race.solve().chances[0]));
    }

    #[test]
    fn every_line_on_the_board_is_true(race in any_race(3, 6)) {
        let board = SolveStates(race).run();
        let chances = board.chances();
        let working = board.steps.iter().map(|step| (step.state, &step.result));
        for (state, equation) in board.equations.iter().enumerate().chain(working) {
            let terms = equation.terms.iter().map(|(other, factor)| factor * &chances[*other]);
            prop_assert_eq!(&(terms.sum::<Fraction>() + &equation.constant), &chances[state]);
        }
    }
}
