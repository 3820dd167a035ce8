//! The figure and the fields of `penney/apart`.

mod board;
mod figure;

use super::variants::Play;
use super::words::{BiasField, PairFields};
use crate::lesson::penney::apart::{Apart, Step, WORDS, too_long};
use crate::lesson::penney::variants::split_table;
use crate::motion::clock::Pace;
use crate::text::messages::penney::apart as msg;
use crate::ui::jobs::Jobs;
use crate::ui::prelude::*;

const SECONDS_PER_TOSS: f64 = 0.6;
const PATIENT_TOSSES: u64 = 10;

pub fn scene() -> AnyView {
    let live = Live::<Apart>::open();
    let model = live.select(|story, _| Some(story.model.clone()));
    let showing =
        live.select(|story, step| Some((step.showing(story.model.batch()), story.played)));
    let round = move |seed, index| model.read().as_ref()?.round(seed, index);
    let pace = |_| Pace::steady(SECONDS_PER_TOSS).hurrying_after(PATIENT_TOSSES);
    let play = Play::new(showing, round, pace);
    live.tell_by(move |story, step| match step {
        Step::One => Some(story.tell_one(play.finish())),
        _ => story.card(step),
    });
    let shown = live.select(|story, step| Some((story.model.clone(), step)));
    let inputs = || {
        view! {
            <PairFields words=WORDS labels=["A".into(), "B".into()] problem=reading(too_long) />
            <BiasField />
        }
    };
    view! {
        <Scene story=live class="variant apart" prose=t!(msg::prose) legend=t!(msg::legend) inputs
            busy=move || play.is_running()
            table=move || model.read().as_ref().map(|model| split_table(&model.split, &model.names))>
            {move || shown.get().map(|(model, step)| figure::at(model, step, play, live))}
            <Jobs />
        </Scene>
    }
    .into_any()
}
