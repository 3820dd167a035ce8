//! The figure and the fields of `monty/bayes`.

mod prior;

use suckerbet::math::monty::{Door, HostName};

use super::dial::Dial;
use super::doors::DoorRow;
use super::hosts::introduction;
use super::rectangle;
use super::setup::SetupFields;
use super::sighting::SightingFields;
use crate::lesson::monty::bayes::{
    Bayes, GAMES, PRIOR, SIGHTING, Step, choose_pick, figure, impossibility, read_games,
};
use crate::lesson::monty::doors::number;
use crate::lesson::monty::setup::BIAS;
use crate::text::messages::monty::{bayes as msg, hosts};
use crate::ui::part::{fetched, loader};
use crate::ui::prelude::*;
use prior::PriorFields;

const TIED_TO_DOORS: &[Key] = &[SIGHTING.pick, SIGHTING.opened, PRIOR];

pub fn scene() -> AnyView {
    let visit = Visit::current();
    let live = Live::<Bayes>::open();
    let host = live.select(|story, _| Some(story.setup.name));
    let sight = move || {
        view! {
            {move || host.get().map(introduction)}
            <DoorRow wall=move || live.story().map(|story| story.wall()).unwrap_or_default() min_height=110.0
                press=move |door: Door| visit.run_on(|link| choose_pick(link, door)) />
        }
    };
    let picture = live.select(figure::rectangle);
    let draw = move || {
        picture.get().map(|(heading, columns, phase)| rectangle::draw(heading, &columns, &phase))
    };
    let signs = live
        .select(|story, _| Some(t!(msg::signs, door = number(story.model.update.best_other()))));
    view! {
        <Scene story=live class="monty-bayes" prose=t!(msg::prose) legend=t!(msg::legend) inputs=|| fetched(loader!(bayes_sheet, inputs, extras))
            table=move || live.story().map(|story| story.table())>
            <Show when=move || live.step() != Some(Step::Seen) fallback=sight>{draw}</Show>
            <Show when=move || live.is_at_end()>
                <div class="bayes-formula">
                    <p class="formula">{move || live.story().map(|story| figure::formula(&story.model))}</p>
                    <p class="hint">{move || signs.get()}</p>
                </div>
                <Show when=move || host.get() == Some(HostName::Biased)><Dial label=t!(hosts::q) param=BIAS /></Show>
            </Show>
        </Scene>
    }
    .into_any()
}

fn inputs() -> AnyView {
    view! {
        <SetupFields tied_to_doors=TIED_TO_DOORS pick=reading(|link| SIGHTING.pick_or_first(link)) />
        <SightingFields keys=SIGHTING choose_pick />
        <Alert problem=reading(impossibility) />
        <PriorFields />
        <CountField label=t!(msg::games) param=GAMES reading=reading(read_games) />
    }
    .into_any()
}
