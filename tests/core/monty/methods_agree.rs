//! The exact answers against plain enumeration and against seeded play.

use num_traits::{One, Zero};
use proptest::collection::vec;
use proptest::prelude::*;
use suckerbet::math::monty::{Door, Doors, Game, Host, Minimax, Mix, Offer, Outcome, Prior, Sieve};
use suckerbet::math::{Fraction, Probability, fraction, to_float};

use super::{biased, custom, door};
use crate::support::seeded;

/// One way that a game can go.
struct World {
    car: Door,
    opened: Doors,
    chance: Fraction,
}

/// Lists every set of doors that the host may open, from the rules as they are told in words.
fn moves_by_rule(game: &Game, car: Door, pick: Door) -> Vec<(Doors, Fraction)> {
    let others: Vec<Door> = game.doors().except(pick).iter().collect();
    let evenly = |may_show_car: bool| {
        let subset = |bits: u32| (0..others.len()).filter(move |place| bits >> place & 1 == 1);
        let sets: Vec<Doors> = (0..1 << others.len())
            .map(|bits| subset(bits).map(|place| others[place]).collect::<Doors>())
            .filter(|set| set.len() == game.opens() && (may_show_car || !set.contains(car)))
            .collect();
        sets.iter().map(|&set| (set, fraction(1, sets.len()))).collect()
    };
    match game.host() {
        Host::Ignorant => evenly(true),
        Host::Devil if car != pick => vec![(Doors::NONE, Fraction::one())],
        Host::Angel if car == pick => vec![(Doors::NONE, Fraction::one())],
        Host::Biased(q) if car == pick => {
            vec![(others[0].into(), q.complement().into()), (others[1].into(), q.value().clone())]
        }
        Host::Custom(table) => {
            let table = table.to_string();
            let row = table.split(';').nth(car.index()).unwrap().split(',');
            let moves = [others[0].into(), others[1].into(), Doors::NONE];
            moves.into_iter().zip(row.map(|chance| chance.parse().unwrap())).collect()
        }
        _ => evenly(false),
    }
}

fn worlds(game: &Game, pick: Door) -> Vec<World> {
    let cars = game.doors().iter().zip(game.prior().chances());
    cars.flat_map(|(car, prior)| {
        let moves = moves_by_rule(game, car, pick).into_iter();
        moves.map(move |(opened, chance)| World { car, opened, chance: prior * chance })
    })
    .collect()
}

/// The chance of the worlds in which these doors opened on goats, with the car among `cars`.
fn weight(worlds: &[World], opened: Doors, cars: Doors) -> Fraction {
    let matches =
        |world: &&World| world.opened == opened && cars.except(opened).contains(world.car);
    worlds.iter().filter(matches).map(|world| &world.chance).sum()
}

fn any_chances(count: usize) -> impl Strategy<Value = String> {
    vec(0..5u32, count).prop_filter("all zero", |weights| weights.iter().any(|&w| w > 0)).prop_map(
        |weights| {
            let total: u32 = weights.iter().sum();
            weights.iter().map(|w| format!("{w}/{total}")).collect::<Vec<_>>().join(",")
        },
    )
}

fn any_custom_host() -> impl Strategy<Value = Host> {
    vec(any_chances(3), 3).prop_map(|rows| custom(&rows.join(";")))
}

fn any_host() -> impl Strategy<Value = Host> {
    let plain = prop::sample::select(vec![Host::Classic, Host::Ignorant, Host::Devil, Host::Angel]);
    let biased = (0..=8).prop_map(|eighths| biased(&format!("{eighths}/8")));
    prop_oneof![3 => plain, 1 => biased, 2 => any_custom_host()]
}

fn any_game_and_pick() -> impl Strategy<Value = (Game, Door)> {
    (any_host(), 3..=6usize).prop_flat_map(|(host, doors)| {
        let doors = if host.name().needs_three_doors() { 3 } else { doors };
        (any_chances(doors), 1..=doors - 2, 1..=doors).prop_map(move |(prior, opens, pick)| {
            let game = Game::new(host.clone(), Prior::read(&prior, doors).unwrap()).unwrap();
            (game.opening(opens).unwrap(), door(pick))
        })
    })
}

/// Whether a count is within five standard deviations of its mean.
fn is_plausible(count: usize, games: usize, chance: &Fraction) -> bool {
    let (p, games) = (to_float(chance), games as f64);
    (count as f64 - games * p).abs() <= 5.0 * (games * p * (1.0 - p)).sqrt()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn updates_agree_with_enumeration((game, pick) in any_game_and_pick()) {
        let worlds = worlds(&game, pick);
        for opened in worlds.iter().map(|world| world.opened).chain([Doors::NONE]).take(12) {
            let evidence = weight(&worlds, opened, game.doors());
            let Ok(update) = game.update(pick, opened) else {
                prop_assert!(evidence.is_zero());
                continue;
            };
            prop_assert_eq!(update.evidence(), &evidence);
            for case in update.cases().iter().chain(&update.joined_cases()) {
                let joint = weight(&worlds, opened, case.doors);
                prop_assert_eq!(&case.row.prior * &case.row.likelihood, joint.clone());
                prop_assert_eq!(&case.row.posterior, &(joint / &evidence));
            }
        }
    }

    #[test]
    fn strategies_agree_with_enumeration((game, pick) in any_game_and_pick()) {
        let wins = worlds(&game, pick).into_iter().map(|World { car, opened, chance }| {
            let others = game.doors().except(opened).except(pick);
            let choices = if opened.is_empty() { pick.into() } else { others };
            chance * fraction(u8::from(choices.contains(car)), choices.len())
        });
        prop_assert_eq!(game.chances(pick).unwrap().switch, wins.sum::<Fraction>());
    }

    #[test]
    fn exact_answers_agree_with_seeded_play((game, pick) in any_game_and_pick(), seed: u64) {
        let dealer = game.dealer(pick).unwrap();
        let rounds: Vec<_> = (0..3000).map(|index| dealer.deal(seed, index)).collect();
        let chances = game.chances(pick).unwrap();
        let stays = rounds.iter().filter(|round| round.pick == round.car).count();
        let switches = rounds.iter().filter(|round| round.switched == round.car).count();
        prop_assert!(is_plausible(stays, rounds.len(), &chances.stay));
        prop_assert!(is_plausible(switches, rounds.len(), &chances.switch));

        let Some(seen) = rounds.iter().find(|round| !round.shows_car()) else { return Ok(()) };
        let update = game.update(pick, seen.opened).unwrap();
        let sieve = Sieve::new(&update, seed, 1000);
        for case in update.cases() {
            prop_assert!(is_plausible(sieve.kept_behind(case.doors), sieve.kept(), &case.row.posterior));
            let here = rounds.iter().filter(|round| case.doors.contains(round.car));
            let outcomes: Vec<Outcome> = here.map(|round| update.outcome_of(round)).collect();
            for (outcome, chance) in &case.outcomes {
                let count = outcomes.iter().filter(|&dealt| dealt == outcome).count();
                prop_assert!(is_plausible(count, outcomes.len(), chance));
            }
        }
    }

    #[test]
    fn a_mix_agrees_with_enumerating_pairs_of_host_and_car(
        hosts in vec(any_host(), 3), chances in any_chances(3), pick in 1..=3usize, turn in 0..2usize,
    ) {
        let chances: Vec<Probability> = chances.split(',').map(|p| p.parse().unwrap()).collect();
        let Ok(mix) = Mix::new(hosts.into_iter().zip(chances).collect()) else { return Ok(()) };
        let (pick, opened) = (door(pick), Doors::from(door((pick + turn) % 3 + 1)));
        let weights = |cars: Doors| -> Vec<Fraction> {
            let games = mix.hosts().iter().cloned().map(Game::three_doors);
            let pairs = games.zip(mix.chances());
            pairs.map(|(game, chance)| chance * weight(&worlds(&game, pick), opened, cars)).collect()
        };
        let by_host = weights(Doors::first(3));
        let evidence: Fraction = by_host.iter().sum();
        let Ok(update) = mix.update(pick, opened) else {
            prop_assert!(evidence.is_zero());
            return Ok(());
        };
        prop_assert_eq!(update.stay(), weights(pick.into()).iter().sum::<Fraction>() / &evidence);
        for (row, weight) in update.hosts.rows.iter().zip(by_host) {
            prop_assert_eq!(&row.posterior, &(weight / &evidence));
        }
    }

    #[test]
    fn no_host_breaks_the_guarantee(host in any_custom_host(), q in 0..=8, tenths in 0..=10) {
        let switch: Probability = fraction(tenths, 10).try_into().unwrap();
        let against = |host| Game::three_doors(host).chances(Door::FIRST).unwrap().switching(&switch);
        prop_assert!(against(host) >= Minimax::new(Offer::Optional).guarantee(&switch));
        let bound_to_offer = biased(&format!("{q}/8"));
        prop_assert_eq!(against(bound_to_offer), Minimax::new(Offer::Always).guarantee(&switch));
    }
}
