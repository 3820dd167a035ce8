//! The tricks of one line in one layout.

use suckerbet::math::bridge::{LineTable, NamedLine, Seat};

use crate::lesson::bridge::lines::model::{TABLE, won_alone};
use crate::ui::bridge::cards::{holding_text, seat_name};
use crate::ui::bridge::trick::{trick_strip, turns};
use crate::ui::prelude::*;

pub fn view(line: NamedLine, layout: usize) -> AnyView {
    let hearts = LineTable::hearts();
    let west = LineTable::west_in(TABLE.layouts()[layout]);
    let hands = [
        (Seat::North, hearts.north()),
        (Seat::South, hearts.south()),
        (Seat::West, west),
        (Seat::East, hearts.missing().minus(west)),
    ];
    let hands =
        hands.map(|(seat, cards)| view! { <p>{seat_name(seat)} " " {holding_text(cards)}</p> });
    let tricks = TABLE.plays(line)[layout].cards().chunks(4).enumerate();
    let tricks = tricks.map(|(number, trick)| trick_strip(turns(trick), 5 * number, layout));
    view! { <div class="four-hands">{hands}</div> <div class="replay">{tricks.collect_view()}</div> }.into_any()
}

/// In a layout that its rival loses, and that takes it the fewest tricks with both defenders following.
pub fn at_its_best(line: NamedLine, note: Text) -> AnyView {
    let trouble = |&layout: &usize| {
        let cards = TABLE.plays(line)[layout].cards();
        (cards.len(), cards.iter().filter(|played| played.card.is_none()).count())
    };
    let tricks = view(line, won_alone(line).min_by_key(trouble).unwrap_or(0));
    view! { {tricks} <p class="play-note">{note}</p> }.into_any()
}
