//! The figure and the fields of `penney/wait`.

mod results;
mod streaks;
mod trials;

use suckerbet::math::penney::WaitWithin;

use super::chain::{Diagram, Equations};
use super::word_list::WordListFields;
use crate::lesson::penney::chain::Figure;
use crate::lesson::penney::wait::{
    LIST, Model, Picture, Side, Step, WITHIN, Wait, charts, read_within, tell_try,
};
use crate::text::messages::penney::wait as msg;
use crate::ui::jobs::Jobs;
use crate::ui::prelude::*;
use trials::Trials;

pub fn scene() -> AnyView {
    let live = Live::<Wait>::open();
    let trials = Trials::new(live);
    live.tell_by(move |story, step| match step {
        Step::Play => tell_try(story, trials.lengths()),
        _ => story.card(step),
    });
    let inputs = || {
        view! {
            <WordListFields list=LIST />
            <CountField label=t!(msg::within) param=WITHIN reading=reading(read_within) slider=0..=WaitWithin::MAX_TOSSES as u64 />
        }
    };
    let legend = live.select(|story, step| Some(step.figure().and(story.chain.as_ref())?.legend()));
    let picture = live.select(|_, step| Some(step.picture()));
    view! {
        <Scene story=live class="wait" prose=t!(msg::prose) legend=move || legend.get().unwrap_or_default() inputs
            busy=move || trials.is_running() table=move || live.story().map(|story| charts::table(&story.curve))>
            {remount(move || picture.get(), move |picture| picture.map(|it| figure(it, live, trials)).into_any())}
            <Jobs />
        </Scene>
    }
    .into_any()
}

fn figure(picture: Picture, live: Live<Wait>, trials: Trials) -> AnyView {
    let model = live.select(|story, _| Some(story.model.clone()));
    match picture {
        Picture::Words => (move || model.read().as_deref().map(trials::words)).into_any(),
        Picture::Trials => trials.view(),
        Picture::Working => {
            let chain = live.select(|story, _| story.chain.clone());
            let figure =
                Memo::new(move |_| live.step().and_then(Step::figure).unwrap_or(Figure::States));
            view! {
                <div class="chain">
                    <Diagram chain figure />
                    <div class="chain-notes"><Equations chain figure /></div>
                </div>
            }
            .into_any()
        }
        Picture::Misses => (move || model.read().as_deref().map(misses)).into_any(),
        Picture::Spread => {
            let plot = live.select(|story, step| {
                charts::spread(
                    story.spread.output.as_ref()?,
                    &story.model.moments.mean,
                    step == Step::Spread,
                )
            });
            view! { <Chart plot /> }.into_any()
        }
        Picture::Invented => streaks::invented(live),
        Picture::Hundred => streaks::hundred(live),
        Picture::Results => results::view(live),
    }
}

/// The word's diagram over its rival's, each with the last letter missed.
fn misses(model: &Model) -> AnyView {
    let diagram = |(player, side): (usize, &Side)| {
        let chain = side.bare_chain();
        let (place, came_by) = side.miss();
        let figure = Figure::Token(place, came_by);
        view! {
            <div class=format!("side {}", Tone::Player(player).class())>
                <p>{t!(msg::mean_for, word = model.name(player), mean = &side.mean)}</p>
                <Diagram chain=Some(chain) figure />
            </div>
        }
    };
    view! { <div class="misses">{model.sides.iter().enumerate().map(diagram).collect_view()}</div> }
        .into_any()
}
