//! Declarer's cards in one suit, and what he wants from them.

use serde::{Deserialize, Serialize};

use super::{Holding, Rank};

/// North's and South's cards in one suit. The defenders have the rest.
///
/// ```
/// use suckerbet::math::bridge::Combination;
///
/// let suit = Combination::new("AKxx".parse()?, "J98".parse()?)?;
/// assert_eq!(suit.missing().to_string(), "QT7654");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[Holding; 2]", into = "[Holding; 2]")]
pub struct Combination {
    north: Holding,
    south: Holding,
}

/// Why two holdings cannot face each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CombinationError {
    /// Both hands name this card.
    #[error("both hands hold {0}")]
    HeldTwice(Rank),
    /// Together they have this many cards, more than a suit has.
    #[error("a suit has 13 cards, not {0}")]
    TooMany(usize),
    /// Both hands are void.
    #[error("neither hand has a card to lead")]
    NoCards,
}

impl Combination {
    /// North's holding opposite South's.
    pub fn new(north: Holding, south: Holding) -> Result<Self, CombinationError> {
        if let Some(rank) = north.ranks().find(|&rank| south.contains(rank)) {
            return Err(CombinationError::HeldTwice(rank));
        }
        match north.count() + south.count() {
            0 => Err(CombinationError::NoCards),
            1..=13 => Ok(Self { north, south }),
            count => Err(CombinationError::TooMany(count)),
        }
    }

    /// North's holding, as given.
    pub fn north(self) -> Holding {
        self.north
    }

    /// South's holding, as given.
    pub fn south(self) -> Holding {
        self.south
    }

    /// The defenders' cards.
    pub fn missing(self) -> Holding {
        self.unnamed().skip(self.north.small() + self.south.small()).collect()
    }

    /// How many tricks the suit lasts: the length of the longer hand.
    pub fn rounds(self) -> usize {
        self.north.count().max(self.south.count())
    }

    /// North's cards and South's, with each x made one of the lowest cards that neither names.
    /// All of those are below every missing card, so it does not matter who gets which.
    pub fn spelled_out(self) -> [Holding; 2] {
        let mut lowest = self.unnamed();
        [self.north, self.south]
            .map(|hand| hand.ranks().chain(lowest.by_ref().take(hand.small())).collect())
    }

    /// The same combination with every card below `rank` written as an x.
    pub(super) fn small_below(self, rank: Rank) -> Self {
        let [north, south] = [self.north, self.south].map(|hand| {
            let kept: Holding = hand.ranks().filter(|&named| named >= rank).collect();
            kept.with_small(hand.count() - kept.count())
        });
        Self { north, south }
    }

    /// From the two up.
    fn unnamed(self) -> impl Iterator<Item = Rank> {
        let named = move |rank| self.north.contains(rank) || self.south.contains(rank);
        Rank::all().rev().filter(move |&rank| !named(rank))
    }
}

impl TryFrom<[Holding; 2]> for Combination {
    type Error = CombinationError;

    fn try_from([north, south]: [Holding; 2]) -> Result<Self, CombinationError> {
        Self::new(north, south)
    }
}

impl From<Combination> for [Holding; 2] {
    fn from(combination: Combination) -> Self {
        [combination.north, combination.south]
    }
}

/// What declarer needs from a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Goal {
    /// How many tricks he must win.
    pub tricks: u8,
    /// How many he may lose before he has won them; `None` for no limit.
    pub losers: Option<u8>,
}

impl Goal {
    /// How many tricks may be lost in a suit of this many rounds; `None` if the suit is too short.
    pub(super) fn spare(self, rounds: usize) -> Option<u8> {
        let spare = (rounds as u8).checked_sub(self.tricks)?;
        Some(self.losers.map_or(spare, |losers| losers.min(spare)))
    }
}
