use suckerbet::math::monty::{Choice, Door, Doors, Offers, OffersError};
use suckerbet::math::{Fraction, fraction};

use super::door;
use crate::support::{assert_about, exact};

fn offers(doors: usize, cars: usize, plan: &str) -> Result<Offers, OffersError> {
    Offers::new(doors, cars, Choice::read_list(plan)?)
}

fn mean(chances: impl Iterator<Item = Fraction>) -> Fraction {
    let chances: Vec<_> = chances.collect();
    chances.iter().sum::<Fraction>() * fraction(1, chances.len())
}

/// The chance of a car, over every goat that the host may show and every door switched to.
fn by_listing(closed: Doors, cars: Doors, held: Door, plan: &[Choice]) -> Fraction {
    let [choice, later @ ..] = plan else { return fraction(u8::from(cars.contains(held)), 1) };
    mean(closed.except(cars).except(held).iter().map(|goat| {
        let closed = closed.except(goat);
        let next = if *choice == Choice::Stay { held.into() } else { closed.except(held) };
        mean(next.iter().map(|door| by_listing(closed, cars, door, later)))
    }))
}

#[test]
fn published_plans() {
    for (doors, cars, plan, figures) in [
        (4, 1, "stay,stay", ["1/4", "3/4"]),
        (4, 1, "stay,switch", ["3/4", "3/4"]),
        (4, 1, "Switch, stay", ["3/8", "3/4"]),
        (4, 1, "switch,switch", ["5/8", "3/4"]),
        (7, 2, "switch", ["12/35", "12/35"]),
        (3, 1, "stay", ["1/3", "2/3"]),
    ] {
        let offers = offers(doors, cars, plan).unwrap();
        assert_eq!([offers.chance(), offers.best().chance()], figures.map(exact));
    }
}

#[test]
fn impossible_games_are_refused() {
    assert_eq!(offers(4, 2, "stay,switch"), Err(OffersError::OutOfGoats { most: 1 }));
    assert_eq!(offers(4, 3, "stay"), Err(OffersError::CarCount { most: 2 }));
    assert_eq!(offers(4, 0, "stay"), Err(OffersError::CarCount { most: 2 }));
    assert_eq!(offers(101, 1, "stay"), Err(OffersError::DoorCount));
    assert_eq!(offers(4, 1, ""), Err(OffersError::NoOffer));
    assert_eq!(offers(4, 1, "stay,run"), Err(OffersError::UnknownChoice("run".into())));
    assert!(offers(4, 1, "stay").unwrap().deal(door(5), 1, 0).is_err());
}

#[test]
fn every_small_plan_agrees_with_listing_and_none_beats_the_best() {
    for (doors, cars, length) in [(4, 1, 2), (5, 1, 3), (5, 2, 2), (6, 2, 3), (6, 3, 2)] {
        for number in 0..1 << length {
            let choice = |offer: usize| [Choice::Stay, Choice::Switch][number >> offer & 1];
            let offers = Offers::new(doors, cars, (0..length).map(choice).collect()).unwrap();
            let all = Doors::first(doors);
            let listed = |pick| by_listing(all, Doors::first(cars), pick, offers.choices());
            assert_eq!(offers.chance(), mean(all.iter().map(listed)));
            assert!(offers.chance() <= offers.best().chance());
        }
    }
}

#[test]
fn no_chance_is_lost_on_the_way() {
    for step in Offers::new(100, 3, vec![Choice::Switch; 96]).unwrap().transfers() {
        assert_eq!(&step.held + step.each_before * fraction(step.others + 1, 1), exact("3"));
        assert_eq!(&step.held + step.each_after * fraction(step.others, 1), exact("3"));
    }
}

#[test]
fn rounds_are_honest() {
    let offers = offers(6, 2, "switch,stay,switch").unwrap();
    let wins = |&index: &u64| {
        let round = offers.play(door(2), 4, index).unwrap();
        let opened: Doors = round.opened().iter().copied().collect();
        assert_eq!(opened.except(round.cars()).except(round.held()).len(), 3);
        assert_eq!(round.cars(), offers.deal(door(6), 4, index).unwrap().cars());
        round.won().unwrap()
    };
    assert_about((0..4000).filter(wins).count(), 4000, &offers.chance());
}
