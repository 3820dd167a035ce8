//! The figure and the fields of `penney/race`.

mod lanes;

use super::playback::{Animation, SECONDS_PER_TOSS};
use super::tape::Tape;
use super::variants::{Rules, other_rules};
use super::word_list::WordListFields;
use crate::lesson::penney::race::{LIST, OwnRace, Step, curves, presets};
use crate::text::messages::penney::race as msg;
use crate::ui::jobs::Jobs;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    let live = Live::<OwnRace>::open();
    let animation = Animation::new(
        move || Some(live.story()?.table.clone()),
        move || live.at().map(|(story, step)| story.goal(step)).unwrap_or_default(),
        || SECONDS_PER_TOSS * 0.75,
    );
    let upper = move || {
        let (story, step) = live.at()?;
        Some(match step {
            Step::Guess => lanes::entrants(&story),
            Step::Yours if story.is_alone() => lanes::alone(&story),
            _ => lanes::lanes(&story, step, &animation.wins()),
        })
    };
    let has_curves = live.select(|story, step| Some(step == Step::Yours && story.can_bend()));
    let plot = move || curves::plot(&*live.story()?);
    let links = move || {
        let (story, _) = live.at().filter(|(_, step)| *step == Step::Yours)?;
        let race = story.race();
        Some(other_rules(Rules::Race, race.words().try_into().ok()?, race.die().coin()?))
    };
    let inputs = || view! { {picker()} <WordListFields list=LIST /> };
    view! {
        <Scene story=live class="race" prose=t!(msg::prose) legend=t!(msg::legend) inputs
            busy=move || animation.is_running() table=move || live.story().map(|story| story.results(&animation.wins()))>
            <div class="standings">
                {upper}
                <Show when=move || live.step() == Some(Step::One)>
                    <Tape table=animation.table() flight_seconds=animation.flight_seconds() large=true spoken=true />
                </Show>
                <Show when=move || has_curves.get() == Some(true)><Chart plot min_height=130.0 /></Show>
            </div>
            {links}
            <Jobs />
        </Scene>
    }
    .into_any()
}

fn picker() -> AnyView {
    let visit = Visit::current();
    let choose = move |event| {
        if let Some(preset) =
            presets::ALL.iter().find(|preset| preset.words == event_target_value(&event))
        {
            visit.run(preset.choose());
        }
    };
    let chosen = reading(|link| presets::current(link).map_or("", |preset| preset.words));
    let option = move |words: &'static str, name: Text| {
        view! { <option value=words disabled=words.is_empty() prop:selected=move || chosen.get() == words>{move || name.plain()}</option> }
    };
    view! {
        <select class="race-presets" aria-label=t!(msg::surprises) on:change=choose>
            {option("", t!(msg::own_race))}
            {presets::ALL.iter().map(|preset| option(preset.words, (preset.name)())).collect_view()}
        </select>
    }
    .into_any()
}
