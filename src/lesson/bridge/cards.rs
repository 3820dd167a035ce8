//! How cards and seats are written.

use suckerbet::math::bridge::{Holding, Played, Seat, Shown, Suit};

use crate::lesson::prelude::*;
use crate::text::messages::bridge::cards as msg;
pub use crate::text::ranks::rank_text;

/// A holding's cards one by one, from the highest down.
pub fn shown_cards(holding: Holding) -> Vec<Shown> {
    holding.ranks().map(Shown::Card).chain(vec![Shown::Small; holding.small()]).collect()
}

pub fn shown_text(card: Shown) -> Text {
    match card {
        Shown::Card(rank) => rank_text(rank),
        Shown::OneOf(cards) if cards.count() > 2 => {
            let ends = [cards.ranks().next(), cards.ranks().next_back()];
            Text::join(ends.into_iter().flatten().map(rank_text), "…")
        }
        Shown::OneOf(cards) => Text::join(cards.ranks().map(rank_text), "/"),
        Shown::Small => "x".into(),
        Shown::Void => "—".into(),
    }
}

/// Cards in a line of text; a dash for none.
pub fn cards_text(cards: &[Shown]) -> Text {
    let cards = if cards.is_empty() { &[Shown::Void] } else { cards };
    Text::join(cards.iter().map(|&card| shown_text(card).classed("rank")), "").classed("holding")
}

pub fn holding_text(holding: Holding) -> Text {
    cards_text(&shown_cards(holding))
}

/// West's cards and East's, each in his colour.
pub fn layout_text(west: &[Shown], east: &[Shown]) -> Text {
    Text::join([cards_text(west).toned(Tone::FIRST), cards_text(east).toned(Tone::SECOND)], " · ")
}

pub fn suit_sign(suit: Suit) -> Text {
    // The selector keeps a phone from drawing an emoji.
    let sign = Text::from(format!("{}\u{fe0e}", ['♠', '♥', '♦', '♣'][suit as usize]));
    sign.classed(if is_red(suit) { "suit-sign red" } else { "suit-sign" })
}

pub fn is_red(suit: Suit) -> bool {
    matches!(suit, Suit::Hearts | Suit::Diamonds)
}

pub fn as_played(played: Played) -> Shown {
    played.card.map_or(Shown::Void, Shown::Card)
}

pub fn seat_name(seat: Seat) -> Text {
    match seat {
        Seat::North => t!(msg::north),
        Seat::East => t!(msg::east).toned(Tone::SECOND),
        Seat::South => t!(msg::south),
        Seat::West => t!(msg::west).toned(Tone::FIRST),
    }
}
