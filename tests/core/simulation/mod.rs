mod agreement;
mod runs;
mod theory;

use suckerbet::math::penney::Race;
use suckerbet::math::simulation::Simulation;

fn unplayed(race: &Race, games: u64, seed: u64) -> Simulation {
    Simulation::new(race, &race.solve(), games, seed).unwrap()
}

fn played(race: &Race, games: u64, seed: u64) -> Simulation {
    let mut simulation = unplayed(race, games, seed);
    simulation.finish();
    simulation
}
