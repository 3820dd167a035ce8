//! The figure and the fields of `monty/unknown`.

mod mixer;
mod suspects;
mod verdicts;

use suckerbet::math::monty::{Door, Stage};

use super::doors::DoorRow;
use super::rounds::FullLogAlert;
use super::sighting::SightingFields;
use crate::lesson::monty::unknown::inquiry::{SUSPECTS, read_suspects};
use crate::lesson::monty::unknown::{SIGHTING, Step, Unknown, impossibility};
use crate::text::messages::monty::unknown as msg;
use crate::ui::prelude::*;
use mixer::{MixFields, Mixer};

fn picture(story: &Unknown, step: Step, visit: Visit) -> AnyView {
    match step {
        Step::Suspects => suspects::introduce(&story.inquiry.suspects),
        Step::Rounds => suspects::beliefs(&story.inquiry),
        Step::Name => suspects::line_up(&story.inquiry, visit),
        Step::Unmasked => suspects::unmask(&story.inquiry),
        Step::Hunch => verdicts::hunch(story),
        Step::Average => verdicts::average(story),
        Step::Clue => verdicts::clue(story),
        Step::Update => verdicts::update(story),
        Step::Compare => verdicts::compare(story),
        Step::Mix => verdicts::cards(story),
    }
}

fn move_pick(link: &Reader, door: Door) -> Act {
    SIGHTING.move_pick(link, door)
}

pub fn scene() -> AnyView {
    let visit = Visit::current();
    let live = Live::<Unknown>::open();
    let inputs = || {
        let suspects = vec![("all", t!(msg::suspects_all)), ("mix", t!(msg::suspects_mix))];
        view! {
            <MixFields />
            <SightingFields keys=SIGHTING choose_pick=move_pick />
            <Alert problem=reading(impossibility) />
            <Choice label=t!(msg::suspects) param=SUSPECTS options=suspects problem=problem_of(reading(read_suspects)) />
        }
    };
    let asks = move || {
        live.story().is_some_and(|it| {
            it.inquiry.can_play() && it.inquiry.session().stage() == Stage::Closed
        })
    };
    let spoken = live.select(|story, step| {
        (step == Step::Mix).then(|| t!(msg::spoken, chance = percent(&story.update.switch)))
    });
    view! {
        <Scene story=live class="monty-unknown" prose=t!(msg::prose) legend=t!(msg::legend) inputs
            table=move || live.story().map(|story| story.table())>
            <Show when=move || live.step() == Some(Step::Rounds)>
                <DoorRow min_height=100.0 asks wall=move || live.story().map(|it| it.inquiry.wall()).unwrap_or_default()
                    press=move |door: Door| live.press(|story, _| story.inquiry.press_door(door)) />
            </Show>
            <Show when=move || live.is_at_end()><Mixer live /></Show>
            {move || live.at().map(|(story, step)| picture(&story, step, visit))}
            <Announce text=move || spoken.get().unwrap_or_default() />
            <FullLogAlert />
        </Scene>
    }
    .into_any()
}
