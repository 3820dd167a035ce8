//! `monty/unknown`: a host's moves are clues to who he is. First a whole mystery, then one offer.

mod mixer;
mod mystery;
mod story;
mod suspects;
mod verdicts;

use suckerbet::math::monty::{Door, Doors, Mix, MixUpdate, Stage};

use super::doors::DoorRow;
use super::rectangle;
use super::sighting::{Sighting, SightingFields};
use super::{hosts, rounds};
use crate::text::messages::monty::unknown as msg;
use crate::ui::prelude::*;
use mixer::{MixFields, MixKey, Mixer};
use mystery::Inquiry;
use story::Step;

/// One offer from an unknown host, weighed.
#[derive(Clone, PartialEq)]
struct Model {
    mix: Mix,
    pick: Door,
    opened: Doors,
    update: MixUpdate,
}

pub fn scene() -> AnyView {
    let mix = MixKey::new();
    let sighting = Sighting::new(3.into(), Param::new);
    let inquiry = Inquiry::new(mix);
    let outcome = Memo::new(move |_| {
        let (pick, opened) = sighting.get()?;
        let mix = mix.get()?;
        Some(mix.update(pick, opened).map(|update| Model { mix, pick, opened, update }))
    });
    let model = move || outcome.get()?.ok();
    let impossible = move || outcome.get()?.err().map(Text::from);

    let script =
        Script::released(story::steps, move |number| story::released(number, inquiry.guess()));
    let story = script.told_by(move |step| story::tell(&model()?, inquiry, script, step));
    let picture = move || {
        let model = model()?;
        Some(match script.step() {
            Step::Suspects => suspects::introduce(&inquiry.get()?.0),
            Step::Rounds => suspects::beliefs(inquiry)?,
            Step::Name => suspects::line_up(inquiry, script)?,
            Step::Unmasked => suspects::unmask(inquiry)?,
            Step::Hunch => verdicts::hunch(&model),
            Step::Average => verdicts::average(&model),
            Step::Clue => verdicts::clue(&model),
            Step::Update => verdicts::update(&model),
            Step::Compare => verdicts::compare(&model),
            Step::Mix => verdicts::cards(&model),
        })
    };

    let inputs = move || {
        let suspects = vec![("all", t!(msg::suspects_all)), ("mix", t!(msg::suspects_mix))];
        view! {
            <MixFields mix />
            <SightingFields sighting choose_pick=move |door: Door| sighting.move_pick(door) />
            <Alert problem=impossible />
            <Choice label=t!(msg::suspects) param=inquiry.suspects_key options=suspects
                problem=problem_of(inquiry.from_mix) />
        }
    };
    let problem = move || {
        let problem = mix.problem().or_else(|| sighting.problem()).or_else(impossible);
        problem.or_else(|| inquiry.problem())
    };
    let summary = move || {
        let suspects = inquiry.get().filter(|_| !script.has_reached(Step::Hunch));
        match suspects {
            Some((suspects, _)) => {
                let count = t!(msg::suspect_count, count = suspects.hosts().len());
                Text::dotted([count, mix.bias_summary()])
            }
            None => Text::dotted([mix.summary(), mix.bias_summary(), sighting.summary()]),
        }
    };
    let table = move || {
        let Model { mix, update, .. } = model()?;
        let names = mix.hosts().iter().map(|host| hosts::name(host.name()));
        Some(rectangle::table(names.zip(&update.hosts.rows)))
    };
    view! {
        <Scene story class="monty-unknown" prose=t!(msg::prose) legend=t!(msg::legend) inputs summary problem table>
            <Show when=move || script.step() == Step::Rounds>
                <DoorRow min_height=100.0 wall=move || inquiry.wall()
                    asks=move || inquiry.can_play() && inquiry.stage() == Stage::Closed
                    press=move |door: Door| inquiry.play(rounds::door_move(inquiry.stage(), door)) />
            </Show>
            <Show when=move || script.is_at_end()><Mixer mix model=Signal::derive(model) /></Show>
            {picture}
            <Announce text=move || model().map(|it| t!(msg::spoken, chance = percent(&it.update.switch))).filter(|_| script.is_at_end()).unwrap_or_default() />
            <Alert problem=move || inquiry.refusal() />
        </Scene>
    }
    .into_any()
}
