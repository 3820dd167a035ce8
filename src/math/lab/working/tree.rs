//! A few draws, as a tree.

use num_traits::{One, ToPrimitive};
use serde::{Deserialize, Serialize};

use super::{Choice, Outline, Target};
use crate::math::Fraction;
use crate::math::arithmetic::product;
use crate::math::lab::Outcome;

/// The most branches from the root to a leaf.
const MAX_DEPTH: usize = 4;

/// One branch of a tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Twig {
    /// The index of the branch that it grows from; `None` at the root.
    pub parent: Option<usize>,
    /// How many branches lie between it and the root.
    pub depth: usize,
    /// What comes up on it: any of these.
    pub on: Vec<Choice>,
    /// The chance of that, once its parent is reached.
    pub chance: Fraction,
    /// The product of the chances from the root to here.
    pub reach: Fraction,
    /// At a leaf, what the game comes to.
    pub outcome: Option<Outcome>,
}

struct Grower<'a> {
    outline: &'a Outline<'a>,
    twigs: Vec<Twig>,
    leaves_left: usize,
    forks: usize,
}

/// The tree, if it has at most so many leaves, and so many branches from any point.
pub fn grow(outline: &Outline, leaves: usize, forks: usize) -> Option<Vec<Twig>> {
    let mut grower = Grower { outline, twigs: Vec::new(), leaves_left: leaves, forks };
    if outline.priors.len() == 1 {
        grower.fork(None, 0, 0)?;
    } else {
        for (source, prior) in outline.priors.iter().enumerate() {
            let to = outline.certain[source].map_or(Target::State(source), Target::End);
            grower.branch(None, vec![Choice::Source(source)], prior.clone(), to, 0)?;
        }
    }
    Some(grower.twigs)
}

impl Grower<'_> {
    fn fork(&mut self, parent: Option<usize>, state: usize, gained: i64) -> Option<()> {
        let arrows = self.outline.arrows(state, true, |_| false);
        (arrows.len() <= self.forks).then_some(())?;
        arrows.into_iter().try_for_each(|arrow| {
            let gained = gained + arrow.gain.to_integer().to_i64()?;
            self.branch(parent, arrow.on, arrow.chance, arrow.to, gained)
        })
    }

    fn branch(
        &mut self,
        parent: Option<usize>,
        on: Vec<Choice>,
        chance: Fraction,
        to: Target,
        gained: i64,
    ) -> Option<()> {
        let above = parent.map(|parent| &self.twigs[parent]);
        let depth = above.map_or(0, |twig| twig.depth + 1);
        (depth < MAX_DEPTH).then_some(())?;
        let reach = product(above.map_or(&Fraction::one(), |twig| &twig.reach), &chance);
        let index = self.twigs.len();
        self.twigs.push(Twig { parent, depth, on, chance, reach, outcome: None });
        match to {
            Target::State(state) => self.fork(Some(index), state, gained),
            Target::End(outcome) => {
                self.twigs[index].outcome = Some(outcome.plus(gained));
                self.leaves_left = self.leaves_left.checked_sub(1)?;
                Some(())
            }
        }
    }
}

impl Outcome {
    /// The outcome of a game that gained so much on the way.
    pub(super) fn plus(self, gained: i64) -> Self {
        match self {
            Self::Value(value) => Self::Value(value + gained),
            other => other,
        }
    }
}
