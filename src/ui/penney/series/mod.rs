//! The figure and the fields of `penney/series`.

mod myths;
mod tree;

use suckerbet::math::{Fraction, to_float};

use super::race_fields::RaceFields;
use crate::lesson::penney::series::{
    MOST_TOSSES, Model, Series, Step, WITHIN, WORDS, read_within, sums,
};
use crate::text::messages::penney::series as msg;
use crate::ui::jobs::Jobs;
use crate::ui::prelude::*;

/// The slider stops where the eye can still follow the sums. More tosses can be typed.
const SLIDER_TOSSES: u64 = 60;

pub fn scene() -> AnyView {
    let live = Live::<Series>::open();
    let inputs = || {
        view! {
            <RaceFields words=WORDS />
            <CountField label=t!(msg::within) param=WITHIN reading=reading(read_within) slider=0..=MOST_TOSSES as u64 />
        }
    };
    view! {
        <Scene story=live class="series" prose=t!(msg::prose) inputs
            legend=move || live.step().map(Step::legend).unwrap_or_default()
            table=move || live.story().map(|story| sums::table(&story.model, story.within))>
            {figure(live)}
            <Jobs />
        </Scene>
    }
    .into_any()
}

/// Each part stays in place for as long as its steps last, so that it grows or slides.
fn figure(live: Live<Series>) -> AnyView {
    let model = live.select(|story, _| Some(story.model.clone()));
    let grown =
        live.select(|_, step| if let Step::Grow(tosses) = step { Some(tosses) } else { None });
    let has_chart = move || matches!(live.step(), Some(Step::Sums | Step::Limit | Step::Chances));
    let plot = move || live.at().map(|(story, step)| sums::plot(&story.model, story.within, step));
    let tally = move || {
        let (story, step) = live.at()?;
        let tosses = if let Step::Grow(tosses) = step { tosses } else { story.within };
        Some(tally(&story.model, tosses, tosses == story.within))
    };
    let myth = move || match live.at()? {
        (story, Step::Ask(myth)) => Some(myths::figure(myth, &story.model, false)),
        (story, Step::Refute(myth)) => Some(myths::figure(myth, &story.model, true)),
        _ => None,
    };
    let slid = live.select(|story, step| {
        let has_slider = step == Step::Chances || step == Step::Limit && !story.model.is_summable();
        has_slider.then_some(story.within as u64)
    });
    let count = move || slid.get().unwrap_or(0);
    let slide = move |count: u64| live.run(Act::new().set(WITHIN, count));
    view! {
        <Show when=move || grown.get().is_some()>{tree::diagram(model, grown)}{tally}</Show>
        <Show when=has_chart>
            <Chart plot min_height=120.0 />
            <div class="series-notes">
                <div class:unseen=move || live.step() == Some(Step::Limit)>{tally}</div>
                {move || live.at().and_then(|(story, step)| working(&story, step))}
                <Show when=move || slid.get().is_some()>
                    <div class="toss-slider">
                        <Slider label=t!(msg::within) min=0 max=SLIDER_TOSSES value=count set=slide />
                        {move || t!(msg::toss_count, count = count())}
                    </div>
                </Show>
            </div>
        </Show>
        {myth}
    }
    .into_any()
}

/// What stands under the chart.
fn working(story: &Series, step: Step) -> Option<AnyView> {
    let lines = |class: &'static str, lines: Vec<Text>| {
        let lines = lines.into_iter().map(|line| view! { <p>{line}</p> });
        Some(view! { <div class=class>{lines.collect_view()}</div> }.into_any())
    };
    match step {
        Step::Sums => lines("series-lists", sums::lists(&story.model)),
        Step::Limit => lines("series-limits formula", sums::limits(&story.model, story.within)),
        _ => sums::way_to_exact(&story.model).map(|to| {
            view! { <SceneLink to label=t!(msg::see_formula) class="text-button" /> }.into_any()
        }),
    }
}

/// All games as one bar: won by the first word, still open, won by the second. The named results
/// are the sums at `within`, not those of a level on the way there.
fn tally(model: &Model, tosses: usize, is_result: bool) -> AnyView {
    let sums = &model.sums[tosses];
    let [a, b] = model.labels();
    let parts = [
        (Tone::FIRST, a, "by:1", &sums.won[0]),
        (Tone::Muted, t!(msg::undecided), "undecided", &sums.undecided),
        (Tone::SECOND, b, "by:2", &sums.won[1]),
    ];
    let share = |&(tone, _, _, value): &(Tone, Text, &str, &Fraction)| Share {
        tone,
        length: to_float(value),
        label: Text::default(),
    };
    let shares: Vec<Share> = parts.iter().map(share).collect();
    let label = |(_, label, name, value): (Tone, Text, &str, &Fraction)| {
        let shown = if is_result { chance(value).named(name, value) } else { chance(value) };
        view! { <p>{label}" "{shown}</p> }
    };
    let labels = parts.map(label);
    view! { <div class="tally"><ShareBar shares /><div class="tally-labels">{labels}</div></div> }
        .into_any()
}
