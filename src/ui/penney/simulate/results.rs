use super::run::Run;
use super::{Sample, charts, score};
use crate::ui::browser::Timer;
use crate::lesson::messages::penney::simulate as msg;
use crate::ui::prelude::*;

type Draw = fn(&Sample) -> Plot;

/// The score and the two charts.
#[component]
pub fn Results(sample: Memo<Option<Sample>>, run: Run) -> impl IntoView {
    let show = Param::new("show", "shares");
    let magnified = show.one_of(&[("shares", false), ("digits", true)]);
    let plot = move |draw: Draw| sample.read().as_ref().map(draw);
    // Drawn in a task of its own, so that the page is never busy with it and the score at once.
    let (path, later) = (RwSignal::new(None), Timer::new());
    Effect::new(move || {
        let next =
            plot(if magnified.get() == Ok(true) { charts::accuracy } else { charts::shares });
        later.start(0.0, move || path.set(next));
    });
    // The histogram stands still after the first million games, and is then not drawn again.
    let lengths = Memo::new(move |_| plot(charts::lengths));
    let options = vec![("shares", t!(msg::show_shares)), ("digits", t!(msg::show_digits))];
    let standings = move || {
        sample
            .read()
            .as_ref()
            .map(|sample| vec![score::meter(sample, run.phase.get()), score::scoreboard(sample)])
    };
    let mean = move || sample.read().as_ref().map(score::mean_length).unwrap_or_default().markup();
    view! {
        <div class="results">
            {standings}
            <div class="path">
                <Choice label=t!(msg::show) param=show options problem=problem_of(magnified) hide_label=true />
                <Chart plot=path min_height=170.0 />
            </div>
            <div class="lengths">
                <p><span inner_html=mean /></p>
                <Chart plot=lengths min_height=150.0 />
            </div>
        </div>
    }
}
