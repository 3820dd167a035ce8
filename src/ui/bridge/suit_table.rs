//! A table on which the reader plays one suit, and the core plays the defenders.

use suckerbet::math::bridge::{Coach, Holding, Play, Rank, Seat, Shown};

use super::cards::{heart, hearts, seat_class, seat_name};
use super::trick::{trick_on_table, turns};
use crate::text::messages::bridge::cards as msg;
use crate::ui::prelude::*;

/// The key `played`: the occasion, a colon, and declarer's cards in order, as in `0:2Q`. Cards
/// from another occasion, such as an earlier game, are passed over.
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

    pub fn occasion(self) -> String {
        self.cards.read().0.clone()
    }

    pub fn on(self, occasion: &str) -> Vec<Rank> {
        let (played_on, cards) = self.cards.get();
        if played_on == occasion { cards } else { Vec::new() }
    }
}

/// What a press on one of the reader's cards does.
pub struct Picking {
    pub played: PlayedCards,
    pub occasion: String,
    /// Whether the step is asking for a card.
    pub is_asked: bool,
}

/// A suit in mid-play.
#[derive(Clone, PartialEq)]
pub struct Hand {
    pub play: Play,
    west: Holding,
}

impl Hand {
    /// Plays declarer's `cards` for as long as they are legal.
    pub fn new(start: Play, west: Holding, cards: &[Rank]) -> Self {
        let mut coach = Coach::new(start.combination());
        let mut play = start;
        for &card in cards {
            match coach.answer(&play, card, west) {
                Ok(next) if play.outcome().is_none() => play = next,
                _ => break,
            }
        }
        Self { play, west }
    }

    /// The defenders' cards lie face up once there is no card to pick.
    pub fn view(&self, picking: Option<Picking>) -> AnyView {
        let picking = picking.filter(|_| self.play.outcome().is_none());
        let cards = |seat: Seat| match (seat.defends(), &picking) {
            (true, Some(_)) => face_down().into_any(),
            (true, None) => self.defender(seat).into_any(),
            (false, _) => self.own(seat, picking.as_ref()),
        };
        let tricks = self.play.cards().chunks(4);
        let take = tricks.len() + usize::from(self.west.contains(Rank::KING));
        let trick = trick_on_table(turns(tricks.last().unwrap_or_default()), take);
        let tally = t!(msg::tally, won = self.play.won(), lost = self.play.lost());
        view! { {card_table(&cards, trick)} <p class="tally">{tally}</p> }.into_any()
    }

    fn own(&self, seat: Seat, picking: Option<&Picking>) -> AnyView {
        let picking = picking.filter(|_| self.play.turn().is_none_or(|turn| turn == seat));
        let own = self.play.cards().iter().filter(|turn| !turn.seat.defends());
        let so_far: String = own.filter_map(|turn| turn.card.map(char::from)).collect();
        let card = |rank| {
            let is_held = self.play.hand(seat).contains(rank);
            let picking = picking.filter(|_| is_held);
            let pick =
                picking.map(|it| (it.played.param, format!("{}:{so_far}{rank}", it.occasion)));
            let role = picking.filter(|it| it.is_asked).map(|_| "answer");
            let is_disabled = pick.is_none().to_string();
            view! {
                <button type="button" class="card-pick" data-role=role aria-disabled=is_disabled
                    on:click=move |_| pick.iter().for_each(|(param, cards)| param.set(cards))>
                    {heart(Shown::Card(rank), if is_held { "" } else { "spent" })}
                </button>
            }
        };
        let dealt = self.play.rewound(0).hand(seat);
        view! { <div class="playing-cards">{dealt.ranks().map(card).collect_view()}</div> }
            .into_any()
    }

    fn defender(&self, seat: Seat) -> Text {
        let east = self.play.combination().missing().minus(self.west);
        let dealt = if seat == Seat::West { self.west } else { east };
        if dealt == Holding::VOID {
            return hearts(dealt);
        }
        let left = self.play.unplayed(dealt);
        let class = |rank| match (left.contains(rank), rank) {
            (false, _) => "spent",
            (true, Rank::KING) => "telling",
            (true, _) => "",
        };
        let face = |rank| heart(Shown::Card(rank), class(rank));
        Text::join(dealt.ranks().map(face), "").classed("playing-cards")
    }
}

/// Always three, so that their number tells nothing.
fn face_down() -> Text {
    Text::join(vec![Text::from(" ").classed("playing-card face-down"); 3], "").classed("fan")
}

/// The four seats, each with what `cards` gives it, round a trick.
pub fn card_table(cards: &dyn Fn(Seat) -> AnyView, trick: AnyView) -> AnyView {
    let seat = |seat: Seat| {
        let name = seat_name(seat);
        let name = if seat.defends() { name } else { t!(msg::yours, seat = name) };
        view! { <div class=format!("seat {}", seat_class(seat))><span class="seat-label">{name}</span> {cards(seat)}</div> }
    };
    view! { <div class="card-table">{Seat::ALL.map(seat)} {trick}</div> }.into_any()
}
