//! Games whose outcome is known. Safari 16.4 is reported to compute SIMD wrongly, so the page trusts
//! a module that uses it only once it has played these right.

use suckerbet::math::penney::{Coin, HEADS, Race, TAILS, Word};
use suckerbet::math::simulation::{Batch, Simulation, Tally};

const SEED: u64 = 1969;

pub struct KnownAnswer {
    pub batch: Batch,
    wins: [u64; 2],
    tosses: u64,
}

impl KnownAnswer {
    /// One for each of the simulator's kernels: the second takes over after the measured games.
    pub fn all() -> [Self; 2] {
        let bent = "3/5".parse().expect("a chance of heads");
        let late = Simulation::MEASURED_GAMES + 1000;
        [
            Self { batch: last_batch(Coin::fair(), 10_000), wins: [130, 370], tosses: 3187 },
            Self { batch: last_batch(bent, late), wins: [353, 647], tosses: 5314 },
        ]
    }

    pub fn agrees_with(&self, tally: &Tally) -> bool {
        tally.wins == self.wins && tally.tosses == self.tosses
    }
}

fn last_batch(coin: Coin, games: u64) -> Batch {
    let words = [vec![HEADS, HEADS, TAILS], vec![TAILS, HEADS, HEADS]];
    let words = words.map(|faces| Word::try_from(faces).expect("three letters make a word"));
    let race = Race::new(coin.into(), words.into()).expect("neither word holds the other");
    let simulation = Simulation::new(&race, &race.solve(), games, SEED).expect("a short run");
    simulation.batches().last().expect("there are games to play")
}

#[cfg(test)]
mod tests {
    use suckerbet::jobs::Job;

    use super::*;

    #[test]
    fn the_native_core_gives_the_known_answers() {
        for known in KnownAnswer::all() {
            let mut tally = known.batch.run();
            assert!(known.agrees_with(&tally), "{tally:?}");
            tally.tosses += 1;
            assert!(!known.agrees_with(&tally));
        }
    }
}
