//! The fields for the doors, the cars and the plan.

use suckerbet::math::monty::{Choice, Door};

use super::msg;
use crate::lesson::monty::offers::{
    CARS, CHOICES, DOORS, ManyOffers, clash, plans, read_cars, read_doors,
};
use crate::text::messages::monty::hosts;
use crate::ui::prelude::*;

#[component]
pub fn InputsFields(live: Live<ManyOffers>) -> impl IntoView {
    let range = 3..=Door::MAX as u64;
    view! {
        <CountField label=t!(hosts::doors) param=DOORS reading=reading(read_doors) slider=range />
        <CountField label=t!(msg::cars) param=CARS reading=reading(read_cars) />
        <PlanButtons live />
        <Field label=t!(msg::as_text) param=CHOICES problem=reading(clash) class="wide" />
    }
}

/// A button for each offer, which turns its choice, and two that change how many there are.
#[component]
pub fn PlanButtons(live: Live<ManyOffers>) -> impl IntoView {
    let plan =
        move || live.story().map(|story| story.offers.choices().to_vec()).unwrap_or_default();
    let change =
        move |change: &dyn Fn(&mut Vec<Choice>)| live.press(|story, _| story.change_plan(change));
    let button = move |(offer, choice): (usize, Choice)| {
        let turned = if choice == Choice::Stay { Choice::Switch } else { Choice::Stay };
        let turn = move |_| change(&|choices| choices[offer] = turned);
        view! {
            <button type="button" class="button pictured" on:click=turn>
                <span class="hint">{offer + 1}</span> {plans::choice_name(choice)}
            </button>
        }
    };
    let has_one = move || plan().len() <= 1;
    view! {
        <div class="offers-plan" role="group" aria-label=t!(msg::your_plan)>
            <div class="row">{move || plan().into_iter().enumerate().map(button).collect_view()}</div>
            <div class="row">
                <Button label=t!(msg::fewer) disabled=has_one
                    press=move || change(&|choices| _ = choices.pop()) />
                <Button label=t!(msg::more) disabled=move || !live.story().is_some_and(|story| story.has_spare_goat())
                    press=move || change(&|choices| choices.push(Choice::Switch)) />
            </div>
        </div>
    }
}
