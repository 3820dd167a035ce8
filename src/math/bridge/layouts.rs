//! The ways in which missing cards can lie, and the chance of each.

use super::vacant::choose;
use super::{Holding, NoRoom, Vacant};
use crate::math::{Fraction, Rng, fraction};

/// One way for the missing cards to lie. The x's are not told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// West's cards.
    pub west: Holding,
    /// East's cards.
    pub east: Holding,
}

/// The counting behind a chance: `choices × fillings / deals`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counting {
    /// The ways to pick which of the missing cards West has.
    pub choices: u64,
    /// How many unknown cards belong to other suits.
    pub other_cards: usize,
    /// How many places West has left for them; `None` if his cards of this suit do not fit.
    pub places_left: Option<usize>,
    /// The ways to fill those places.
    pub fillings: u64,
    /// The ways to deal all the unknown cards.
    pub deals: u64,
}

impl Counting {
    /// The chance that was counted.
    pub fn chance(&self) -> Fraction {
        fraction(self.choices * self.fillings, self.deals)
    }
}

/// Missing cards, dealt at random into the defenders' vacant places.
///
/// ```
/// use suckerbet::math::{bridge::Layouts, fraction};
///
/// let layouts = Layouts::new("KJxxx".parse()?, "5:9".parse()?)?;
/// assert_eq!(layouts.all().count(), 16);
/// assert_eq!(layouts.count("Kx".parse()?).chance(), fraction(18, 143));
/// assert_eq!(layouts.count_split(0).chance(), fraction(9, 143));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layouts {
    missing: Holding,
    vacant: Vacant,
}

impl Layouts {
    /// Fails if the cards do not fit into the places.
    pub fn new(missing: Holding, vacant: Vacant) -> Result<Self, NoRoom> {
        vacant.fit(missing.count())?;
        Ok(Self { missing, vacant })
    }

    /// The same cards while each defender still has 13 vacant places.
    pub fn before_play(missing: Holding) -> Self {
        Self { missing, vacant: Vacant::BEFORE_PLAY }
    }

    /// The missing cards.
    pub fn missing(&self) -> Holding {
        self.missing
    }

    /// The vacant places.
    pub fn vacant(&self) -> Vacant {
        self.vacant
    }

    /// Every layout, those with chance 0 too. West's honours run from the best down, and under
    /// each his x's from the most to none.
    pub fn all(&self) -> impl Iterator<Item = Layout> + use<> {
        let missing = self.missing;
        let named = missing.count() - missing.small();
        (0..1u16 << named).rev().flat_map(move |subset| {
            let ranks = missing.ranks().rev().enumerate();
            let honours: Holding =
                ranks.filter(|(bit, _)| subset >> bit & 1 == 1).map(|(_, rank)| rank).collect();
            (0..=missing.small()).rev().map(move |small| {
                let west = honours.with_small(small);
                Layout { west, east: missing.minus(west) }
            })
        })
    }

    /// Deals the missing cards at random.
    pub fn draw(&self, rng: &mut Rng) -> Layout {
        let mut with_west: Vec<_> =
            (0..self.vacant.total()).map(|place| place < self.vacant.west()).collect();
        rng.shuffle(&mut with_west);
        let (small, named) = with_west.split_at(self.missing.small());
        let named =
            self.missing.ranks().zip(named).filter_map(|(rank, &held)| held.then_some(rank));
        let west =
            named.collect::<Holding>().with_small(small.iter().filter(|&&held| held).count());
        Layout { west, east: self.missing.minus(west) }
    }

    /// Counts the deals in which West holds exactly these of the missing cards.
    pub fn count(&self, west: Holding) -> Counting {
        let all_missing = west.ranks().all(|rank| self.missing.contains(rank));
        let choices = if all_missing { choose(self.missing.small(), west.small()) } else { 0 };
        Counting { choices, ..self.count_split(west.count()) }
    }

    /// Counts the deals in which West holds any `held` of the missing cards.
    pub fn count_split(&self, held: usize) -> Counting {
        let missing = self.missing.count();
        Counting {
            choices: choose(missing, held),
            other_cards: self.vacant.total() - missing,
            places_left: self.vacant.west().checked_sub(held),
            fillings: self.vacant.deals_with(missing, held),
            deals: self.vacant.deals(),
        }
    }
}
