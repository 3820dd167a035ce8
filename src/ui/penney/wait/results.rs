//! The last step: every result for the reader's own words.

use suckerbet::math::Fraction;
use suckerbet::math::penney::WaitWithin;

use super::msg;
use crate::lesson::penney::chain::Figure;
use crate::lesson::penney::wait::{TABS, Tab, VIEW, WITHIN, Wait, charts, read_within};
use crate::ui::penney::chain::Diagram;
use crate::ui::prelude::*;

const LEAST_SLIDER_TOSSES: usize = 100;

pub fn view(live: Live<Wait>) -> AnyView {
    let facts = move || {
        let story = live.story()?;
        let (moments, seen) = (&story.model.moments, &story.curve.seen);
        let exact = |name: &str, value: &Fraction| Text::from(value).named(name, value);
        Some(view! {
            <div><dt>{t!(msg::mean_wait)}</dt><dd>{exact("wait", &moments.mean)}</dd></div>
            <div><dt>{t!(msg::variance)}</dt><dd>{exact("variance", &moments.variance)}</dd></div>
            <div><dt>{t!(msg::seen_within, count = story.within)}</dt><dd>{chance(seen).named("seen", seen)}</dd></div>
        })
    };
    let plot = move || {
        let story = live.story()?;
        Some(if story.tab == Tab::EndsOn {
            charts::ends_on(&story.curve)
        } else {
            charts::seen_by(&story.curve)
        })
    };
    let max = move || {
        let horizon = live.story().map_or(0, |story| story.model.moments.horizon());
        horizon.clamp(LEAST_SLIDER_TOSSES, WaitWithin::MAX_TOSSES) as u64
    };
    // The thumb follows the link, which runs ahead of the story while a job is under way.
    let within = reading(|link| read_within(link).unwrap_or(0));
    let slide = move |count: u64| live.run(Act::new().set(WITHIN, count));
    let chain = live.select(|story, _| story.chain.clone());
    let states = move || {
        view! {
            <Show when=move || chain.read().is_some() fallback=|| view! { <p class="hint">{t!(msg::too_many_states)}</p> }>
                <Diagram chain figure=Figure::Solved />
            </Show>
        }
    };
    let labels = [t!(msg::tab_by), t!(msg::tab_on), t!(msg::tab_states)];
    let options = Vec::from_iter(TABS.map(|(name, _)| name).into_iter().zip(labels));
    view! {
        <dl class="wait-facts">{facts}</dl>
        <Show when=move || live.story().is_some_and(|story| story.tab != Tab::States) fallback=states>
            <Chart plot min_height=130.0 />
            <div class="toss-slider">
                <Slider label=t!(msg::within) min=0 max value=within set=slide />
                {move || t!(msg::toss_count, count = within.get())}
            </div>
        </Show>
        <Choice label=t!(msg::show) param=VIEW options hide_label=true />
    }
    .into_any()
}
