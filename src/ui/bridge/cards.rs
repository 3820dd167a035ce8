//! How cards and seats are written and drawn.

use suckerbet::math::bridge::{Combination, Holding, Played, Seat, Shown, Suit};

use crate::text::messages::bridge::cards as msg;
pub use crate::text::ranks::rank_text;
use crate::ui::prelude::*;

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

fn is_red(suit: Suit) -> bool {
    matches!(suit, Suit::Hearts | Suit::Diamonds)
}

/// A card face up, as wide as the CSS variable `--card-width`. `class` adds to its look.
pub fn face(suit: Suit, card: Shown, class: &str) -> Text {
    if card == Shown::Void {
        return shown_text(card).classed(&format!("playing-card none {class}"));
    }
    let colour = if is_red(suit) { "red" } else { "" };
    Text::join([shown_text(card).classed("rank"), suit_sign(suit)], "")
        .classed(&format!("playing-card {colour} {class}"))
}

/// A heart, which is the suit of every scene but the whole deal.
pub fn heart(card: Shown, class: &str) -> Text {
    face(Suit::Hearts, card, class)
}

/// Hearts side by side; an empty place for none.
pub fn hearts(holding: Holding) -> Text {
    let cards = Text::join(shown_cards(holding).into_iter().map(|card| heart(card, "")), "");
    let cards = if cards.is_empty() { heart(Shown::Void, "") } else { cards };
    cards.classed("playing-cards")
}

/// North's and South's hearts, with the missing ones between them.
pub fn own_hands(suit: Combination) -> AnyView {
    view! {
        <div class="one-suit">
            {seat_name(Seat::North)} {hearts(suit.north())}
            <span class="hint">{t!(msg::missing)}</span> <span class="hint">{holding_text(suit.missing())}</span>
            {seat_name(Seat::South)} {hearts(suit.south())}
        </div>
    }
    .into_any()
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

pub fn seat_class(seat: Seat) -> &'static str {
    ["north", "east second", "south", "west first"][seat as usize]
}
