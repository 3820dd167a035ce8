//! One suit that the reader plays, while the core plays the defenders.

use suckerbet::math::bridge::{Coach, Holding, Play, Rank, Seat};

use crate::lesson::prelude::*;
use crate::text::messages::bridge::cards as msg;

/// The occasion, a colon, and declarer's cards in order, as in `0:2Q`. Cards from another occasion,
/// such as an earlier game, are passed over.
pub const PLAYED: Key = Key::progress("played", ":");

/// The occasion in the link, and the cards played on it.
pub fn read_played(link: &Reader) -> (String, Vec<Rank>) {
    let read = link.text(PLAYED).rsplit_once(':').and_then(|(occasion, cards)| {
        let cards: Result<_, _> = cards.chars().map(Rank::try_from).collect();
        Some((occasion.to_owned(), cards.ok()?))
    });
    link.or_else(PLAYED, read.ok_or_else(|| t!(msg::bad_played)), Default::default())
}

/// A suit in mid-play.
#[derive(Clone, PartialEq)]
pub struct Hand {
    pub play: Play,
    pub west: Holding,
    occasion: String,
}

impl Hand {
    pub fn dealt(start: Play, west: Holding, occasion: &str) -> Self {
        Self { play: start, west, occasion: occasion.into() }
    }

    /// After declarer's `cards`, for as long as they are legal.
    pub fn after(&self, cards: &[Rank]) -> Self {
        let mut coach = Coach::new(self.play.combination());
        let mut play = self.play.clone();
        for &card in cards {
            match coach.answer(&play, card, self.west) {
                Ok(next) if play.outcome().is_none() => play = next,
                _ => break,
            }
        }
        Self { play, ..self.clone() }
    }

    /// After the cards that the link holds for this occasion.
    pub fn played_on(self, link: &Reader) -> Solved<Self> {
        let (occasion, cards) = read_played(link);
        let cards = if occasion == self.occasion { cards } else { Vec::new() };
        link.solved((self, cards), |(hand, cards)| hand.after(cards))
    }

    /// Plays one of the reader's cards, if it may be played now.
    pub fn pick(&self, seat: Seat, rank: Rank) -> Option<Act> {
        let Self { play, occasion, .. } = self;
        let is_due = play.outcome().is_none() && play.turn().is_none_or(|turn| turn == seat);
        let own = play.cards().iter().filter(|turn| !turn.seat.defends());
        let so_far: String = own.filter_map(|turn| turn.card.map(char::from)).collect();
        (is_due && play.hand(seat).contains(rank))
            .then(|| Act::new().set(PLAYED, format!("{occasion}:{so_far}{rank}")))
    }

    /// The card that a test plays next: the one with this letter, or else any.
    #[cfg(test)]
    pub fn pick_any(&self, letter: Option<char>) -> Option<Act> {
        let mut ranks = Rank::all().filter(|&rank| letter.is_none_or(|it| it == char::from(rank)));
        ranks.find_map(|rank| self.pick(Seat::North, rank).or_else(|| self.pick(Seat::South, rank)))
    }
}
