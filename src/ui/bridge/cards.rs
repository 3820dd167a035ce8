//! How cards and seats are drawn.

use suckerbet::math::bridge::{Combination, Holding, Seat, Shown, Suit};

pub use crate::lesson::bridge::cards::*;
use crate::text::messages::bridge::cards as msg;
use crate::ui::prelude::*;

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

pub fn seat_class(seat: Seat) -> &'static str {
    ["north", "east second", "south", "west first"][seat as usize]
}
