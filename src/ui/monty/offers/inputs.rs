//! The keys `doors`, `cars` and `choices`.

use suckerbet::math::monty::{Choice, Door, Offers, OffersError};

use super::{msg, plans};
use crate::text::messages::monty::{doors, hosts, problems};
use crate::ui::prelude::*;

/// With no plan given, the reader switches at this many offers, if the host has the goats.
const USUAL_OFFERS: usize = 2;

#[derive(Clone, Copy)]
pub struct Inputs {
    doors_key: Param,
    cars_key: Param,
    choices_key: Param,
    doors: Reading<u64>,
    cars: Reading<u64>,
    offers: Memo<Option<Result<Offers, OffersError>>>,
}

impl From<OffersError> for Text {
    fn from(error: OffersError) -> Self {
        match error {
            OffersError::CarCount { most } => t!(msg::car_count, most),
            OffersError::OutOfGoats { most } => t!(msg::out_of_goats, most),
            OffersError::UnknownChoice(word) => t!(msg::unknown_choice, word),
            OffersError::NoOffer => t!(msg::no_offer),
            _ => t!(problems::door_count, limit = Door::MAX),
        }
    }
}

impl Inputs {
    pub fn new() -> Self {
        let doors_key = Param::subject("doors", "4");
        let cars_key = Param::subject("cars", "1");
        let choices_key = Param::subject("choices", "");
        let doors = doors_key.count(3..=Door::MAX as u64);
        let cars = cars_key.count(1..=Door::MAX as u64 - 2);
        let offers = Memo::new(move |_| {
            Some(read(doors.get().ok()? as usize, cars.get().ok()? as usize, &choices_key.text()))
        });
        Self { doors_key, cars_key, choices_key, doors, cars, offers }
    }

    pub fn get(self) -> Option<Offers> {
        self.offers.get()?.ok()
    }

    fn clash(self) -> Option<Text> {
        self.offers.get()?.err().map(Text::from)
    }

    pub fn problem(self) -> Option<Text> {
        self.doors.get().err().or(self.cars.get().err()).or_else(|| self.clash())
    }

    pub fn summary(self) -> Text {
        let words = |offers: Offers| {
            [
                t!(doors::counted, count = offers.doors()),
                t!(msg::cars_count, count = offers.cars()),
                t!(msg::offers_count, count = offers.choices().len()),
            ]
        };
        Text::dotted(self.get().into_iter().flat_map(words))
    }

    fn choices(self) -> Vec<Choice> {
        self.get().map(|offers| offers.choices().to_vec()).unwrap_or_default()
    }

    /// Another plan for the same game restarts nothing.
    fn change_plan(self, change: impl FnOnce(&mut Vec<Choice>)) {
        let mut choices = self.choices();
        change(&mut choices);
        self.choices_key.within_step().set_items(choices);
    }

    fn has_spare_goat(self) -> bool {
        let most = self.get().and_then(|it| Offers::most_offers(it.doors(), it.cars()).ok());
        most.is_some_and(|most| self.choices().len() < most)
    }
}

fn read(doors: usize, cars: usize, plan: &str) -> Result<Offers, OffersError> {
    let choices = match plan.trim() {
        "" => vec![Choice::Switch; Offers::most_offers(doors, cars)?.min(USUAL_OFFERS)],
        _ => Choice::read_list(plan)?,
    };
    Offers::new(doors, cars, choices)
}

#[component]
pub fn InputsFields(inputs: Inputs) -> impl IntoView {
    let range = 3..=Door::MAX as u64;
    view! {
        <CountField label=t!(hosts::doors) param=inputs.doors_key reading=inputs.doors slider=range />
        <CountField label=t!(msg::cars) param=inputs.cars_key reading=inputs.cars />
        <PlanButtons inputs />
        <Field label=t!(msg::as_text) param=inputs.choices_key problem=move || inputs.clash() class="wide" />
    }
}

/// A button for each offer, which turns its choice, and two that change how many there are.
#[component]
pub fn PlanButtons(inputs: Inputs) -> impl IntoView {
    let button = move |(offer, choice): (usize, Choice)| {
        let turned = if choice == Choice::Stay { Choice::Switch } else { Choice::Stay };
        let turn = move |_| inputs.change_plan(|choices| choices[offer] = turned);
        view! {
            <button type="button" class="button pictured" on:click=turn>
                <span class="hint">{offer + 1}</span> {plans::choice_name(choice)}
            </button>
        }
    };
    let has_one = move || inputs.choices().len() <= 1;
    view! {
        <div class="offers-plan" role="group" aria-label=t!(msg::your_plan)>
            <div class="row">{move || inputs.choices().into_iter().enumerate().map(button).collect_view()}</div>
            <div class="row">
                <Button label=t!(msg::fewer) disabled=has_one
                    press=move || inputs.change_plan(|choices| _ = choices.pop()) />
                <Button label=t!(msg::more) disabled=move || !inputs.has_spare_goat()
                    press=move || inputs.change_plan(|choices| choices.push(Choice::Switch)) />
            </div>
        </div>
    }
}
