use suckerbet::math::bridge::{Deal, Seat, Suit};

use crate::lesson::bridge::places::{DEFENDERS, counted_deal};

/// A suit at the moment when one defender runs out of it.
pub struct Count {
    /// The deal with that trick played.
    pub deal: Deal,
    pub own: usize,
    pub short_seat: Seat,
    pub short: usize,
    pub long_seat: Seat,
    pub long: usize,
}

impl Count {
    pub fn of(suit: Suit) -> Self {
        let length = |seat| Deal::dealt(seat, suit).count();
        let mut seats = DEFENDERS;
        seats.sort_by_key(|&seat| length(seat));
        let deal = (0..=Deal::TRICKS).map(Deal::after).find(|deal| deal.is_counted(suit));
        Self {
            deal: deal.unwrap_or_else(counted_deal),
            own: length(Seat::North) + length(Seat::South),
            short_seat: seats[0],
            short: length(seats[0]),
            long_seat: seats[1],
            long: length(seats[1]),
        }
    }
}
