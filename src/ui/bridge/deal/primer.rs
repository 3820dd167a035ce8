//! The figures that teach a trick and a finesse.

use suckerbet::math::bridge::{Play, Played, Rank, Seat};

use super::msg;
use super::story::Step;
use crate::lesson::bridge::advice::{primer, west_hand};
use crate::ui::bridge::cards::{as_played, heart, seat_class, seat_name};
use crate::ui::bridge::suit_table::{Hand, Picking, PlayedCards};
use crate::ui::prelude::*;

/// What the key `played` calls this game.
const OCCASION: &str = "0";

pub fn example_trick() -> [Played; 4] {
    let turns = [(Seat::West, 'J'), (Seat::North, 'Q'), (Seat::East, '9'), (Seat::South, '3')];
    turns.map(|(seat, letter)| Played { seat, card: Rank::try_from(letter).ok() })
}

/// While `asking`, a press on a card answers. After that the winner is framed.
pub fn first_trick(asking: Option<Script<Step>>) -> AnyView {
    let winner = Play::winner(&example_trick()).filter(|_| asking.is_none());
    let turn = |played: Played| {
        let answer = move |_| {
            if let (Some(script), Some(rank)) = (asking, played.card) {
                script.answer(rank);
            }
        };
        let is_own = asking.is_none() && !played.seat.defends();
        let name = seat_name(played.seat);
        view! {
            <button type="button" class=format!("card-pick {}", seat_class(played.seat)) on:click=answer
                data-role=asking.map(|_| "answer") aria-disabled=asking.is_none().to_string()>
                {if is_own { t!(msg::yours, seat = name) } else { name }}
                {heart(as_played(played), if Some(played) == winner { "wins" } else { "" })}
            </button>
        }
    };
    view! { <div class="first-trick">{example_trick().map(turn)}</div> <p class="ladder">{t!(msg::ladder)}</p> }
        .into_any()
}

pub fn readers_hand(played: PlayedCards) -> Hand {
    Hand::new(primer(), west_hand(true), &played.on(OCCASION))
}

pub fn to_play(played: PlayedCards) -> AnyView {
    readers_hand(played).view(Some(Picking { played, occasion: OCCASION.into(), is_asked: true }))
}

pub fn finesse(west_has_king: bool) -> AnyView {
    let lowest = primer().hand(Seat::South).ranks().next_back();
    let cards = Vec::from_iter(lowest.into_iter().chain([Rank::QUEEN]));
    Hand::new(primer(), west_hand(west_has_king), &cards).view(None)
}
