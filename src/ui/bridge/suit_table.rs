//! A table on which the reader plays one suit.

use suckerbet::math::bridge::{Holding, Rank, Seat, Shown};

use super::cards::{heart, hearts, seat_class, seat_name};
use super::trick::{trick_on_table, turns};
use crate::lesson::bridge::hand::Hand;
use crate::text::messages::bridge::cards as msg;
use crate::ui::prelude::*;

/// Whether the reader may press their cards.
#[derive(Clone, Copy, PartialEq)]
pub enum Picking {
    No,
    Freely,
    /// The step is asking for a card.
    Asked,
}

/// The defenders' cards lie face up once there is no card to pick.
pub fn suit_table(hand: &Hand, picking: Picking) -> AnyView {
    let Hand { play, west, .. } = hand;
    let picking = if play.outcome().is_none() { picking } else { Picking::No };
    let cards = |seat: Seat| match (seat.defends(), picking) {
        (true, Picking::No) => defender(hand, seat).into_any(),
        (true, _) => face_down().into_any(),
        (false, _) => own(hand, seat, picking),
    };
    let tricks = play.cards().chunks(4);
    let take = tricks.len() + usize::from(west.contains(Rank::KING));
    let trick = trick_on_table(turns(tricks.last().unwrap_or_default()), take);
    let tally = t!(msg::tally, won = play.won(), lost = play.lost());
    view! { {card_table(&cards, trick)} <p class="tally">{tally}</p> }.into_any()
}

fn own(hand: &Hand, seat: Seat, picking: Picking) -> AnyView {
    let visit = Visit::current();
    let card = |rank| {
        let is_held = hand.play.hand(seat).contains(rank);
        let pick = hand.pick(seat, rank).filter(|_| picking != Picking::No);
        let role = (pick.is_some() && picking == Picking::Asked).then_some("answer");
        let is_disabled = pick.is_none().to_string();
        view! {
            <button type="button" class="card-pick" data-role=role aria-disabled=is_disabled
                on:click=move |_| pick.iter().for_each(|act| visit.run(act.clone()))>
                {heart(Shown::Card(rank), if is_held { "" } else { "spent" })}
            </button>
        }
    };
    let dealt = hand.play.rewound(0).hand(seat);
    view! { <div class="playing-cards">{dealt.ranks().map(card).collect_view()}</div> }.into_any()
}

fn defender(hand: &Hand, seat: Seat) -> Text {
    let east = hand.play.combination().missing().minus(hand.west);
    let dealt = if seat == Seat::West { hand.west } else { east };
    if dealt == Holding::VOID {
        return hearts(dealt);
    }
    let left = hand.play.unplayed(dealt);
    let class = |rank| match (left.contains(rank), rank) {
        (false, _) => "spent",
        (true, Rank::KING) => "telling",
        (true, _) => "",
    };
    let face = |rank| heart(Shown::Card(rank), class(rank));
    Text::join(dealt.ranks().map(face), "").classed("playing-cards")
}

/// Always three, so that their number tells nothing.
fn face_down() -> Text {
    Text::join(vec![Text::from(" ").classed("playing-card face-down"); 3], "").classed("fan")
}

/// The four seats, each with what `cards` gives it, round a trick.
fn card_table(cards: &dyn Fn(Seat) -> AnyView, trick: AnyView) -> AnyView {
    let seat = |seat: Seat| {
        let name = seat_name(seat);
        let name = if seat.defends() { name } else { t!(msg::yours, seat = name) };
        view! { <div class=format!("seat {}", seat_class(seat))><span class="seat-label">{name}</span> {cards(seat)}</div> }
    };
    view! { <div class="card-table">{Seat::ALL.map(seat)} {trick}</div> }.into_any()
}
