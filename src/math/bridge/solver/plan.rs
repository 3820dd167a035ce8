//! A line as a tree, unfolded one trick at a time.

use super::set::LayoutSet;
use super::space::Space;
use super::{Coach, Line};
use crate::math::bridge::{Combination, Goal, Holding, Play, Played, Rank, Seat};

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

/// The cards that carry out a [`Line`].
#[derive(Clone, Debug)]
pub struct Plan {
    coach: Coach,
    goal: Goal,
    wins: LayoutSet,
}

impl Plan {
    pub(super) fn new(combination: Combination, goal: Goal, line: &Line) -> Self {
        Self { coach: Coach::new(combination), goal, wins: line.wins }
    }

    /// The play before the first lead.
    pub fn start(&self) -> Play {
        Play::new(self.coach.space.combination, self.goal)
    }

    /// Declarer's next card; `None` if it is a defender's turn, or the play is over.
    pub fn next_card(&mut self, play: &Play) -> Option<Played> {
        play.outcome().is_none().then(|| self.coach.declare(play, self.wins))?
    }

    /// The trick that follows a finished one; `None` if the play is over.
    pub fn round(&mut self, play: &Play) -> Option<Round> {
        let lead = self.next_card(play).filter(|_| play.turn().is_none())?;
        let branches = self.defences(&play.then(lead)).into_iter().filter_map(|(second, play)| {
            let third = self.next_card(&play)?;
            let endings = self.defences(&play.then(third)).into_iter().map(|(fourth, play)| {
                Ending { fourth, prospect: self.coach.prospect(&play), play }
            });
            let endings = endings.collect();
            Some(Branch { second, third: self.shown(&play, third), endings })
        });
        let branches = branches.collect();
        Some(Round { leader: lead.seat, lead: self.shown(play, lead), branches })
    }

    /// How to speak of the card played next after `play`.
    pub fn shown(&self, play: &Play, Played { seat, card }: Played) -> Shown {
        let space = &self.coach.space;
        let Some(rank) = card else { return Shown::Void };
        if seat.defends() {
            let group = space.index_of(rank).into();
            return Shown::all_of(space, group, play.unplayed(space.groups[group].cards), 1)[0];
        }
        let named = [space.combination.north(), space.combination.south()];
        if named.iter().any(|hand| hand.contains(rank)) { Shown::Card(rank) } else { Shown::Small }
    }

    /// What the defender on turn may do: one card of each group, or show out.
    fn defences(&self, play: &Play) -> Vec<(Shown, Play)> {
        let Some(seat) = play.turn() else { return Vec::new() };
        let space = &self.coach.space;
        let lowest =
            space.groups.iter().filter_map(|group| play.unplayed(group.cards).ranks().next_back());
        let turns = lowest.map(Some).chain([None]).map(|card| Played { seat, card });
        turns
            .map(|played| (self.shown(play, played), play.then(played)))
            .filter(|(_, next)| !self.coach.locate(next, space.all()).1.is_empty())
            .collect()
    }
}
