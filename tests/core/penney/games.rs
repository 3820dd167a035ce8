use proptest::prelude::*;
use suckerbet::math::penney::{Die, Game, Position, Race, RaceError, Session, read_tosses};
use suckerbet::math::to_float;

use crate::support::{any_race, coin, fair_race, race_on, seeded, word};

fn after(games: u64) -> Position {
    Position { games, tosses: 0 }
}

/// Pevzner, Kvant 1987, no. 5.
#[test]
fn pevzners_two_games_end_as_he_says() {
    let race = fair_race("ОРО,ООР");
    for (tosses, winner, length) in
        [("РОРРОРО", Some(0), 7), ("РОРРОРРООР", Some(1), 10), ("РОРРОР", None, 6)]
    {
        let game = Game::replay(&race, &read_tosses(tosses).unwrap());
        assert_eq!((game.winner(), game.length()), (winner, length));
    }
}

#[test]
fn words_inside_each_other_make_no_race() {
    let refusal = |a, b| Race::new(Die::fair_coin(), vec![word(a), word(b)]).unwrap_err();
    assert_eq!(refusal("HTH", "ОРО"), RaceError::Equal(0, 1));
    assert_eq!(refusal("HH", "THH"), RaceError::Inside { inner: 0, outer: 1 });
    assert_eq!(refusal("THHT", "HH"), RaceError::Inside { inner: 1, outer: 0 });
}

/// Links that teachers have shared depend on this. The browser tests read the same file.
#[test]
fn a_seed_keeps_its_tosses() {
    for line in
        include_str!("../../seeded-tosses.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let [seed, heads, words, tosses] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let race = race_on(coin(heads), words);
        let mut session = Session::new(&race, seed.parse().unwrap());
        session.advance(after(3), u64::MAX);
        assert_eq!(race.die().spell(session.game().recent()), tosses);
    }
}

#[test]
fn a_session_settles_near_the_exact_chance() {
    let race = race_on(coin("3/5"), "HHH,HTH");
    let mut session = Session::new(&race, 1);
    session.advance(after(20_000), u64::MAX);
    let share = session.wins()[0] as f64 / 20_000.0;
    // Four standard deviations.
    assert!((share - to_float(&race.solve().chances[0])).abs() < 0.0142, "{share}");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_game_ends_at_the_first_word_on_the_tape(race in any_race(4, 4), seed: u64) {
        let mut session = Session::new(&race, seed);
        let mut tape = Vec::new();
        while session.game().winner().is_none() {
            tape.push(session.toss());
            let spelled = race.words().iter().position(|word| tape.ends_with(word.faces()));
            prop_assert_eq!(session.game().winner(), spelled);
        }
    }

    #[test]
    fn a_position_restores_a_session_however_it_is_sliced(race in any_race(3, 3), seed: u64, budget in 1..9u64) {
        let goal = Position { games: 5, tosses: 1 };
        let (mut whole, mut sliced) = (Session::new(&race, seed), Session::new(&race, seed));
        whole.advance(goal, u64::MAX);
        while !sliced.advance(goal, budget) {}
        prop_assert_eq!(whole, sliced);
    }
}
