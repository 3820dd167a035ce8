use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Rank;

/// Up to 13 cards of one suit: some named, and some small ones written `x`.
///
/// ```
/// use suckerbet::math::bridge::Holding;
///
/// for typed in ["A10987", "♥ a 10 9 8 7", "789TA", "Т10987", "S: A,10,9,8,7"] {
///     assert_eq!(typed.parse::<Holding>()?.to_string(), "AT987");
/// }
/// assert_eq!("void".parse::<Holding>()?.to_string(), "-");
/// # Ok::<(), suckerbet::math::bridge::HoldingError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Holding {
    named: u16,
    small: u8,
}

/// Why a holding could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HoldingError {
    /// Nothing was typed. A void is written `-`.
    #[error("no cards were given")]
    Empty,
    /// This character names no card.
    #[error("{0:?} is not a card")]
    NotACard(char),
    /// This card is named twice.
    #[error("{0} is named twice")]
    Repeated(Rank),
    /// There are this many cards, more than a suit has.
    #[error("a suit has 13 cards, not {0}")]
    TooMany(usize),
}

impl Holding {
    /// No cards at all.
    pub const VOID: Self = Self { named: 0, small: 0 };

    /// The named cards, from the highest down.
    pub fn ranks(self) -> impl DoubleEndedIterator<Item = Rank> + Clone {
        Rank::all().filter(move |&rank| self.contains(rank))
    }

    /// How many cards are written `x`.
    pub fn small(self) -> usize {
        self.small.into()
    }

    /// How many cards there are, named and small.
    pub fn count(self) -> usize {
        self.named.count_ones() as usize + self.small()
    }

    /// Whether this card is among the named ones.
    pub fn contains(self, rank: Rank) -> bool {
        self.named & rank.bit() != 0
    }

    /// The same holding without this card.
    pub fn without(self, rank: Rank) -> Self {
        Self { named: self.named & !rank.bit(), ..self }
    }

    /// The same named cards with this many small ones, or as many as the suit has room for.
    pub fn with_small(self, small: usize) -> Self {
        Self { small: small.min(13 - self.named.count_ones() as usize) as u8, ..self }
    }

    /// The cards that are left when those of `part` are taken away.
    pub fn minus(self, part: Self) -> Self {
        Self { named: self.named & !part.named, small: self.small.saturating_sub(part.small) }
    }

    /// A holding that the code itself spells out.
    pub(super) fn known(text: &str) -> Self {
        text.parse().expect("the holdings in the lessons are well formed")
    }
}

impl FromIterator<Rank> for Holding {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        Self { named: ranks.into_iter().fold(0, |named, rank| named | rank.bit()), small: 0 }
    }
}

impl FromStr for Holding {
    type Err = HoldingError;

    fn from_str(text: &str) -> Result<Self, HoldingError> {
        Self::interpret(text).map(|read| read.value).map_err(|refusal| refusal.error)
    }
}

impl fmt::Display for Holding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::VOID {
            return f.write_str("-");
        }
        self.ranks().try_for_each(|rank| rank.fmt(f))?;
        f.write_str(&"x".repeat(self.small()))
    }
}

impl TryFrom<String> for Holding {
    type Error = HoldingError;

    fn try_from(text: String) -> Result<Self, HoldingError> {
        text.parse()
    }
}

impl From<Holding> for String {
    fn from(holding: Holding) -> Self {
        holding.to_string()
    }
}
