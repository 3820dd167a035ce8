//! What a run promises, whoever plays its batches.

use suckerbet::jobs::{self, Job};
use suckerbet::math::simulation::{Batch, Simulation, SimulationError, Tally};

use super::{played, unplayed};
use crate::support::{coin, exact, fair_race, race_on};

#[test]
fn exactly_the_games_asked_for_are_played() {
    for games in [0, 1, 10, 129, 1234] {
        let simulation = played(&fair_race("HHT,THH"), games, 1);
        assert_eq!(simulation.total().games(), games);
        assert_eq!(simulation.history().last().map_or(0, |last| last.games), games);
    }
}

#[test]
fn batches_cover_the_largest_run_without_gap_or_overlap() {
    let simulation = unplayed(&fair_race("HHT,THH"), Simulation::MAX_GAMES, 1);
    let end = simulation
        .batches()
        .try_fold(0, |end, batch| (batch.games().start == end).then_some(batch.games().end));
    assert_eq!(end, Some(Simulation::MAX_GAMES));
}

/// Plays a batch as a worker does, from bytes to bytes.
fn through_bytes(batch: &Batch) -> Tally {
    let mut running = jobs::start(Batch::NAME, &postcard::to_allocvec(batch).unwrap()).unwrap();
    postcard::from_bytes(&std::iter::repeat_with(&mut running).flatten().next().unwrap()).unwrap()
}

#[test]
fn one_worker_and_several_give_identical_counts() {
    let race = race_on(coin("3/5"), "HHT,THH");
    let mut shared = unplayed(&race, 1_234_567, 5);
    let batches: Vec<_> = shared.batches().collect();
    let tallies: Vec<Tally> = std::thread::scope(|scope| {
        let play = |some| {
            scope.spawn(move || <[Batch]>::iter(some).map(through_bytes).collect::<Vec<_>>())
        };
        let workers: Vec<_> = batches.chunks(7).map(play).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    tallies.iter().for_each(|tally| shared.record(tally));

    assert_eq!(shared, played(&race, 1_234_567, 5));
    assert_eq!(shared.total().lengths.iter().sum::<u64>(), Simulation::MEASURED_GAMES);
}

#[test]
fn a_pause_changes_nothing() {
    let race = fair_race("HHT,THH");
    let mut paused = unplayed(&race, 500, 6);
    paused.batches().take(17).for_each(|batch| paused.record(&batch.run()));
    paused.finish();
    assert_eq!(paused, played(&race, 500, 6));
}

#[test]
fn a_longer_run_begins_as_a_shorter_one_does() {
    let race = fair_race("HHT,THH");
    assert!(played(&race, 1000, 7).history().starts_with(&played(&race, 100, 7).history()));
    assert_ne!(played(&race, 100, 7).history(), played(&race, 100, 8).history());
}

/// Links carry seeds, so these counts may never change.
#[test]
fn a_seed_keeps_its_counts() {
    let wins = |race| played(&race, 1_200_000, 1969).total().wins.clone();
    assert_eq!(
        [wins(fair_race("HHT,THH")), wins(race_on(coin("3/5"), "HT,TT"))],
        [[300_177, 899_823], [1_007_630, 192_370]]
    );
}

#[test]
fn runs_past_a_limit_are_refused() {
    let refusal = |words, games| {
        let race = fair_race(words);
        Simulation::new(&race, &race.solve(), games, 1).err()
    };
    assert_eq!(refusal("H,T", Simulation::MAX_GAMES + 1), Some(SimulationError::TooManyGames));
    assert_eq!(refusal("HTH", Simulation::MAX_GAMES), None);
    assert_eq!(
        refusal("HHH", Simulation::MAX_GAMES),
        Some(SimulationError::TooLong { tosses: exact("14000000000000") })
    );
}
