//! The words in which a line is told.

use super::Line;
use super::space::Space;
use crate::math::bridge::{Holding, Play, Rank, Seat};

/// A card as a line speaks of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// This very card.
    Card(Rank),
    /// Any one of these touching cards.
    OneOf(Holding),
    /// A small card: one of declarer's x's, or one of the lowest missing cards.
    Small,
    /// The hand has no card of the suit left.
    Void,
}

impl Shown {
    /// `count` cards from those that are `left` of a group.
    pub(super) fn all_of(space: &Space, group: usize, left: Holding, count: usize) -> Vec<Self> {
        let cards = space.groups[group].cards;
        if group == 0 && cards.count() > 1 && cards.ranks().next_back() < Some(Rank::TEN) {
            vec![Self::Small; count]
        } else if count == left.count() {
            left.ranks().map(Self::Card).collect()
        } else {
            vec![Self::OneOf(left); count]
        }
    }
}

/// What declarer can hope for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// He reaches the goal however the cards lie.
    Sure,
    /// It still depends on the layout.
    Open,
    /// Good defenders beat him however the cards lie.
    Lost,
}

/// The plan for one trick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The hand that leads.
    pub leader: Seat,
    /// The card led.
    pub lead: Shown,
    /// One for each thing that the next defender may do, from his lowest card up.
    pub branches: Vec<Branch>,
}

/// A card from the second hand, and declarer's answer to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The defender's card.
    pub second: Shown,
    /// The card from declarer's other hand.
    pub third: Shown,
    /// One for each thing that the last defender may do, from his lowest card up.
    pub endings: Vec<Ending>,
}

/// The last card of a trick, and where it leaves declarer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The defender's card.
    pub fourth: Shown,
    /// The play with this trick finished, to ask for the next [`Round`].
    pub play: Play,
    /// What declarer can hope for then.
    pub prospect: Prospect,
}

/// What declarer does in a trick if the defender before him plays low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Leads a card that nothing can beat.
    Cash(Shown),
    /// Leads from this hand towards this higher card in the other.
    Towards(Seat, Shown),
    /// Leads this card from this hand, and does not overtake it.
    Run(Seat, Shown),
    /// Leads from this hand, and plays low from both.
    Duck(Seat),
}

/// A line, with the gist of its first tricks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// The line.
    pub line: Line,
    /// Its first tricks, as they go while the defenders have nothing telling to play.
    pub ideas: Vec<Idea>,
}
