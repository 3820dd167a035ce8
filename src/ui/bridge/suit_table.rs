//! A table on which the student plays one suit, and the core plays the defenders.

use suckerbet::math::bridge::{Coach, Holding, Play, Rank, Seat, Shown};

use super::cards::{as_played, heart, seat_class, seat_name};
use super::parts::Tap;
use crate::lesson::messages::bridge::cards as msg;
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, styled, words};

/// The key `played`: the occasion, a colon, and declarer's cards in order, as in `0:2Q`. Cards
/// from another occasion, such as an earlier step, are passed over.
#[derive(Clone, Copy)]
pub struct PlayedCards {
    param: Param,
    cards: Memo<(String, Vec<Rank>)>,
}

impl PlayedCards {
    pub fn new() -> Self {
        let param = Param::progress("played", ":");
        let reading = param.read(|text| {
            let (occasion, cards) = text.rsplit_once(':').ok_or_else(|| t!(msg::bad_played))?;
            let cards: Result<_, _> = cards.chars().map(Rank::try_from).collect();
            Ok((occasion.to_owned(), cards.map_err(|_| t!(msg::bad_played))?))
        });
        Self { param, cards: param.or_else(reading, Default::default()) }
    }

    pub fn clear(self) {
        self.param.clear();
    }

    /// Plays the student's cards, or `opening` if he has played none on this occasion.
    pub fn replay(self, start: Play, west: Holding, occasion: String, opening: &[Rank]) -> Hand {
        let (played_on, cards) = self.cards.get();
        let mut coach = Coach::new(start.combination());
        let mut play = start;
        for &card in if played_on == occasion { &cards } else { opening } {
            match coach.answer(&play, card, west) {
                Ok(next) if play.outcome().is_none() => play = next,
                _ => break,
            }
        }
        Hand { play, west, occasion }
    }
}

/// A suit in mid-play.
#[derive(Clone, PartialEq)]
pub struct Hand {
    pub play: Play,
    pub west: Holding,
    occasion: String,
}

impl Hand {
    /// With `open`, or once the play is over, the defenders' cards lie face up.
    pub fn view(&self, played: PlayedCards, open: bool) -> AnyView {
        let open = open || self.play.outcome().is_some();
        let seat = |seat: Seat| {
            let cards =
                if seat.defends() { self.defender(seat, open) } else { self.own(seat, played) };
            let name = if seat.defends() {
                seat_name(seat)
            } else {
                t!(msg::yours, seat = seat_name(seat))
            };
            group(&format!("seat {}", seat_class(seat)), vec![words("name", name), cards])
        };
        let (won, lost) = (self.play.won(), self.play.lost());
        let mut parts = Vec::from(Seat::ALL.map(seat));
        parts.extend([self.trick(), words("tally", t!(msg::tally, won, lost))]);
        group("card-table one-suit", parts)
    }

    fn own(&self, seat: Seat, played: PlayedCards) -> AnyView {
        let may_play =
            self.play.outcome().is_none() && self.play.turn().is_none_or(|turn| turn == seat);
        let own = self.play.cards().iter().filter(|turn| !turn.seat.defends());
        let so_far: String = own.filter_map(|turn| turn.card.map(char::from)).collect();
        let dealt = self.play.rewound(0).hand(seat);
        let card = |rank| {
            let is_held = self.play.hand(seat).contains(rank);
            let link = format!("{}:{so_far}{rank}", self.occasion);
            let face = heart(Shown::Card(rank), if is_held { "" } else { "gone" });
            let tap = Tap { class: "pick", disabled: !(may_play && is_held), ..Tap::default() };
            tap.view(vec![words("", face)], Box::new(move || played.param.set(&link)))
        };
        group("cards", dealt.ranks().map(card).collect())
    }

    fn defender(&self, seat: Seat, open: bool) -> AnyView {
        if !open {
            // Always three backs, so that their number tells nothing.
            return words(
                "cards backs",
                Text::join(vec![Text::from(" ").classed("playing-card back"); 3], ""),
            );
        }
        let east = self.play.combination().missing().minus(self.west);
        let dealt = if seat == Seat::West { self.west } else { east };
        let left = self.play.unplayed(dealt);
        let face = |rank| heart(Shown::Card(rank), if left.contains(rank) { "" } else { "spent" });
        let cards = Text::join(dealt.ranks().map(face), "");
        words("cards", if cards.is_empty() { heart(Shown::Void, "") } else { cards })
    }

    /// The trick under way, or the one just finished.
    fn trick(&self) -> AnyView {
        let trick = self.play.cards().chunks(4).next_back().unwrap_or_default();
        let winner = Play::winner(trick).filter(|_| trick.len() == 4);
        let turns = trick.iter().enumerate().map(|(place, &played)| {
            let card = heart(as_played(played), if Some(played) == winner { "wins" } else { "" });
            (played.seat, card, (place + 2 >= trick.len()).then_some(place % 2))
        });
        trick_on_table(turns.collect())
    }
}

/// Cards in the middle of the table, each before its seat. One with an order is dealt in at that beat.
pub fn trick_on_table(turns: Vec<(Seat, Text, Option<usize>)>) -> AnyView {
    let turn = |(seat, card, order): (Seat, Text, Option<usize>)| {
        let class = format!("{} {}", seat_class(seat), if order.is_some() { "fresh" } else { "" });
        let parts = vec![words("unseen", seat_name(seat)), words("", card)];
        styled(&class, format!("--order:{}", order.unwrap_or(0)), parts)
    };
    group("trick", turns.into_iter().map(turn).collect())
}
