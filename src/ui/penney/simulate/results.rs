//! The figure: the score, and one chart at a time.

use super::run::Run;
use super::{msg, score};
use crate::lesson::penney::simulate::sample::Sample;
use crate::lesson::penney::simulate::{SHOW, Simulate, Step, TABS, Tab, charts};
use crate::ui::browser::Timer;
use crate::ui::prelude::*;

#[component]
pub fn Results(live: Live<Simulate>, sample: Memo<Option<Sample>>, run: Run) -> impl IntoView {
    let shown = live.select(|story, step| Some((step, story.tab.unwrap_or(Tab::Shares))));
    let plot = move || {
        let (step, tab) = shown.get()?;
        Some(charts::plot(sample.read().as_ref()?, step, tab))
    };
    // Drawn in a task of its own, so that the page is never busy with it and the score at once.
    let drawn = RwSignal::new(None);
    let later = Timer::new();
    Effect::new(move || {
        let next = plot();
        later.start(0.0, move || _ = drawn.try_set(next));
    });
    let has_tabs = live.select(|story, step| {
        Some(story.has_rivals() && (step == Step::All || story.tab.is_some()))
    });
    let options = move || {
        let labels = [t!(msg::show_shares), t!(msg::show_digits), t!(msg::show_lengths)];
        Vec::from_iter(TABS.iter().map(|&(name, _)| name).zip(labels))
    };
    let standings = move || {
        let sample = sample.read();
        let sample = sample.as_ref()?;
        Some((score::counter(sample, run), score::scoreboard(sample)))
    };
    view! {
        <div class="results">
            <div class="standings">{standings}</div>
            <div class="path">
                <Chart plot=drawn min_height=130.0 />
                <Show when=move || has_tabs.get() == Some(true)>
                    <Choice label=t!(msg::show) param=SHOW options=options() hide_label=true />
                </Show>
            </div>
        </div>
    }
}
