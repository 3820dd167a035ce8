use super::pools::pool;
use super::{Exercise, Kind, Level, Task};
use crate::input::Link;
use crate::math::Rng;

/// A set of exercises, in as many variants as there are students.
///
/// A seed gives the same exercises in every release. Each kind is dealt from a shuffled pool, so
/// no exercise comes twice in a variant, and two variants differ at every place until the pool
/// runs out. Pevzner's two exercises are the same for everyone, and come once at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    decks: Vec<Deck>,
    level: Level,
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Deck {
    kind: Kind,
    pool: Vec<Task>,
    /// How many of the pool each variant gets.
    dealt: usize,
}

/// Why a set could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AssignmentError {
    /// No kind of exercise was chosen.
    #[error("a set needs at least one kind of exercise")]
    NoKinds,
    /// This names neither a kind nor a chapter.
    #[error("{0:?} is not a kind of exercise")]
    UnknownKind(String),
    /// The level is not one of the three.
    #[error("a level is easy, medium or hard")]
    UnknownLevel,
    /// The count is 0, or above [`Assignment::MAX_EXERCISES`].
    #[error("a set has from 1 to {} exercises", Assignment::MAX_EXERCISES)]
    Count,
}

impl Assignment {
    /// The most exercises in a set. All the answers to so many still fit in a link.
    pub const MAX_EXERCISES: usize = 20;

    /// A set of `count` exercises, shared evenly among the kinds; fewer if the kinds run out.
    pub fn new(
        kinds: &[Kind],
        count: usize,
        level: Level,
        seed: u64,
    ) -> Result<Self, AssignmentError> {
        let kinds = Kind::ALL.into_iter().filter(|kind| kinds.contains(kind));
        let pools: Vec<_> = kinds.map(|kind| (kind, pool(kind, level))).collect();
        let sizes: Vec<_> = pools.iter().map(|(_, pool)| pool.len()).collect();
        let shared = pools.into_iter().zip(shares(&sizes, count, seed)?);
        let decks = shared.map(|((kind, pool), dealt)| Deck { kind, pool, dealt }).collect();
        Ok(Self { decks, level, seed })
    }

    /// How many exercises each variant has.
    pub fn count(&self) -> usize {
        self.decks.iter().map(|deck| deck.dealt).sum()
    }

    /// How hard they are.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The seed that chose them.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The exercises of one variant. Variants are counted from 1.
    pub fn exercises(&self, variant: u32) -> Vec<Exercise> {
        let mut exercises = Vec::new();
        for deck in &self.decks {
            let size = deck.pool.len();
            let student = variant.saturating_sub(1) as usize;
            // Once every exercise of the pool has been someone's, it is shuffled again.
            let stream = (deck.kind as u64) << 32 | (student / size) as u64;
            let order = shuffled(size, Rng::stream(self.seed, stream));
            for round in 0..deck.dealt {
                let place = (student % size + round * (size / deck.dealt)) % size;
                exercises.push(Exercise::new(deck.kind, deck.pool[order[place]].clone()));
            }
        }
        exercises
    }

    /// The link that opens this set. It spells out every key, so that it outlives the defaults.
    pub fn link(&self) -> Link {
        let kinds: Vec<_> = self.decks.iter().map(|deck| deck.kind.as_str()).collect();
        Link::to("practice")
            .with("kinds", kinds.join(","))
            .with("count", self.count())
            .with("level", self.level.as_str())
            .with("seed", self.seed)
    }
}

/// How many of `count` exercises come from each of the pools with these sizes.
pub(super) fn shares(
    sizes: &[usize],
    count: usize,
    seed: u64,
) -> Result<Vec<usize>, AssignmentError> {
    if sizes.is_empty() {
        return Err(AssignmentError::NoKinds);
    }
    if !(1..=Assignment::MAX_EXERCISES).contains(&count) {
        return Err(AssignmentError::Count);
    }
    let mut shares = vec![0; sizes.len()];
    // In a seeded order, so that a short set is not always the first few kinds.
    let turns = shuffled(sizes.len(), Rng::new(seed));
    let mut left = count;
    for &turn in turns.iter().cycle().take(count * turns.len()) {
        if left > 0 && shares[turn] < sizes[turn] {
            shares[turn] += 1;
            left -= 1;
        }
    }
    Ok(shares)
}

pub(super) fn shuffled(size: usize, mut rng: Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..size).collect();
    rng.shuffle(&mut order);
    order
}
