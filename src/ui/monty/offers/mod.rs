//! `monty/offers`: more doors, more cars and several offers, and how the chance flows at each.

mod flow;
mod game;
mod inputs;
mod plans;
mod story;

use suckerbet::math::monty::{Door, Offers};

use super::doors::DoorRow;
use crate::text::messages::monty::offers as msg;
use crate::ui::prelude::*;
use flow::Moment;
use game::Play;
use inputs::{Inputs, InputsFields, PlanButtons};
use story::Step;

pub fn scene() -> AnyView {
    let inputs = Inputs::new();
    let seed = Seed::new();
    let play = Play::new(inputs, seed);
    let script = Script::new(move || story::steps(inputs.get().as_ref()));
    let story = script.told_by(move |step| Some(story::tell(&inputs.get()?, play, step)));

    let picture = move || {
        let offers = inputs.get()?;
        Some(match script.step() {
            Step::Round | Step::Guess => return None,
            Step::Trial => plans::trial(&offers, seed.get()),
            Step::Start => flow::at_start(&offers),
            Step::Goat(1) => flow::at_offer(&offers, 0, Moment::Asked),
            Step::Flow => flow::at_offer(&offers, 0, Moment::Flowed),
            Step::Goat(offer) => flow::at_offer(&offers, offer - 1, Moment::Flowed),
            Step::Choice(offer) => flow::at_offer(&offers, offer - 1, Moment::Answered),
            Step::Best | Step::Plan => plans::exact(&offers, script.is_at_end()),
        })
    };
    let wall = move || if script.step() == Step::Round { play.wall() } else { play.closed_wall() };
    let fields = move || view! { <InputsFields inputs /> };
    view! {
        <Scene story class="monty-offers" prose=t!(msg::prose) legend=t!(msg::legend) inputs=fields
            summary=move || inputs.summary() problem=move || inputs.problem()
            table=move || inputs.get().as_ref().map(export)>
            <Show when=move || !script.has_reached(Step::Trial)>
                <DoorRow wall min_height=110.0 press=move |door: Door| play.pick(door)
                    asks=move || script.step() == Step::Round && play.round().is_none() />
            </Show>
            <Show when=move || script.is_at_end()>
                <PlanButtons inputs />
                <Announce text=move || inputs.get().map(|it| percent(&it.chance())).unwrap_or_default() />
            </Show>
            {picture}
        </Scene>
    }
    .into_any()
}

fn export(offers: &Offers) -> Table {
    let rows = offers.transfers().into_iter().zip(1..).map(|(transfer, offer)| {
        vec![
            Cell::Count(offer),
            Cell::Exact(transfer.held),
            Cell::Exact(transfer.each_after),
            Cell::Words(plans::choice_name(transfer.choice)),
        ]
    });
    Table {
        columns: vec![t!(msg::offer), t!(msg::yours), t!(msg::each_other), t!(msg::your_plan)],
        rows: rows.collect(),
    }
}
