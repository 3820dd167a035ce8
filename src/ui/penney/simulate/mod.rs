//! The figure and the fields of `penney/simulate`.

mod inputs;
mod results;
mod run;
mod score;

use crate::lesson::penney::simulate::{PAUSE, REWIND, STOPPED, Simulate, sample};
use crate::text::messages::penney::simulate as msg;
use crate::ui::jobs::{JobFailure, Jobs};
use crate::ui::prelude::*;
use results::Results;
use run::{Phase, Run};

pub fn scene() -> AnyView {
    let live = Live::<Simulate>::open();
    let visit = Visit::current();
    let goal = Memo::new(move |_| live.at().map_or(0, |(story, step)| story.goal(step)));
    let run = Run::new(live.select(|story, _| Some(story.plan.clone())), goal);
    let sample = live.select(move |story, _| Some(story.sample(run.progress.get()?)));
    live.tell_by(move |story, step| {
        Some(story.card_at(step, sample.read().as_ref()?, run.is_running()))
    });
    // Games that were dropped are played again later, to the same end.
    visit.on(PAUSE, move || live.run(Act::new().set(STOPPED, untrack(|| run.games()))));
    visit.on(REWIND, move || run.rewind());

    let failure = move || match run.phase.get() {
        Phase::Failed(error) => Some(view! { <JobFailure error retry=move || run.retry() /> }),
        Phase::Resting | Phase::Running => None,
    };
    let table =
        move || sample.read().as_ref().filter(|it| it.total().games() > 0).map(sample::table);
    view! {
        <Scene story=live class="simulate" prose=t!(msg::prose) legend=t!(msg::legend) table
            inputs=move || inputs::sheet(live) busy=move || run.is_running()>
            <Alert problem=move || live.story()?.games.refusal.clone() />
            <Results live sample run />
            <Jobs />
            {failure}
        </Scene>
    }
    .into_any()
}
