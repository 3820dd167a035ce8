//! The figure and the fields of `penney/count`.

mod figure;

use suckerbet::math::penney;

use super::variants::Play;
use super::words::{BiasField, PairFields};
use crate::lesson::penney::count::{Count, Step, WITHIN, WORDS, clash, read_within};
use crate::lesson::penney::variants::split_table;
use crate::motion::clock::Pace;
use crate::text::messages::penney::count as msg;
use crate::ui::jobs::Jobs;
use crate::ui::prelude::*;

const GAME_SECONDS: f64 = 5.0;
/// Few tosses are spread out no more than this many would be.
const FEWEST_BEATS: u64 = 12;

pub fn scene() -> AnyView {
    let live = Live::<Count>::open();
    let model = live.select(|story, _| Some(story.model.clone()));
    let showing = live.select(|story, step| Some((step.showing(), story.played)));
    let round = move |seed, index| model.read().as_ref()?.round(seed, index);
    let pace = |beats: u64| Pace::spread(beats.max(FEWEST_BEATS), GAME_SECONDS);
    let play = Play::new(showing, round, pace);
    live.tell_by(move |story, step| match step {
        Step::One => Some(story.tell_one(play.finish())),
        _ => story.card(step),
    });
    let step = live.select(|_, step| Some(step));
    let inputs = || {
        view! {
            <PairFields words=WORDS labels=["A".into(), "B".into()] problem=reading(clash) />
            <CountField label=t!(msg::tosses) param=WITHIN reading=reading(read_within) slider=1..=penney::Count::MAX_TOSSES as u64 />
            <BiasField />
        }
    };
    view! {
        <Scene story=live class="variant count-game" prose=t!(msg::prose) legend=t!(msg::legend) inputs
            busy=move || play.is_running()
            table=move || model.read().as_ref().map(|model| split_table(&model.odds.split, &model.names))>
            {move || figure::at(model, step.get()?, play)}
            <Jobs />
        </Scene>
    }
    .into_any()
}
