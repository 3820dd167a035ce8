use serde::{Deserialize, Serialize};

use super::Bins;
use crate::math::job::Job;
use crate::math::penney::{Automaton, Move, Race, Solution};
use crate::math::to_float;

/// A state remembers at most 31 tosses, so long before this many, each further toss ends a game
/// that is still going with the same chance, to the last digit of a float.
const SETTLED: u64 = 2048;

const TOSSES_PER_SLICE: u64 = 128;

/// The job of working out what a simulation of a race should show.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{Die, Race};
/// use suckerbet::math::simulation::Forecast;
///
/// let race = Race::new(Die::fair_coin(), vec!["HT".parse()?, "TT".parse()?])?;
/// assert_eq!(Forecast(race).run().lengths[..3], [0.0, 0.5, 0.25]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast(pub Race);

/// What theory says of a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Theory {
    /// The exact chances and mean length.
    pub solution: Solution,
    /// The bins in which a simulation of this race counts lengths.
    pub bins: Bins,
    /// The chance that a game's length falls in each bin.
    pub lengths: [f64; Bins::COUNT],
}

/// The chance of each state of the automaton, followed toss by toss.
pub struct Flow {
    automaton: Automaton,
    faces: Vec<f64>,
    states: Vec<f64>,
    tosses: u64,
    theory: Theory,
}

impl Job for Forecast {
    const NAME: &'static str = "simulation/forecast";
    type Output = Theory;
    type State = Option<Flow>;

    fn advance(&self, state: &mut Option<Flow>) -> Option<Theory> {
        let flow = state.get_or_insert_with(|| Flow::new(&self.0));
        for _ in 0..TOSSES_PER_SLICE {
            let ended = flow.toss();
            if flow.tosses == SETTLED || flow.theory.bins.index(flow.tosses) == Bins::COUNT - 1 {
                flow.extend(ended);
                return state.take().map(|flow| flow.theory);
            }
        }
        None
    }
}

impl Flow {
    fn new(race: &Race) -> Self {
        let automaton = Automaton::new(race);
        let solution = race.solve();
        let mut states = vec![0.0; automaton.states().len()];
        states[0] = 1.0;
        let theory =
            Theory { bins: Bins::around(&solution.length), solution, lengths: [0.0; Bins::COUNT] };
        let faces = race.die().chances().iter().map(to_float).collect();
        Self { automaton, faces, states, tosses: 0, theory }
    }

    /// Returns the chance that this toss ends the game.
    fn toss(&mut self) -> f64 {
        let mut next = vec![0.0; self.states.len()];
        let mut ended = 0.0;
        for (state, here) in self.states.iter().enumerate() {
            for (step, face) in self.automaton.moves(state).iter().zip(&self.faces) {
                match *step {
                    Move::To(there) => next[there] += here * face,
                    Move::Win(_) => ended += here * face,
                }
            }
        }
        self.states = next;
        self.tosses += 1;
        self.theory.lengths[self.theory.bins.index(self.tosses)] += ended;
        ended
    }

    /// Spreads the games still going over the later bins, ending them at the latest toss's rate.
    fn extend(&mut self, just_ended: f64) {
        let going: f64 = self.states.iter().sum();
        let rate = if going > 0.0 { just_ended / (just_ended + going) } else { 0.0 };
        let outlasting = |length: u64| {
            going * (length.saturating_sub(self.tosses) as f64 * (-rate).ln_1p()).exp()
        };
        for (bin, chance) in self.theory.lengths.iter_mut().enumerate() {
            let lengths = self.theory.bins.lengths(bin);
            let longer = if bin + 1 < Bins::COUNT { outlasting(*lengths.end()) } else { 0.0 };
            *chance += outlasting(lengths.start() - 1) - longer;
        }
    }
}
