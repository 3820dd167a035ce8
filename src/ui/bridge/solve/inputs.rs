//! The fields for the suit and the goal, and the cards to pick.

use suckerbet::math::bridge::{Rank, Seat, Shown};

use super::msg;
use crate::lesson::bridge::solve::inputs::{
    LOSERS, NORTH, Picker, SOUTH, TRICKS, clash, read_goal, read_limit,
};
use crate::ui::bridge::cards::{heart, rank_text, seat_name};
use crate::ui::bridge::holding_field::HoldingField;
use crate::ui::prelude::*;

#[component]
pub fn SuitFields() -> impl IntoView {
    let visit = Visit::current();
    let picker = reading(Picker::read);
    let [tricks, losers] = [TRICKS, LOSERS].map(|key| reading(move |link| read_limit(link, key)));
    let as_text = |count: u8| Text::from(u64::from(count));
    let needed =
        reading(move |link| read_goal(link).map(|it| as_text(it.tricks)).unwrap_or_default());
    let allowed = move || losers.get().ok().flatten().map_or_else(|| t!(msg::no_limit), as_text);
    view! {
        <HoldingField label=seat_name(Seat::North) cards=NORTH />
        <HoldingField label=seat_name(Seat::South) cards=SOUTH />
        <Alert problem=reading(clash) />
        {move || thirteen_cards(picker.get(), visit)}
        <Field label=t!(msg::tricks) param=TRICKS problem=problem_of(tricks) read_as=needed />
        <Field label=t!(msg::losers) param=LOSERS problem=problem_of(losers) read_as=allowed />
    }
}

fn thirteen_cards(picker: Picker, visit: Visit) -> AnyView {
    let card = |rank: Rank| {
        let owner = picker.owner(rank);
        let name = owner.map_or_else(|| t!(msg::defenders), seat_name);
        view! {
            <button type="button" aria-label=t!(msg::card_with, card = rank_text(rank), owner = name)
                on:click=move |_| visit.run(picker.pass_on(rank))>
                {heart(Shown::Card(rank), if owner.is_some() { "" } else { "spent" })}
                {owner.map(seat_name)}
            </button>
        }
    };
    view! { <div class="card-picker">{Rank::all().map(card).collect_view()}</div> }.into_any()
}
