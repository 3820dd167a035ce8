//! The answers that the chapter teaches.

use suckerbet::math::monty::{Advice, Door, Doors, Game, Host, Minimax, Mix, Offer, Prior};
use suckerbet::math::{Probability, fraction};

use super::{biased, custom, door, even_game};
use crate::support::exact;

/// The chances of the closed doors after a pick of door 1, and the advice.
fn after(game: &Game, opened: &str) -> String {
    let update = game.update(Door::FIRST, opened.parse().unwrap()).unwrap();
    let chances = update.closed().iter().map(|door| format!("{} ", update.chance_behind(door)));
    format!("{}{}", chances.collect::<String>(), update.advice())
}

#[test]
fn the_same_open_door_means_different_things() {
    for (host, expected) in [
        (Host::Classic, "1/3 2/3 switch"),
        (Host::Ignorant, "1/2 1/2 either"),
        (Host::Devil, "1 0 stay"),
        (Host::Angel, "0 1 switch"),
        (custom("1/2,1/2,0;0,1/2,1/2;1/2,0,1/2"), "1/2 1/2 either"),
    ] {
        assert_eq!(after(&Game::three_doors(host), "3"), expected);
    }
}

#[test]
fn bias_moves_the_answer_but_not_the_chance_over_all_games() {
    for tenths in 0..=10 {
        let game = Game::three_doors(biased(&format!("{tenths}/10")));
        let update = game.update(Door::FIRST, door(3).into()).unwrap();
        assert_eq!(update.chance_behind(door(2)), fraction(10, 10 + tenths));
        assert_eq!(game.chances(Door::FIRST).unwrap().switch, exact("2/3"));
    }
    assert_eq!(after(&Game::three_doors(biased("3/4")), "2"), "1/5 4/5 switch");
}

#[test]
fn with_an_unequal_prior_the_open_door_decides_the_advice() {
    let game = Game::new(Host::Classic, Prior::read("1/2,3/10,1/5", 3).unwrap()).unwrap();
    assert_eq!(after(&game, "3"), "5/11 6/11 switch");
    assert_eq!(after(&game, "2"), "5/9 4/9 stay");
}

#[test]
fn a_door_below_one_half_can_still_be_worth_switching_to() {
    assert_eq!(after(&even_game(Host::Classic, 4), "4"), "1/4 3/8 3/8 switch");
}

#[test]
fn a_hundred_doors_come_down_to_three_cases() {
    let game = even_game(Host::Classic, 100);
    assert_eq!(after(&game, "2-57,59-100"), "1/100 99/100 switch");
    let cases = game.update(Door::FIRST, "2-51".parse().unwrap()).unwrap().joined_cases();
    let cases: Vec<_> =
        cases.iter().map(|case| format!("{} {}", case.doors, case.row.posterior)).collect();
    assert_eq!(cases, ["1 1/100", "2-51 0", "52-100 99/100"]);
}

#[test]
fn silence_is_evidence_too() {
    let update = Game::three_doors(Host::Devil).update(Door::FIRST, Doors::NONE).unwrap();
    assert_eq!(update.chance_behind(Door::FIRST), exact("0"));
    assert_eq!(update.evidence(), &exact("2/3"));
}

#[test]
fn switching_over_all_games_depends_on_the_host() {
    for (host, switch) in
        [(Host::Classic, "2/3"), (Host::Ignorant, "1/3"), (Host::Devil, "0"), (Host::Angel, "1")]
    {
        let chances = Game::three_doors(host).chances(Door::FIRST).unwrap();
        assert_eq!((chances.stay, chances.switch), (exact("1/3"), exact(switch)));
    }
}

#[test]
fn averaging_the_hosts_answers_gives_the_wrong_advice() {
    for (hosts, first_host, average, switch) in [
        ("classic:3/5,devil:2/5", "9/11", "2/5", "6/11"),
        ("devil:3/5,angel:2/5", "3/7", "2/5", "4/7"),
    ] {
        let mix = Mix::read(hosts, &Probability::half()).unwrap();
        let update = mix.update(Door::FIRST, door(3).into()).unwrap();
        assert_eq!(update.hosts.rows[0].posterior, exact(first_host));
        assert_eq!((&update.average, &update.switch), (&exact(average), &exact(switch)));
        assert_eq!((update.tempting_advice(), update.advice()), (Advice::Stay, Advice::Switch));
    }
}

#[test]
fn the_safe_strategy_depends_on_whether_the_offer_is_owed() {
    let (optional, always) = (Minimax::new(Offer::Optional), Minimax::new(Offer::Always));
    for tenths in 0..=10 {
        let switch = fraction(tenths, 10).try_into().unwrap();
        assert_eq!(optional.guarantee(&switch), fraction(10 - tenths, 30));
        assert_eq!(always.guarantee(&switch), fraction(10 + tenths, 30));
    }
    assert_eq!(optional.worst(&Probability::half()), [&Host::Devil]);
    assert!(always.favours_switching() && !optional.favours_switching());
}
