//! The suit and the goal: their keys, their fields, and the cards to pick.

use suckerbet::input::read_count;
use suckerbet::math::bridge::{Combination, CombinationError, Goal, Holding, Rank, Seat, Shown};

use super::msg;
use crate::ui::bridge::cards::{heart, rank_text, seat_name};
use crate::ui::bridge::fields::read_holding;
use crate::ui::bridge::parts::Tap;
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, words};

#[derive(Clone, Copy)]
pub struct Problem {
    /// North's key and South's.
    pub hands: [Param; 2],
    pub holdings: [Reading<Holding>; 2],
    /// `None` while either holding is bad by itself.
    pub suit: Memo<Option<Result<Combination, Text>>>,
    pub tricks: Param,
    losers: Param,
    /// The tricks and the losers; `None` where the key is empty.
    counts: [Reading<Option<u8>>; 2],
}

impl Problem {
    pub fn new() -> Self {
        let hands = [Param::new("north", "AJ32"), Param::new("south", "K954")];
        let holdings = hands.map(|hand| hand.read(read_holding));
        let suit = Memo::new(move |_| {
            let suit = Combination::new(holdings[0].get().ok()?, holdings[1].get().ok()?);
            Some(suit.map_err(|error| match error {
                CombinationError::HeldTwice(rank) => t!(msg::held_twice, card = rank_text(rank)),
                CombinationError::TooMany(count) => t!(msg::too_many, count),
                CombinationError::NoCards => t!(msg::no_cards),
            }))
        });
        let [tricks, losers] = ["tricks", "losers"].map(|key| Param::new(key, ""));
        let counts = [(tricks, 1), (losers, 0)].map(|(param, least)| {
            param.read(move |text| match text.trim() {
                "" => Ok(None),
                text => Ok(Some(read_count(text, least..=13).map_err(count_problem)? as u8)),
            })
        });
        Self { hands, holdings, suit, tricks, losers, counts }
    }

    /// Unless the link says otherwise, the goal is every trick.
    pub fn goal(self) -> Option<Goal> {
        let all = self.suit.get()?.ok()?.rounds() as u8;
        Some(Goal {
            tricks: self.counts[0].get().ok()?.unwrap_or(all),
            losers: self.counts[1].get().ok()?,
        })
    }

    pub fn goal_fields(self, changed: Callback<()>) -> Vec<AnyView> {
        let fields = [
            (t!(msg::tricks), self.tricks, t!(msg::all_tricks)),
            (t!(msg::losers), self.losers, t!(msg::no_limit)),
        ];
        let field = |((label, param, if_empty), count): (
            (Text, Param, Text),
            Reading<Option<u8>>,
        )| {
            let read_as = move || {
                count.get().ok().flatten().map_or(if_empty.clone(), |count| u64::from(count).into())
            };
            view! { <Field label param problem=problem_of(count) read_as changed=Some(changed) /> }
                .into_any()
        };
        fields.into_iter().zip(self.counts).map(field).collect()
    }

    /// The thirteen cards. A tap sends one to North, then to South, then back to the defenders.
    pub fn picker(self, changed: Callback<()>) -> AnyView {
        let hands = match self.suit.get() {
            Some(Ok(suit)) => suit.spelled_out(),
            _ => self.holdings.map(|holding| holding.get().unwrap_or_default()),
        };
        let card = |rank: Rank| {
            let holder = hands.iter().position(|hand| hand.contains(rank));
            let (class, owner, next) = match holder {
                None => ("missing", t!(msg::defenders), Some(0)),
                Some(0) => ("north", seat_name(Seat::North), Some(1)),
                Some(_) => ("south", seat_name(Seat::South), None),
            };
            let press = move || {
                for (side, hand) in hands.into_iter().enumerate() {
                    let gained = (next == Some(side)).then_some(rank);
                    self.hands[side]
                        .set(hand.without(rank).ranks().chain(gained).collect::<Holding>());
                }
                changed.run(());
            };
            let label = Some(t!(msg::card_with, card = rank_text(rank), owner));
            Tap { class, label, ..Tap::default() }
                .view(vec![words("", heart(Shown::Card(rank), ""))], Box::new(press))
        };
        group("picker", Rank::all().map(card).collect())
    }
}
