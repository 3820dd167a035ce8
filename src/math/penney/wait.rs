//! The wait until the first of some words appears.

use num_bigint::BigInt;
use num_traits::One;
use serde::{Deserialize, Serialize};

use super::race::eliminate;
use super::{Automaton, Board, Die, Equation, Race, RaceError, WaitWithin, Word};
use crate::math::arithmetic::reduced;
use crate::math::job::Job;
use crate::math::linear::Scaled;
use crate::math::{Fraction, to_float};

impl Race {
    /// The race that ends when any of these words appears. A word that repeats or contains
    /// another cannot end it sooner, and is left out.
    pub fn until_any(die: Die, words: &[Word]) -> Result<Self, RaceError> {
        if words.len() > Self::MAX_WORDS {
            return Err(RaceError::WordCount);
        }
        let matters = |&(index, word): &(usize, &Word)| {
            !words[..index].contains(word)
                && words.iter().all(|other| other == word || !word.contains(other))
        };
        let kept = words.iter().enumerate().filter(matters);
        Self::new(die, kept.map(|(_, word)| word.clone()).collect())
    }
}

/// Finds the mean and the variance of the number of tosses in a race.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::fraction;
/// use suckerbet::math::penney::{Die, Race, Wait};
///
/// let wait = Wait(Race::until_any(Die::fair_coin(), &["HH".parse()?])?).run();
/// assert_eq!((wait.mean, wait.variance), (fraction(6, 1), fraction(22, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait(pub Race);

/// How long a wait is, and how much it varies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WaitMoments {
    /// The mean number of tosses.
    pub mean: Fraction,
    /// Its variance.
    pub variance: Fraction,
}

impl WaitMoments {
    /// How many tosses a chart needs to show nearly every wait, or as many as it may have.
    pub fn horizon(&self) -> usize {
        let far = to_float(&self.mean) + 3.0 * to_float(&self.variance).sqrt();
        (far.ceil() as usize).min(WaitWithin::MAX_TOSSES)
    }
}

impl Job for Wait {
    const NAME: &'static str = "penney/wait";
    type Output = WaitMoments;
    type State = ();

    /// Weigh each overlap of length k by z⁻ᵏ in the gamblers' equations, and let S(z) be the sum
    /// of their unknowns. Then 1/(1 − z + S) is the sum of P(wait > n)·zⁿ. At z = 1 it gives the
    /// mean 1/S, and its derivative gives the variance (1 − 2S′ + S)/S².
    fn advance(&self, (): &mut ()) -> Option<WaitMoments> {
        let race = &self.0;
        let mut rows = race.equations();
        let Scaled { numerators, denominator } = eliminate(rows.clone());

        // The derivatives solve the same equations with other right-hand sides.
        for (row, word) in rows.iter_mut().zip(race.words()) {
            let slopes = race.equation(word, |length| length);
            row[numerators.len()] = slopes.iter().zip(&numerators).map(|(a, b)| a * b).sum();
        }
        let slope: BigInt = eliminate(rows).numerators.iter().sum();
        let sum: BigInt = numerators.iter().sum();
        let spread = &denominator * (&denominator + &sum) - slope * 2u8;
        Some(WaitMoments {
            mean: reduced(&denominator, &sum),
            variance: reduced(&spread, &(&sum * &sum)),
        })
    }
}

/// Solves the first-step equations for the mean wait, as a person would on a board.
///
/// Each unknown on the [`Board`] is the mean wait from a state of the [`Automaton`]: one toss,
/// and then the wait from wherever it leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolveWaits(Race);

/// A race has more states than [`SolveWaits::MAX_STATES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board holds {} equations", SolveWaits::MAX_STATES)]
#[non_exhaustive]
pub struct TooManyStates;

impl SolveWaits {
    /// The most equations on a board: enough for any one word.
    pub const MAX_STATES: usize = Word::MAX_LETTERS;

    /// Checks that the race fits on a board.
    pub fn new(race: Race) -> Result<Self, TooManyStates> {
        let fits = Automaton::new(&race).states().len() <= Self::MAX_STATES;
        fits.then_some(Self(race)).ok_or(TooManyStates)
    }
}

impl Job for SolveWaits {
    const NAME: &'static str = "penney/waits";
    type Output = Board;
    type State = Board;

    fn advance(&self, board: &mut Board) -> Option<Board> {
        if board.equations.is_empty() {
            let automaton = Automaton::new(&self.0);
            let equation = |state| Equation {
                constant: Fraction::one(),
                ..Equation::of_state(&automaton, state, self.0.die())
            };
            board.equations = (0..automaton.states().len()).map(equation).collect();
        }
        board.advance()
    }
}
