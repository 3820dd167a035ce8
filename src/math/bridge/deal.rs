//! Baguzin's slam, up to the moment when South must play hearts.
//!
//! The article gives North's and South's hands, the first trick, and the defenders' lengths in
//! spades and diamonds. Their other cards, and the order of tricks 2 to 5, are filled in to agree.

use super::choice::weigh;
use super::{Holding, Layout, Layouts, Rank, Seat, Vacant};
use crate::math::monty::BayesRow;
use crate::math::{Fraction, fraction};

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    /// ♠, which are trumps in this deal.
    Spades,
    /// ♥
    Hearts,
    /// ♦
    Diamonds,
    /// ♣
    Clubs,
}

impl Suit {
    /// The suits, in the order in which a hand is written.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];
}

/// A card of the full pack.
pub type Card = (Suit, Rank);

/// North's, East's, South's and West's, each in the order of [`Suit::ALL`].
const HANDS: [[&str; 4]; 4] = [
    ["QJ62", "AT987", "J", "A82"],
    ["T7", "KJ42", "K2", "KQT94"],
    ["AK9843", "Q63", "A84", "5"],
    ["5", "5", "QT97653", "J763"],
];

/// Who leads to each trick, and its cards clockwise from there.
const TRICKS: [(Seat, [(Suit, char); 4]); 5] = {
    use Suit::{Clubs, Diamonds, Spades};
    [
        (Seat::West, [(Diamonds, 'T'), (Diamonds, 'J'), (Diamonds, 'K'), (Diamonds, 'A')]),
        (Seat::South, [(Spades, 'A'), (Spades, '5'), (Spades, '2'), (Spades, '7')]),
        (Seat::South, [(Diamonds, '4'), (Diamonds, '5'), (Spades, 'J'), (Diamonds, '2')]),
        (Seat::North, [(Spades, '6'), (Spades, 'T'), (Spades, 'K'), (Diamonds, '3')]),
        (Seat::South, [(Diamonds, '8'), (Diamonds, '6'), (Spades, 'Q'), (Clubs, '4')]),
    ]
};

/// The tricks that South can count on in one suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SureTricks {
    /// Won by the suit's own cards.
    pub winners: usize,
    /// Won by trumping South's other cards of the suit in North's hand.
    pub ruffs: usize,
}

/// The deal after some of its tricks. South plays six spades.
///
/// ```
/// use suckerbet::math::bridge::Deal;
///
/// assert_eq!(Deal::after(0).vacant().to_string(), "13:13");
/// assert_eq!(Deal::after(Deal::TRICKS).vacant().to_string(), "5:9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    played: usize,
}

impl Deal {
    /// The tricks played before hearts.
    pub const TRICKS: usize = TRICKS.len();

    /// The tricks that South has promised to win.
    pub const CONTRACT: usize = 12;

    /// After this many tricks, or after the last.
    pub fn after(tricks: usize) -> Self {
        Self { played: tricks.min(Self::TRICKS) }
    }

    /// What a hand was dealt in a suit.
    pub fn dealt(seat: Seat, suit: Suit) -> Holding {
        Holding::known(HANDS[seat as usize][suit as usize])
    }

    /// Counts a suit's tricks from North's and South's cards alone.
    pub fn sure_tricks(suit: Suit) -> SureTricks {
        let [north, south] = [Seat::North, Seat::South].map(|seat| Self::dealt(seat, suit));
        let tops =
            Rank::all().take_while(|&rank| north.contains(rank) || south.contains(rank)).count();
        let length = north.count().max(south.count());
        if suit == Suit::Spades {
            // Once the top trumps have drawn the defenders', the small ones win as well.
            let drawn = tops >= 13 - north.count() - south.count();
            return SureTricks { winners: if drawn { length } else { tops }, ruffs: 0 };
        }
        SureTricks {
            winners: tops.min(length),
            ruffs: south.count().saturating_sub(north.count().max(tops)),
        }
    }

    /// The tricks so far, each from its lead onwards.
    pub fn tricks(self) -> impl Iterator<Item = [(Seat, Card); 4]> {
        TRICKS.into_iter().take(self.played).map(|(leader, cards)| {
            let mut next = leader;
            cards.map(|(suit, letter)| {
                let seat = next;
                next = seat.next();
                (seat, (suit, Rank::try_from(letter).expect("the tricks name real cards")))
            })
        })
    }

    /// Who wins a trick: the highest trump, or else the highest card of the suit led.
    pub fn winner(trick: [(Seat, Card); 4]) -> Seat {
        let (_, (led, _)) = trick[0];
        let strength = |(_, (suit, rank)): (Seat, Card)| (suit == Suit::Spades, suit == led, rank);
        trick
            .into_iter()
            .fold(trick[0], |best, next| std::cmp::max_by_key(best, next, |&turn| strength(turn)))
            .0
    }

    /// The cards of a suit that a hand has played.
    pub fn shown(self, seat: Seat, suit: Suit) -> Holding {
        let turns = self.tricks().flatten().filter(|&(who, (kind, _))| who == seat && kind == suit);
        turns.map(|(_, (_, rank))| rank).collect()
    }

    /// Whether South knows how the whole suit lies, because a defender has failed to follow to it.
    pub fn is_counted(self, suit: Suit) -> bool {
        let fails = |&(seat, (kind, _)): &(Seat, Card)| seat.defends() && kind != suit;
        self.tricks().any(|trick| trick[0].1.0 == suit && trick.iter().any(fails))
    }

    /// The places that the counted suits leave.
    pub fn vacant(self) -> Vacant {
        let places = |seat| {
            let unknown = Suit::ALL.into_iter().filter(|&suit| !self.is_counted(suit));
            unknown.map(|suit| Self::dealt(seat, suit).count()).sum()
        };
        Vacant::new(places(Seat::West), places(Seat::East)).expect("a hand has 13 cards")
    }

    /// The chance that West has the king of hearts, and that East has.
    pub fn heart_king(self) -> [Fraction; 2] {
        let vacant = self.vacant();
        [vacant.west(), vacant.east()].map(|places| fraction(places, vacant.total()))
    }

    /// Whether East's club at the last trick says anything about the king of hearts.
    pub fn club_discard() -> Discard {
        let vacant = Self::after(Self::TRICKS).vacant();
        let hearts = [Seat::West, Seat::East].map(|seat| Self::dealt(seat, Suit::Hearts).count());
        let hearts = hearts[0] + hearts[1];
        // East throws a club whenever he has one, which is unless hearts fill all his places.
        let rows = [true, false].map(|with_west| {
            let layouts = Layouts::new(Holding::known("K").with_small(hearts - 1), vacant);
            let layouts = layouts.expect("the hearts are in those places");
            let those =
                || layouts.all().filter(|layout| layout.west.contains(Rank::KING) == with_west);
            let chance = |layout: Layout| layouts.count(layout.west).chance();
            let prior: Fraction = those().map(chance).sum();
            let has_club = those().filter(|layout| layout.east.count() < vacant.east());
            let likelihood = has_club.map(chance).sum::<Fraction>() / &prior;
            (prior, likelihood)
        });
        Discard {
            hearts,
            least_clubs: vacant.east().saturating_sub(hearts),
            king: weigh(rows),
            if_counted: fraction(vacant.west(), vacant.total() - 1),
        }
    }
}

/// Why a discard that was bound to be possible changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discard {
    /// How many hearts the defenders have.
    pub hearts: usize,
    /// How many clubs East has even if he holds all of those.
    pub least_clubs: usize,
    /// The king with West, and with East, weighed by the chance of seeing a club thrown.
    pub king: [BayesRow; 2],
    /// The wrong chance of the king with West that comes of letting the club fill a place.
    pub if_counted: Fraction,
}
