//! The figures of the whole deal: the reader's hands, a suit being counted, and the places.

use suckerbet::math::bridge::{Deal, Rank, Seat, Shown, Suit};
use suckerbet::math::to_float;

use super::msg;
use crate::lesson::bridge::deal::Step;
use crate::lesson::bridge::deal::count::Count;
use crate::lesson::bridge::places::counted_deal;
use crate::ui::bridge::cards::{face, heart, holding_text, seat_class, seat_name, suit_sign};
use crate::ui::bridge::places::place_rows;
use crate::ui::bridge::tiles::unseen_results;
use crate::ui::bridge::trick::trick_strip;
use crate::ui::prelude::*;

/// The trick in which both defenders follow to spades.
const FIRST_SPADES: usize = 2;

/// The suit's cards whose owners are known. One blank stands for the rest, however many.
fn suit_count(suit: Suit) -> AnyView {
    let Count { deal, own, short_seat, short, long_seat, .. } = Count::of(suit);
    let group = |class: &'static str, name: Text, count: usize| {
        let signs = vec![suit_sign(suit).classed("pip"); count];
        view! { <div class=class>{Text::join(signs, "").classed("pips")} {name}</div> }
    };
    view! {
        {last_trick(deal)}
        <div class="suit-count">
            {group("ink", t!(msg::you_have, count = own), own)}
            {group(seat_class(short_seat), seat_name(short_seat), short)}
            <div class="unknown">{Text::from("?").classed("pip")} {seat_name(long_seat)}</div>
        </div>
    }
    .into_any()
}

pub fn view(step: Step) -> AnyView {
    let before = Deal::after(0);
    let after = counted_deal();
    let with_places =
        |deal: Deal, more: Option<AnyView>| view! { {place_rows(deal)} {more} }.into_any();
    match step {
        Step::Hands => view! { {own_hands()} {unseen_places(before)} }.into_any(),
        Step::Places => with_places(before, Some(king(before))),
        Step::Follow => {
            let deal = Deal::after(FIRST_SPADES);
            view! { {last_trick(deal)} {unseen_places(deal)} }.into_any()
        }
        Step::CountSpades => suit_count(Suit::Spades),
        Step::Spades => with_places(Count::of(Suit::Spades).deal, None),
        Step::CountDiamonds => {
            let count = suit_count(Suit::Diamonds);
            view! { {count} <p class="play-note">{t!(msg::trumped)}</p> }.into_any()
        }
        Step::Diamonds => with_places(after, None),
        Step::Club => view! { {last_trick(after)} {place_rows(after)} }.into_any(),
        Step::Bound => with_places(after, Some(easts_places())),
        _ => with_places(after, Some(king(after))),
    }
}

fn unseen_places(deal: Deal) -> AnyView {
    let vacant = deal.vacant();
    let counts = [("vacant:west", vacant.west()), ("vacant:east", vacant.east())];
    unseen_results(counts.map(|(name, count)| Text::from(count).named(name, count)))
}

fn own_hands() -> AnyView {
    let hand = |seat| {
        let suit = |suit| {
            let is_hearts = suit == Suit::Hearts;
            view! { <p class:lit=is_hearts>{suit_sign(suit)} " " {holding_text(Deal::dealt(seat, suit))}</p> }
        };
        view! { <div><p class="seat-label">{t!(msg::yours, seat = seat_name(seat))}</p> {Suit::ALL.map(suit)}</div> }
    };
    view! { <div class="own-hands">{[Seat::North, Seat::South].map(hand)}</div> }.into_any()
}

/// A defender's card that does not follow suit is framed.
fn last_trick(deal: Deal) -> AnyView {
    let turns = deal.tricks().last().into_iter().flat_map(|trick| {
        let (_, (led, _)) = trick[0];
        trick.map(|(seat, (suit, rank))| {
            let class = if seat.defends() && suit != led { "telling" } else { "" };
            (seat, face(suit, Shown::Card(rank), class))
        })
    });
    trick_strip(turns.collect(), 0, deal.tricks().count())
}

fn king(deal: Deal) -> AnyView {
    let share = |side: usize| {
        let chance = &deal.heart_king()[side];
        Share { tone: Tone::Player(side), length: to_float(chance), label: percent(chance) }
    };
    view! { <div class="king-odds">{heart(Shown::Card(Rank::KING), "")} <ShareBar shares=vec![share(0), share(1)] /></div> }
        .into_any()
}

/// East's vacant places with as many hearts as there can be: the rest must be clubs.
fn easts_places() -> AnyView {
    let discard = Deal::club_discard();
    let pips =
        |suit, count| Text::join(vec![suit_sign(suit).classed("pip"); count], "").classed("pips");
    view! {
        <div class="suit-count">
            <div class="unknown">{pips(Suit::Hearts, discard.hearts)} {t!(msg::at_most, count = discard.hearts)}</div>
            <div class="second">{pips(Suit::Clubs, discard.least_clubs)} {t!(msg::at_least, count = discard.least_clubs)}</div>
        </div>
    }
    .into_any()
}
