use proptest::prelude::*;
use suckerbet::math::penney::{Position, Proof, Session, Team};
use suckerbet::math::{Fraction, fraction};

use crate::support::{any_race, exact, fair_race, seeded};

#[test]
fn thth_is_the_slow_winner() {
    let proof = Proof::new(&fair_race("THTH,HTHH")).unwrap();
    assert_eq!(proof.payouts[0][0].purses, ["16", "4"].map(exact));
    assert_eq!(proof.leads, ["10", "18"].map(exact));
    assert_eq!(proof.slow_winner(), Some(0));
    assert_eq!(Proof::new(&fair_race("HHH,THH")).unwrap().slow_winner(), None);
}

#[test]
fn a_game_of_more_than_a_million_expected_tosses_is_not_played() {
    let games = ["10", "1000000", "2000001/2"].map(|mean| Session::playable_games(&exact(mean)));
    assert_eq!(games, [100_000, 1, 0]);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_proof_reaches_the_solution_of_the_race(race in any_race(2, 7)) {
        let Some(proof) = Proof::new(&race) else { return Ok(()) };
        let solution = race.solve();
        prop_assert_eq!(proof.chances.to_vec(), solution.chances);
        prop_assert_eq!([proof.wait(0), proof.wait(1)], [&solution.waits[0], &solution.waits[1]]);
        prop_assert_eq!(proof.length, solution.length);
    }

    #[test]
    fn a_toss_adds_to_the_holdings_what_was_staked_on_average(race in any_race(1, 5), seed: u64) {
        let team = Team::new(&race.words()[0], race.die());
        let mut session = Session::new(&race, seed);
        session.advance(Position { games: 1, tosses: 0 }, 20);
        let before = session.game().recent().split_last().unwrap().1;
        let held = |tosses: &[u8]| team.gamblers(tosses).map(|g| team.purse(g)).sum::<Fraction>();
        let after = (0..).zip(race.die().chances()).map(|(f, p)| p * held(&[before, &[f]].concat()));

        prop_assert_eq!(after.sum::<Fraction>(), held(before) + fraction(1, 1));
        prop_assert_eq!(held(before), team.holdings(before).total);
    }
}
