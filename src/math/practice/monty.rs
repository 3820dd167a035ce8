//! The questions on Monty Hall, with the mistakes that students make in each.

use num_traits::One;

use super::{Ask, Hint, Part};
use crate::math::monty::{Door, Doors, Game, Host, Mix, Prior};
use crate::math::{Fraction, fraction};

const POSSIBLE: &str = "the pools hold only moves that the host can make";

pub(super) fn is_even(prior: &Prior) -> bool {
    prior.chances().iter().all(|chance| *chance == prior.chances()[0])
}

/// The chances of the pick, and of the lowest other closed door.
pub(super) fn host(game: &Game, opened: Doors) -> Vec<Part> {
    let update_with = |host: Host| {
        let game = Game::new(host, game.prior().clone());
        game.and_then(|game| game.update(Door::FIRST, opened)).expect(POSSIBLE)
    };
    let update = update_with(game.host().clone());
    let classic = update_with(Host::Classic);
    let mirrored = update_with(match game.host() {
        Host::Biased(q) => Host::Biased(q.complement()),
        host => host.clone(),
    });
    let part = |door: Door| {
        let row = &update.cases()[door.index()].row;
        let mut part = Part::number(Ask::Car(door), &row.posterior)
            .trap(fraction(1, update.closed().len()), Hint::EvenDoors)
            .trap(classic.chance_behind(door), Hint::ClassicHost)
            .trap(mirrored.chance_behind(door), Hint::OtherDoor)
            .trap(row.prior.clone(), Hint::NothingLearned);
        if door != Door::FIRST {
            let all_others = Fraction::one() - update.chance_behind(Door::FIRST);
            part = part.trap(all_others, Hint::AllOtherDoors);
        }
        part.trap(row.joint.clone(), Hint::NotDivided)
    };
    update.closed().iter().take(2).map(part).collect()
}

/// The chance of the last host in the mix, and the chance that switching wins.
pub(super) fn unknown(mix: &Mix) -> Vec<Part> {
    let third_door = Doors::first(3).except(Doors::first(2));
    let update = mix.update(Door::FIRST, third_door).expect(POSSIBLE);
    let last = mix.hosts().len() - 1;
    let row = &update.hosts.rows[last];
    vec![
        Part::number(Ask::Host(mix.hosts()[last].name()), &row.posterior)
            .trap(row.prior.clone(), Hint::NothingLearned)
            .trap(row.joint.clone(), Hint::NotDivided),
        Part::number(Ask::Car(update.other), &update.switch)
            .trap(update.average.clone(), Hint::AveragedHosts)
            .trap(fraction(2, 3), Hint::ClassicHost)
            .trap(fraction(1, 2), Hint::EvenDoors)
            .trap(&update.switch * &update.hosts.evidence, Hint::NotDivided),
    ]
}
