use super::{Bins, Tally};
use crate::math::Rng;
use crate::math::penney::{Automaton, Move, Race};

/// Plays one game after another, one toss at a time: the reference for the fast simulator.
///
/// It spends random bits differently, so the two agree in distribution and not count for count.
///
/// ```
/// use suckerbet::math::penney::{Die, Race};
/// use suckerbet::math::simulation::{Bins, play_plainly};
///
/// let race = Race::new(Die::fair_coin(), vec!["HT".parse()?, "TT".parse()?])?;
/// let tally = play_plainly(&race, 10_000, 7, Bins::around(&race.solve().length));
/// assert!((tally.share(0) - 0.75).abs() < 0.02);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play_plainly(race: &Race, games: u64, seed: u64, bins: Bins) -> Tally {
    let automaton = Automaton::new(race);
    let lottery = race.die().lottery();
    let mut rng = Rng::new(seed);
    let mut tally = Tally::new(race.words().len());
    for _ in 0..games {
        let mut state = 0;
        for length in 1.. {
            match automaton.moves(state)[lottery.draw(&mut rng)] {
                Move::To(next) => state = next,
                Move::Win(word) => {
                    tally.count_game(word, length, bins);
                    break;
                }
            }
        }
    }
    tally
}
