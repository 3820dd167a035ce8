//! A moment in the play of a suit, reduced to what decides the rest of it.
//!
//! Touching missing cards form a *group*, and declarer's cards between two groups form a *run*.
//! Both are numbered from the bottom: run 0, group 0, run 1, group 1, and so on. Cards of one
//! group or run are equals, so a position only counts them.

use crate::math::bridge::{Holding, Rank, Seat};

/// How many cards there are in each of up to eight groups or runs, four bits apiece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts(u32);

impl Counts {
    pub fn get(self, index: u8) -> u8 {
        (self.0 >> (4 * index) & 15) as u8
    }

    pub fn add(&mut self, index: u8, cards: u8) {
        self.0 += u32::from(cards) << (4 * index);
    }

    fn remove(&mut self, index: u8, cards: u8) {
        self.0 -= u32::from(cards) << (4 * index);
    }

    /// The groups or runs that have a card, from the bottom up.
    pub fn occupied(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let index = (self.0 != 0).then(|| self.0.trailing_zeros() as u8 / 4)?;
            self.0 &= !(15 << (4 * index));
            Some(index)
        })
    }

    fn total(self) -> u8 {
        // The sum is at most 13, so the multiplication adds the digits with no carry.
        (self.0.wrapping_mul(0x1111_1111) >> 28) as u8
    }
}

/// A hand's play to a trick: the run or group of its card, or `None` if it has no card left.
pub type Choice = Option<u8>;

/// What declarer can see: everything but which defender holds what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub north: Counts,
    pub south: Counts,
    pub missing: Counts,
    /// Tricks still to be won.
    needed: u8,
    /// Tricks that may still be lost; negative once too many are.
    spare: i8,
    /// Who is to play; `None` before a lead, when declarer may choose either hand.
    turn: Option<Seat>,
    /// Cards played to this trick.
    played: u8,
    /// The height of the best of them: `2 × run`, or `2 × group + 1`.
    best: u8,
}

impl Position {
    /// The position before the first lead. `group_of` counts the groups below a card.
    pub fn new(
        [north, south, missing]: [Holding; 3],
        group_of: impl Fn(Rank) -> u8,
        needed: u8,
        spare: Option<u8>,
    ) -> Self {
        let [north, south, missing] = [north, south, missing].map(|cards| {
            let mut counts = Counts::default();
            cards.ranks().for_each(|rank| counts.add(group_of(rank), 1));
            counts
        });
        let spare = spare.map_or(-1, |spare| spare as i8);
        Self { north, south, missing, needed, spare, turn: None, played: 0, best: 0 }
    }

    /// Whether the goal is reached, if that no longer depends on the layout or the play.
    pub fn outcome(&self) -> Option<bool> {
        if self.turn.is_some() {
            None
        } else if self.spare < 0 {
            Some(false)
        } else {
            let sure = self.needed == 0 || self.forces(self.north) || self.forces(self.south);
            sure.then_some(true)
        }
    }

    /// Whether it is enough to lead this hand from the top down, however the cards lie. Each
    /// higher missing card stops one lead at most, and each round draws a missing card.
    fn forces(&self, hand: Counts) -> bool {
        let mut won = 0;
        let mut lost = 0;
        let mut stoppers = 0;
        let mut undrawn = self.missing.total();
        for run in (0..(32 - (hand.0 | self.missing.0).leading_zeros()).div_ceil(4) as u8).rev() {
            stoppers += self.missing.get(run);
            let leads = hand.get(run);
            let stopped = leads.min(stoppers).min(undrawn);
            (won, lost) = (won + leads - stopped, lost + stopped);
            (stoppers, undrawn) = (stoppers - stopped, undrawn.saturating_sub(leads));
            if lost as i8 > self.spare {
                return false;
            }
            if won >= self.needed {
                return true;
            }
        }
        false
    }

    pub fn is_lead(&self) -> bool {
        self.turn.is_none()
    }

    /// The defender who is to play, if it is a defender's turn.
    pub fn defender(&self) -> Option<Seat> {
        self.turn.filter(|seat| seat.defends())
    }

    /// Declarer's plays that are worth a look. A third hand that will not beat the cards before it
    /// plays its lowest, since keeping a higher card never hurts.
    pub fn options(self) -> impl Iterator<Item = (Seat, Choice)> {
        let hands = [(Seat::South, self.south), (Seat::North, self.north)];
        let may_play = move |&(seat, _): &(Seat, Counts)| self.turn.is_none_or(|turn| turn == seat);
        hands.into_iter().filter(may_play).flat_map(move |(seat, hand)| {
            let mut runs = hand.occupied();
            let lowest = runs.next();
            let lowest = (lowest.is_some() || !self.is_lead()).then_some(lowest);
            let higher = runs.filter(move |run| 2 * run > self.best).map(Some);
            lowest.into_iter().chain(higher).map(move |choice| (seat, choice))
        })
    }

    /// The position after a hand has played.
    pub fn after(mut self, seat: Seat, choice: Choice) -> Self {
        if let Some(index) = choice {
            match seat {
                Seat::North => self.north.remove(index, 1),
                Seat::South => self.south.remove(index, 1),
                Seat::West | Seat::East => self.missing.remove(index, 1),
            }
            self.best = self.best.max(2 * index + u8::from(seat.defends()));
        }
        self.played += 1;
        self.turn = Some(seat.next());
        if self.played == 4 {
            self.close_trick();
        }
        self
    }

    /// The run in which a card of the original run `run` is now counted.
    pub fn joined_run(&self, run: u8) -> u8 {
        (0..run).rev().find(|&group| self.missing.get(group) > 0).map_or(0, |group| group + 1)
    }

    fn close_trick(&mut self) {
        if self.best % 2 == 1 {
            self.spare -= 1;
        } else {
            self.needed = self.needed.saturating_sub(1);
        }
        (self.turn, self.played, self.best) = (None, 0, 0);
        // Runs that no missing card separates any longer become one.
        for run in Counts(self.north.0 | self.south.0).occupied() {
            let joined = self.joined_run(run);
            for hand in [&mut self.north, &mut self.south] {
                let cards = hand.get(run);
                hand.remove(run, cards);
                hand.add(joined, cards);
            }
        }
    }
}
