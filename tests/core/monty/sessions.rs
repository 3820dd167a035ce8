//! Seeded play, by hand and in bulk.

use proptest::prelude::*;
use suckerbet::math::fraction;
use suckerbet::math::monty::{Game, Host, Mix, MontyError, Move, Moves, Mystery, Session, Stage};

use super::{door, even_game};
use crate::support::seeded;

fn played(game: Game, seed: u64, moves: &str) -> Session {
    let mut session = Session::new(game, seed);
    session.follow(&moves.parse().unwrap()).unwrap();
    session
}

#[test]
fn the_car_is_placed_before_the_pick() {
    for seed in 0..50 {
        let car = |host, pick| even_game(host, 10).dealer(door(pick)).unwrap().deal(seed, 0).car;
        assert_eq!(car(Host::Classic, 1), car(Host::Devil, 7));
    }
}

#[test]
fn a_round_without_an_offer_ends_at_once() {
    for seed in 0..30 {
        match played(Game::three_doors(Host::Devil), seed, "2").stage() {
            Stage::Offer(round) => assert_eq!(round.car, door(2)),
            Stage::Over(round, last) => assert!(round.car != door(2) && last == door(2)),
            Stage::Closed => panic!("the pick was ignored"),
        }
    }
}

#[test]
fn an_open_door_cannot_be_chosen() {
    let game = Game::three_doors(Host::Classic);
    let Stage::Offer(round) = played(game.clone(), 1, "1").stage() else { panic!("no offer") };
    assert_eq!(played(game, 1, &format!("1,{}", round.opened)).stage(), Stage::Offer(round));
}

#[test]
fn a_switch_by_hand_is_scored_at_the_door_chosen() {
    let game = even_game(Host::Classic, 10).opening(1).unwrap();
    for seed in 0..20 {
        let car = game.dealer(door(1)).unwrap().deal(seed, 0).car;
        let score = played(game.clone(), seed, &format!("1,{car}")).score();
        assert_eq!((score.games, score.stay + score.switch), (1, 1));
    }
}

#[test]
fn a_long_trace_stays_small_and_ends_at_the_score() {
    let session = played(Game::three_doors(Host::Classic), 3, "x20000");
    assert!(session.trace().len() < 500);
    assert_eq!(session.trace().last(), Some(&session.score()));
}

#[test]
fn belief_settles_on_the_mystery_host() {
    let suspects = Mix::everyone(&"1".parse().unwrap());
    let mut met = Vec::new();
    for seed in 0..25 {
        let mystery = Mystery::new(&suspects, seed, &"x40".parse().unwrap()).unwrap();
        let place = suspects.hosts().iter().position(|host| host == mystery.host()).unwrap();
        assert!(mystery.belief()[place] > fraction(9, 10), "seed {seed}");
        met.push(place);
    }
    assert!((0..5).all(|place| met.contains(&place)));
    let too_long = Mystery::new(&suspects, 0, &"x101".parse().unwrap());
    assert_eq!(too_long, Err(MontyError::TooManyRounds));
}

fn any_move() -> impl Strategy<Value = Move> {
    let choose = (1..=4usize).prop_map(|number| Move::Choose(door(number)));
    prop_oneof![4 => choose, 1 => (0..5u64).prop_map(Move::Bulk), 2 => Just(Move::Clear)]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_link_restores_the_session(seed: u64, steps in prop::collection::vec(any_move(), 1..16)) {
        let game = even_game(Host::Ignorant, 4).opening(1).unwrap();
        let mut records = vec![Moves::default()];
        for step in steps {
            records.push(records[records.len() - 1].clone().then(step).unwrap());
        }
        // Forwards as in play, then backwards as with the browser's Back button.
        let mut session = Session::new(game.clone(), seed);
        for moves in records.iter().chain(records.iter().rev()) {
            session.follow(moves).unwrap();
            prop_assert_eq!(&session, &played(game.clone(), seed, &moves.to_string()));
        }
    }
}
