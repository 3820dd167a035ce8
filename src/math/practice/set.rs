//! The set of exercises that a link names, in any edition.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::assignment::shares;
use super::dealer::{Deck, deal};
use super::saving::checksum;
use super::{Assignment, AssignmentError, Edition, Kind, Level, Paper, Problem, Topic};
use crate::input::{Link, NumberError, is_space, read_count};

/// A set of exercises, in as many variants as there are students. It is cheap to clone.
///
/// Its link gives the same exercises in every release.
#[derive(Clone)]
pub struct Set {
    edition: Edition,
    topics: Vec<&'static dyn Topic>,
    count: usize,
    level: Level,
    seed: u64,
    stock: Arc<Stock>,
}

enum Stock {
    FirstEdition(Assignment),
    Decks(Vec<Deck>),
}

/// Why a link names no set, or no variant of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// The kinds or the level are bad.
    #[error(transparent)]
    Assignment(#[from] AssignmentError),
    /// The edition is not one that this version knows.
    #[error("the latest edition is {}", Edition::LATEST)]
    UnknownEdition,
    /// This key does not hold a number within its limits.
    #[error("{0}: {1}")]
    Number(&'static str, NumberError),
}

impl Set {
    /// The keys that [`read`](Self::read) looks at.
    pub const KEYS: [&str; 5] = ["edition", "kinds", "count", "level", "seed"];

    /// The last variant that a student can have.
    pub const MAX_VARIANT: u32 = 999;

    /// The variant to show in class, which is no student's.
    pub const CLASS_VARIANT: u32 = Self::MAX_VARIANT + 1;

    /// A set of `count` exercises, shared evenly among the kinds; fewer if the kinds run out.
    pub fn new(
        edition: Edition,
        topics: &[&'static dyn Topic],
        count: usize,
        level: Level,
        seed: u64,
    ) -> Result<Self, AssignmentError> {
        let names = names(topics);
        let topics = edition.read_topics(&names)?;
        let (count, stock) = if edition == Edition::First {
            let assignment = Assignment::new(&Kind::read_list(&names)?, count, level, seed)?;
            (assignment.count(), Stock::FirstEdition(assignment))
        } else {
            let pools: Vec<_> = topics.iter().map(|topic| topic.problems(level)).collect();
            let shares = shares(&pools.iter().map(Vec::len).collect::<Vec<_>>(), count, seed)?;
            let decks = pools.into_iter().zip(&shares).map(|(pool, &dealt)| Deck::new(pool, dealt));
            (shares.iter().sum(), Stock::Decks(decks.collect()))
        };
        Ok(Self { edition, topics, count, level, seed, stock: Arc::new(stock) })
    }

    /// The set that a link names, with the defaults for the keys that it lacks.
    pub fn read(link: &Link) -> Result<Self, SetError> {
        let edition = link.get("edition").map_or(Ok(Edition::First), str::parse)?;
        let topics = edition.read_topics(link.get("kinds").unwrap_or("all"))?;
        let count = number(link, "count", "10", 1..=Assignment::MAX_EXERCISES as u64)?;
        let level = link.get("level").unwrap_or("easy").parse()?;
        let seed = number(link, "seed", "1", 0..=u64::MAX)?;
        Ok(Self::new(edition, &topics, count as usize, level, seed)?)
    }

    /// The variant that a link names.
    pub fn read_variant(link: &Link) -> Result<u32, SetError> {
        Ok(number(link, "variant", "1", 1..=Self::CLASS_VARIANT.into())? as u32)
    }

    /// The variant for a student's id or name, whatever its case and spaces. Ids that differ only
    /// in a running number get different variants; any other two coincide once in 999 times.
    pub fn variant_for(student: &str) -> u32 {
        let id = student.replace(is_space, "").to_lowercase();
        let stem = id.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = id[stem.len()..].bytes().map(|digit| u32::from(digit - b'0'));
        let number = digits.fold(0, |number, digit| (number * 10 + digit) % Self::MAX_VARIANT);
        (checksum(stem) + number) % Self::MAX_VARIANT + 1
    }

    /// Its edition.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Its kinds, in order.
    pub fn topics(&self) -> &[&'static dyn Topic] {
        &self.topics
    }

    /// How many exercises each variant has.
    pub fn count(&self) -> usize {
        self.count
    }

    /// How hard they are.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The seed that chose them.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// One variant, with nothing answered. Variants are counted from 1.
    pub fn paper(&self, variant: u32) -> Paper {
        let problems = match &*self.stock {
            Stock::FirstEdition(set) => set.exercises(variant).iter().map(Problem::from).collect(),
            Stock::Decks(decks) => deal(decks, self.seed, variant),
        };
        Paper::new(self.clone(), variant, problems)
    }

    /// The link that opens this set. It spells out every key, so that it outlives the defaults.
    pub fn link(&self) -> Link {
        match &*self.stock {
            Stock::FirstEdition(assignment) => assignment.link(),
            Stock::Decks(_) => Link::to("practice")
                .with("edition", self.edition)
                .with("kinds", names(&self.topics))
                .with("count", self.count)
                .with("level", self.level.as_str())
                .with("seed", self.seed),
        }
    }
}

impl PartialEq for Set {
    fn eq(&self, other: &Self) -> bool {
        self.link() == other.link()
    }
}

impl Eq for Set {}

impl fmt::Debug for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Set({})", self.link())
    }
}

fn names(topics: &[&'static dyn Topic]) -> String {
    topics.iter().map(|topic| topic.name()).collect::<Vec<_>>().join(",")
}

fn number(
    link: &Link,
    key: &'static str,
    default: &str,
    limits: RangeInclusive<u64>,
) -> Result<u64, SetError> {
    read_count(link.get(key).unwrap_or(default), limits)
        .map_err(|error| SetError::Number(key, error))
}
