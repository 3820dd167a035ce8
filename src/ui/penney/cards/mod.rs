//! The figure and the fields of `penney/cards`.

mod colours;
mod figure;
mod replies;

use super::variants::Play;
use crate::lesson::penney::cards::{Cards, Step};
use crate::lesson::penney::variants::split_table;
use crate::motion::clock::Pace;
use crate::text::messages::penney::cards as msg;
use crate::ui::jobs::Jobs;
use crate::ui::prelude::*;

const SECONDS_PER_CARD: f64 = 0.22;
const PATIENT_CARDS: u64 = 30;

pub fn scene() -> AnyView {
    let live = Live::<Cards>::open();
    let model = live.select(|story, _| Some(story.model.clone()));
    let showing = live.select(|story, step| Some((step.showing(), story.played)));
    let round = move |seed, index| model.read().as_ref()?.round(seed, index);
    let pace = |_| Pace::steady(SECONDS_PER_CARD).hurrying_after(PATIENT_CARDS);
    let play = Play::new(showing, round, pace);
    live.tell_by(move |story, step| match step {
        Step::One => Some(story.tell_one(play.finish())),
        _ => story.card(step),
    });
    let shown = live.select(|story, step| Some((story.model.clone(), step)));
    let replies = live.select(|story, _| story.replies.output.clone());
    view! {
        <Scene story=live class="variant card-game" prose=t!(msg::prose) legend=t!(msg::legend)
            inputs=colours::fields busy=move || play.is_running()
            table=move || model.read().as_ref().map(|model| split_table(&model.odds.split, &model.names))>
            {move || shown.get().map(|(model, step)| figure::at(model, step, play, replies))}
            <Jobs />
        </Scene>
    }
    .into_any()
}
