use std::ops::RangeInclusive;

use num_bigint::BigInt;
use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use super::{Automaton, Move, Race};
use crate::math::Fraction;
use crate::math::arithmetic::{over_one_denominator, reduced, sum};
use crate::math::job::Job;

/// Adds up the chances of each word's series, the runs of tosses on which it wins, toss by toss.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::fraction;
/// use suckerbet::math::penney::{Die, Race, SumSeries};
///
/// let race = Race::new(Die::fair_coin(), vec!["TT".parse()?, "HT".parse()?])?;
/// let sums = SumSeries { race, within: 5 }.run();
/// assert_eq!(sums[5].won, [fraction(1, 4), fraction(11, 16)]);
/// assert_eq!(sums[5].undecided, fraction(1, 16));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SumSeries {
    /// The words and the die.
    pub race: Race,
    /// The length of the longest series counted.
    pub within: usize,
}

impl SumSeries {
    /// The values of `within` that the page offers.
    pub const WITHIN: RangeInclusive<usize> = 0..=200;
}

/// How a race stands after some number of tosses. A word's chance of winning in the end is at
/// least what it has won, and at most that plus the undecided part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartialSums {
    /// Each word's chance of winning on this very toss.
    pub gained: Vec<Fraction>,
    /// Each word's chance of having won by now.
    pub won: Vec<Fraction>,
    /// The chance that the game goes on.
    pub undecided: Fraction,
}

impl PartialSums {
    /// The most that a word's chance can come to: what it has won, and all that is undecided.
    pub fn at_most(&self, word: usize) -> Fraction {
        sum(&self.won[word], &self.undecided)
    }
}

impl Job for SumSeries {
    const NAME: &'static str = "penney/series";
    /// The sums after 0, 1, … and `within` tosses.
    type Output = Vec<PartialSums>;
    type State = (Option<Flow>, Vec<PartialSums>);

    fn advance(&self, (flow, sums): &mut Self::State) -> Option<Self::Output> {
        let flow = flow.get_or_insert_with(|| Flow::new(&self.race));
        sums.push(flow.sums());
        flow.toss();
        (sums.len() > self.within).then(|| std::mem::take(sums))
    }
}

/// The chance of being in each state, in whole numbers over one denominator.
pub struct Flow {
    automaton: Automaton,
    /// The faces' chances over their common denominator, `sides`.
    shares: Vec<BigInt>,
    sides: BigInt,
    pub(super) denominator: BigInt,
    pub(super) states: Vec<BigInt>,
    pub(super) gained: Vec<BigInt>,
    pub(super) won: Vec<BigInt>,
}

impl Flow {
    pub(super) fn new(race: &Race) -> Self {
        let automaton = Automaton::new(race);
        let (shares, sides) = over_one_denominator(race.die().chances());
        let mut states = vec![BigInt::zero(); automaton.states().len()];
        states[0] = BigInt::one();
        let won = vec![BigInt::zero(); race.words().len()];
        Self { automaton, shares, sides, denominator: 1.into(), states, gained: won.clone(), won }
    }

    pub(super) fn toss(&mut self) {
        let mut states = vec![BigInt::zero(); self.states.len()];
        self.gained.fill(BigInt::zero());
        for (state, weight) in self.states.iter().enumerate() {
            for (&next, share) in self.automaton.moves(state).iter().zip(&self.shares) {
                match next {
                    Move::To(next) => states[next] += weight * share,
                    Move::Win(word) => self.gained[word] += weight * share,
                }
            }
        }
        for (won, gained) in self.won.iter_mut().zip(&self.gained) {
            *won = &*won * &self.sides + gained;
        }
        self.states = states;
        self.denominator *= &self.sides;
    }

    pub(super) fn sums(&self) -> PartialSums {
        let chance = |weight: &BigInt| reduced(weight, &self.denominator);
        PartialSums {
            gained: self.gained.iter().map(chance).collect(),
            won: self.won.iter().map(chance).collect(),
            undecided: chance(&self.states.iter().sum()),
        }
    }
}
