//! The figure and the fields of `monty/offers`.

mod flow;
mod inputs;
mod plans;

use suckerbet::math::monty::{Door, Doors};

use super::doors::{DoorRow, Wall};
use crate::lesson::monty::offers::{ManyOffers, Step};
use crate::text::messages::monty::offers as msg;
use crate::ui::prelude::*;
use flow::Moment;
use inputs::{InputsFields, PlanButtons};

fn picture(ManyOffers { offers, seed, .. }: &ManyOffers, step: Step) -> Option<AnyView> {
    Some(match step {
        Step::Round | Step::Guess => return None,
        Step::Trial => plans::trial(offers, *seed),
        Step::Start => flow::at_start(offers),
        Step::Goat(1) => flow::at_offer(offers, 0, Moment::Asked),
        Step::Flow => flow::at_offer(offers, 0, Moment::Flowed),
        Step::Goat(offer) => flow::at_offer(offers, offer - 1, Moment::Flowed),
        Step::Choice(offer) => flow::at_offer(offers, offer - 1, Moment::Answered),
        Step::Best | Step::Plan => plans::exact(offers, step == Step::Plan),
    })
}

pub fn scene() -> AnyView {
    let live = Live::<ManyOffers>::open();
    let wall = live.select(|story, step| match step {
        Step::Round => Some(story.game.wall(story.offers.doors())),
        Step::Guess => Some(Wall::still(story.offers.doors(), None, Doors::NONE)),
        _ => None,
    });
    let asks = move || {
        live.at().is_some_and(|(story, step)| step == Step::Round && story.game.round.is_none())
    };
    let fields = move || view! { <InputsFields live /> };
    view! {
        <Scene story=live class="monty-offers" prose=t!(msg::prose) legend=t!(msg::legend) inputs=fields
            table=move || live.story().map(|story| story.table())>
            <Show when=move || wall.read().is_some()>
                <DoorRow wall=move || wall.get().unwrap_or_default() min_height=110.0 asks
                    press=move |door: Door| live.press(|story, _| story.game.press_door(door)) />
            </Show>
            <Show when=move || live.is_at_end()>
                <PlanButtons live />
                <Announce text=move || live.story().map(|it| percent(&it.offers.chance())).unwrap_or_default() />
            </Show>
            {move || live.at().and_then(|(story, step)| picture(&story, step))}
        </Scene>
    }
    .into_any()
}
