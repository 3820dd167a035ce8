//! The figure: the score, and one chart at a time.

use super::run::Run;
use super::{Sample, Step, charts, msg, score};
use crate::ui::browser::Timer;
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Shares,
    Digits,
    Lengths,
}

const TABS: [(&str, Tab); 3] =
    [("shares", Tab::Shares), ("digits", Tab::Digits), ("lengths", Tab::Lengths)];

#[component]
pub fn Results(sample: Memo<Option<Sample>>, run: Run, step: Memo<Step>) -> impl IntoView {
    let show = Param::new("show", "shares");
    let tab = show.or_else(show.one_of(&TABS), Tab::Shares);
    let plot = move || {
        let sample = sample.read();
        let sample = sample.as_ref()?;
        // The axis ends where this step does, so that a few games fill the chart.
        let last = step.get().games().min(sample.asked());
        Some(match tab.get() {
            Tab::Lengths => charts::lengths(sample),
            Tab::Shares | Tab::Digits if sample.chances.len() == 1 => charts::lengths(sample),
            Tab::Shares => charts::shares(sample, last),
            Tab::Digits => charts::accuracy(sample, last),
        })
    };
    // Drawn in a task of its own, so that the page is never busy with it and the score at once.
    let drawn = RwSignal::new(None);
    let later = Timer::new();
    Effect::new(move || {
        let next = plot();
        later.start(0.0, move || _ = drawn.try_set(next));
    });
    let has_tabs = Memo::new(move |_| {
        let has_rivals = sample.read().as_ref().is_some_and(|sample| sample.chances.len() > 1);
        has_rivals && (step.get() == Step::All || show.is_set())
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
                <Show when=move || has_tabs.get()>
                    <Choice label=t!(msg::show) param=show options=options() hide_label=true />
                </Show>
            </div>
        </div>
    }
}
