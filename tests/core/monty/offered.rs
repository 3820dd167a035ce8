//! Chances given an offer, and the views of an update that the page draws.

use suckerbet::math::monty::{Game, Host, Move, Prior, Score, Session, Table};
use suckerbet::math::{Fraction, fraction, to_float};

use super::{door, even_game};

#[test]
fn setting_spoiled_games_aside_gives_the_published_chances() {
    let cases = [
        (Host::Classic, ["1", "1/3", "2/3"]),
        (Host::Ignorant, ["2/3", "1/2", "1/2"]),
        (Host::Devil, ["1/3", "1", "0"]),
        (Host::Angel, ["2/3", "0", "1"]),
    ];
    for (host, expected) in cases {
        let offered = Game::three_doors(host).offered(door(1)).unwrap().unwrap();
        let found = [offered.share, offered.chances.stay, offered.chances.switch];
        assert_eq!(found.map(|chance| chance.to_string()), expected);
    }
    let silent = Host::Custom("0,0,1;0,0,1;0,0,1".parse().unwrap());
    assert_eq!(Game::three_doors(silent).offered(door(1)), Ok(None));
}

#[test]
fn play_agrees_with_the_chances_given_an_offer() {
    for host in [Host::Classic, Host::Ignorant, Host::Devil, Host::Angel] {
        let game = even_game(host, 6).opening(2).unwrap();
        let exact = game.offered(door(1)).unwrap().unwrap().chances;
        let mut session = Session::new(game, 5);
        session.play(Move::Bulk(Session::KEPT_ROUNDS)).unwrap();
        assert_eq!(Score::of(session.first_rounds()), session.score());
        session.play(Move::Bulk(20_000)).unwrap();
        let Score { games, stay, switch } = session.offered_score();
        for (wins, chance) in [(stay, exact.stay), (switch, exact.switch)] {
            assert!(to_float(&(fraction(wins, games) - chance)).abs() < 0.02);
        }
    }
}

#[test]
fn a_table_that_follows_the_pick_gives_the_same_chances() {
    let table: Table = "1/4,3/4,0;0,1/2,1/2;1/3,0,2/3".parse().unwrap();
    let offered = |pick| {
        let host = Host::Custom(table.following(door(1), door(pick)));
        Game::three_doors(host).offered(door(pick)).unwrap()
    };
    assert_eq!(offered(2), offered(1));
    assert_eq!(offered(3), offered(1));
}

#[test]
fn the_leading_cases_share_out_every_door() {
    let prior = Prior::read("1/21,2/21,3/21,4/21,5/21,6/21", 6).unwrap();
    let game = Game::new(Host::Classic, prior).unwrap();
    let update = game.update(door(2), "3,6".parse().unwrap()).unwrap();
    let cases = update.leading_cases();
    let doors = Vec::from_iter(cases.iter().map(|case| case.doors.to_string()));
    assert_eq!(doors, ["2", "5", "1,4", "3,6"]);
    for case in cases {
        let by_door: Fraction = case.doors.iter().map(|door| update.chance_behind(door)).sum();
        assert_eq!(case.row.prior * case.row.likelihood / update.evidence(), by_door);
    }
}
