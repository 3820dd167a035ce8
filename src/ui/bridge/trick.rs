//! The cards of one trick, in the middle of the table or in a row.

use suckerbet::math::bridge::{Play, Played, Seat};

use super::cards::{as_played, heart, seat_class, seat_name};
use crate::ui::prelude::*;

/// A seat, and the face of its card.
pub type Turn = (Seat, Text);

/// Once the trick is complete, its winner is framed.
pub fn turns(trick: &[Played]) -> Vec<Turn> {
    let winner = Play::winner(trick).filter(|_| trick.len() == Seat::ALL.len());
    let class = |played| if Some(played) == winner { "wins" } else { "" };
    trick.iter().map(|&played| (played.seat, heart(as_played(played), class(played)))).collect()
}

/// The cards fly in again whenever `take` goes from odd to even or back.
fn take_class(class: &str, take: usize) -> String {
    format!("{class} take-{}", take % 2)
}

/// Each card lies before its seat. They come in pairs: the reader's, then the defender's reply.
pub fn trick_on_table(turns: Vec<Turn>, take: usize) -> AnyView {
    let turn = |(place, (seat, card)): (usize, Turn)| {
        view! {
            <div class=format!("turn {}", seat_class(seat)) style=format!("--order:{}", place % 2)>
                <span class="unseen">{seat_name(seat)}</span> {card}
            </div>
        }
    };
    view! { <div class=take_class("trick", take)>{turns.into_iter().enumerate().map(turn).collect_view()}</div> }
        .into_any()
}

/// In the order of play. `earlier` cards fly in before these.
pub fn trick_strip(turns: Vec<Turn>, earlier: usize, take: usize) -> AnyView {
    let turn = |(order, (seat, card)): (usize, Turn)| {
        view! { <div class="turn" style=format!("--order:{order}")>{seat_name(seat)} {card}</div> }
    };
    view! { <div class=take_class("trick-strip", take)>{(earlier..).zip(turns).map(turn).collect_view()}</div> }
        .into_any()
}
