//! The slam on its table: two open hands, and thirteen places for each defender.

use suckerbet::math::bridge::{Deal, Seat, Shown, Suit, Vacant};

use super::narration::sure_total;
use super::{Slide, msg};
use crate::ui::bridge::cards::{face, rank_text, seat_class, seat_name, suit_sign};
use crate::ui::bridge::parts::bar;
use crate::ui::bridge::suit_table::trick_on_table;
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, picture, words};

pub fn view(slide: Slide) -> AnyView {
    let deal = Deal::after(match slide {
        Slide::Trick(tricks) => tricks,
        Slide::Verdict => Deal::TRICKS,
        _ => 0,
    });
    let seat = |seat: Seat| {
        let parts =
            if seat.defends() { places(deal, seat, slide) } else { hand(deal, seat, slide) };
        let name = words("name", seat_name(seat));
        group(&format!("seat {}", seat_class(seat)), [name].into_iter().chain(parts).collect())
    };
    let mut parts = Vec::from(Seat::ALL.map(seat));
    parts.push(match slide {
        Slide::Hands { counted } => sure_tricks(counted),
        Slide::Verdict => evidence(),
        _ => last_trick(deal),
    });
    let king = heart_king(deal, !matches!(slide, Slide::Hands { .. }));
    group("slam", vec![group("card-table", parts), group("king", king)])
}

fn hand(deal: Deal, seat: Seat, slide: Slide) -> Vec<AnyView> {
    let suit = |suit| {
        let sure = Deal::sure_tricks(suit);
        let holders = [Seat::South, Seat::North];
        let holder = holders.into_iter().max_by_key(|&seat| Deal::dealt(seat, suit).ranks().next());
        let card = |(place, rank)| {
            let is_sure = holder == Some(seat) && place < sure.winners + sure.ruffs;
            let class = match slide {
                Slide::Hands { counted: true } if is_sure => "wins",
                _ if deal.shown(seat, suit).contains(rank) => "gone",
                _ => "",
            };
            face(suit, Shown::Card(rank), class)
        };
        words("suit", Text::join(Deal::dealt(seat, suit).ranks().enumerate().map(card), ""))
    };
    vec![group("cards", Suit::ALL.map(suit).into())]
}

/// A counted suit fills its places. A card of another suit is only pencilled in.
fn places(deal: Deal, seat: Seat, slide: Slide) -> Vec<AnyView> {
    let (counted, open): (Vec<_>, Vec<_>) =
        Suit::ALL.into_iter().partition(|&suit| deal.is_counted(suit));
    let mut places = Vec::new();
    for suit in counted {
        places.extend(vec![("filled", suit_sign(suit)); Deal::dealt(seat, suit).count()]);
    }
    if slide == Slide::Verdict && seat == Seat::East {
        places.extend(vec![("bound", suit_sign(Suit::Clubs)); Deal::club_discard().least_clubs]);
    } else {
        for suit in open {
            let pencilled = |rank| ("seen", Text::join([rank_text(rank), suit_sign(suit)], ""));
            places.extend(deal.shown(seat, suit).ranks().map(pencilled));
        }
    }
    places.resize(Vacant::MAX, ("", Text::default()));
    let places = places.into_iter().map(|(class, text)| words(&format!("slot {class}"), text));
    let (name, vacant) = match seat {
        Seat::West => ("vacant:west", deal.vacant().west()),
        _ => ("vacant:east", deal.vacant().east()),
    };
    let count = Text::from(vacant).named(name, vacant).classed("count");
    vec![
        picture("slots", t!(msg::places_summary, filled = Vacant::MAX - vacant), places.collect()),
        words("vacant", t!(msg::vacant, count)),
    ]
}

fn sure_tricks(counted: bool) -> AnyView {
    let number = |count: usize| if counted { Text::from(count) } else { "?".into() };
    let suit = |suit| {
        let sure = Deal::sure_tricks(suit);
        let tricks = match sure.ruffs {
            ruffs @ 1.. if counted => t!(msg::with_ruffs, winners = sure.winners, ruffs),
            _ => number(sure.winners),
        };
        words("", Text::join([suit_sign(suit), tricks], " "))
    };
    let total = t!(msg::sure_of, sure = number(sure_total()), contract = Deal::CONTRACT);
    group("middle sure", Suit::ALL.map(suit).into_iter().chain([words("total", total)]).collect())
}

fn last_trick(deal: Deal) -> AnyView {
    let turns = deal.tricks().last().into_iter().flat_map(|trick| {
        trick.into_iter().enumerate().map(move |(order, (seat, (suit, rank)))| {
            let class = if seat == Deal::winner(trick) { "wins" } else { "" };
            (seat, face(suit, Shown::Card(rank), class), Some(order))
        })
    });
    trick_on_table(turns.collect())
}

/// The chance of the discard under each place of the king: the same, so it is no evidence.
fn evidence() -> AnyView {
    let rows = [Seat::West, Seat::East].into_iter().zip(Deal::club_discard().king);
    let rows = rows.map(|(seat, row)| {
        let condition = if seat == Seat::West { t!(msg::if_west) } else { t!(msg::if_east) };
        words("", Text::join([condition, percent(&row.likelihood).classed("total")], " "))
    });
    group("middle evidence", [words("", t!(msg::can_throw))].into_iter().chain(rows).collect())
}

fn heart_king(deal: Deal, is_revealed: bool) -> Vec<AnyView> {
    let [west, east] = deal.heart_king();
    let shown = |value| if is_revealed { chance(value) } else { "?".into() };
    let full = if is_revealed { 1.0 } else { f64::INFINITY };
    vec![
        words("first toned", shown(&west)),
        words("title", t!(msg::where_king, sign = suit_sign(Suit::Hearts))),
        words("second toned", shown(&east)),
        group("split", vec![bar("first", &west, full), bar("second", &east, full)]),
    ]
}
