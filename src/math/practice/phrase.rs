//! What the core has to say about an exercise, as data that the page puts into words.

use std::fmt;

use crate::input::Link;
use crate::math::Fraction;
use crate::math::bridge::{Holding, Vacant};
use crate::math::monty::{Door, Doors, HostName, Mix};
use crate::math::penney::{Die, Face, Word};

/// The name of a sentence, and the values that fill it in. It serves for what an exercise gives,
/// what a blank asks, and what a wrong answer suggests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    name: &'static str,
    values: Vec<(&'static str, Value)>,
}

/// One value in a [`Phrase`]. It prints as a link writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// How many there are of something.
    Count(usize),
    /// A chance, or another exact number.
    Number(Fraction),
    /// One number for each of several things.
    Numbers(Vec<Fraction>),
    /// One of a few choices.
    Name(&'static str),
    /// Coin words, in the players' order.
    Words(Vec<Word>),
    /// A run of tosses, which may be empty.
    Tosses(Vec<Face>),
    /// One door.
    Door(Door),
    /// Several doors.
    Doors(Doors),
    /// A host.
    Host(HostName),
    /// The hosts that he may be, with their chances.
    Mix(Mix),
    /// Cards of one suit.
    Cards(Holding),
    /// The defenders' vacant places.
    Vacant(Vacant),
    /// One part of a [`Question`](crate::math::lab::Question), in the lab's language.
    Lab(String),
}

impl Phrase {
    /// A phrase with no values yet.
    pub fn new(name: &'static str) -> Self {
        Self { name, values: Vec::new() }
    }

    /// The same phrase with one more value.
    pub fn with(mut self, key: &'static str, value: Value) -> Self {
        self.values.push((key, value));
        self
    }

    /// Which sentence it is.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Every value, with its key.
    pub fn values(&self) -> &[(&'static str, Value)] {
        &self.values
    }

    /// The value of one key.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.values.iter().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    /// A link that opens a scene on these values.
    pub fn link_to(&self, scene: &str) -> Link {
        self.values.iter().fold(Link::to(scene), |link, (key, value)| link.with(key, value))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Numbers(numbers) => list(numbers).fmt(f),
            Self::Name(name) => name.fmt(f),
            Self::Words(words) => list(words).fmt(f),
            Self::Tosses(tosses) => Die::fair_coin().spell(tosses).fmt(f),
            Self::Door(door) => door.fmt(f),
            Self::Doors(doors) => doors.fmt(f),
            Self::Host(host) => host.fmt(f),
            Self::Mix(mix) => mix.fmt(f),
            Self::Cards(cards) => cards.fmt(f),
            Self::Vacant(vacant) => vacant.fmt(f),
            Self::Lab(text) => text.fmt(f),
        }
    }
}

fn list(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}
