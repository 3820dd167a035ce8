//! The suit and the goal: their keys, their fields, and the cards to pick.

use suckerbet::input::read_count;
use suckerbet::math::bridge::{Combination, CombinationError, Goal, Holding, Rank, Seat, Shown};

use super::msg;
use crate::ui::bridge::cards::{heart, rank_text, seat_name};
use crate::ui::bridge::holding_field::{HoldingField, named_holding, read_holding};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Inputs {
    /// North's key and South's.
    hands: [Param; 2],
    holdings: [Reading<Holding>; 2],
    /// `None` while either holding is bad by itself.
    combination: Memo<Option<Result<Combination, Text>>>,
    /// The keys `tricks` and `losers`.
    limits: [Param; 2],
    /// `None` where the key is empty.
    counts: [Reading<Option<u8>>; 2],
}

impl Inputs {
    pub fn new() -> Self {
        let hands = [Param::subject("north", "AJ32"), Param::subject("south", "K954")];
        let holdings = hands.map(|hand| hand.read(read_holding));
        let combination = Memo::new(move |_| {
            let suit = Combination::new(holdings[0].get().ok()?, holdings[1].get().ok()?);
            Some(suit.map_err(|error| match error {
                CombinationError::HeldTwice(rank) => t!(msg::held_twice, card = rank_text(rank)),
                CombinationError::TooMany(count) => t!(msg::too_many, count),
                CombinationError::NoCards => t!(msg::no_cards),
            }))
        });
        let limits = ["tricks", "losers"].map(|key| Param::subject(key, ""));
        let counts = [(limits[0], 1), (limits[1], 0)].map(|(param, least)| {
            param.read(move |text| match text.trim() {
                "" => Ok(None),
                text => Ok(Some(read_count(text, least..=13).map_err(count_problem)? as u8)),
            })
        });
        Self { hands, holdings, combination, limits, counts }
    }

    pub fn suit(self) -> Option<Combination> {
        self.combination.get()?.ok()
    }

    /// Every trick of the suit, unless the link asks for fewer.
    pub fn goal(self) -> Option<Goal> {
        let all = self.suit()?.rounds() as u8;
        let tricks = self.counts[0].get().ok()?.map_or(all, |tricks| tricks.min(all));
        Some(Goal { tricks, losers: self.counts[1].get().ok()? })
    }

    pub fn aim_at(self, tricks: usize) {
        self.limits[0].within_step().set(tricks);
    }

    fn clash(self) -> Option<Text> {
        self.combination.get()?.err()
    }

    pub fn problem(self) -> Option<Text> {
        let of_holdings = self.holdings.into_iter().filter_map(|holding| holding.get().err());
        let of_counts = self.counts.into_iter().filter_map(|count| count.get().err());
        of_holdings.chain(self.clash()).chain(of_counts).next()
    }

    pub fn summary(self) -> Text {
        let hands =
            [named_holding(self.holdings[0], "north"), named_holding(self.holdings[1], "south")];
        Text::dotted([Text::join(hands, " / "), self.goal().map(goal_text).unwrap_or_default()])
    }

    /// The thirteen cards. A tap sends one to North, then to South, then back to the defenders.
    fn picker(self, visit: Visit) -> AnyView {
        let hands = match self.suit() {
            Some(suit) => suit.spelled_out(),
            None => self.holdings.map(|holding| holding.get().unwrap_or_default()),
        };
        let card = |rank: Rank| {
            let (owner, next) = match hands.iter().position(|hand| hand.contains(rank)) {
                None => (None, Some(0)),
                Some(0) => (Some(Seat::North), Some(1)),
                Some(_) => (Some(Seat::South), None),
            };
            let press = move |_| {
                visit.undoably(|| {
                    for (side, hand) in hands.into_iter().enumerate() {
                        let gained = (next == Some(side)).then_some(rank);
                        self.hands[side]
                            .set(hand.without(rank).ranks().chain(gained).collect::<Holding>());
                    }
                });
            };
            let name = owner.map_or_else(|| t!(msg::defenders), seat_name);
            view! {
                <button type="button" aria-label=t!(msg::card_with, card = rank_text(rank), owner = name) on:click=press>
                    {heart(Shown::Card(rank), if owner.is_some() { "" } else { "spent" })}
                    {owner.map(seat_name)}
                </button>
            }
        };
        view! { <div class="card-picker">{Rank::all().map(card).collect_view()}</div> }.into_any()
    }
}

pub fn goal_text(goal: Goal) -> Text {
    let tricks = t!(msg::goal, tricks = usize::from(goal.tricks));
    match goal.losers {
        Some(losers) => t!(msg::goal_with_losers, tricks, losers = usize::from(losers)),
        None => tricks,
    }
}

#[component]
pub fn SuitFields(inputs: Inputs) -> impl IntoView {
    let Inputs { hands, holdings, limits, counts, .. } = inputs;
    let visit = Visit::current();
    let as_text = |count: u8| Text::from(u64::from(count));
    let tricks = move || inputs.goal().map(|goal| as_text(goal.tricks)).unwrap_or_default();
    let losers = move || counts[1].get().ok().flatten().map_or_else(|| t!(msg::no_limit), as_text);
    view! {
        <HoldingField label=seat_name(Seat::North) param=hands[0] reading=holdings[0] />
        <HoldingField label=seat_name(Seat::South) param=hands[1] reading=holdings[1] />
        <Alert problem=move || inputs.clash() />
        {move || inputs.picker(visit)}
        <Field label=t!(msg::tricks) param=limits[0] problem=problem_of(counts[0]) read_as=tricks />
        <Field label=t!(msg::losers) param=limits[1] problem=problem_of(counts[1]) read_as=losers />
    }
}
