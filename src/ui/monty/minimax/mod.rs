//! The figure and the fields of `monty/minimax`.

mod figure;

use super::dial::Dial;
use crate::lesson::monty::minimax::{OFFER, SWITCH, Step, WorstCase, read_offer};
use crate::text::messages::monty::minimax as msg;
use crate::ui::prelude::*;

#[component]
fn Rules() -> impl IntoView {
    let options = vec![("optional", t!(msg::optional)), ("always", t!(msg::always))];
    view! { <Choice label=t!(msg::offer) hide_label=true param=OFFER options problem=problem_of(reading(read_offer)) /> }
}

pub fn scene() -> AnyView {
    let live = Live::<WorstCase>::open();
    let inputs = || {
        view! {
            <ChanceField label=t!(msg::switch) param=SWITCH problem=reading(|link| link.chance(SWITCH).err()) />
            <Rules />
        }
    };
    let still = move || match live.at()? {
        (_, Step::Advice) => Some(figure::advice()),
        (story, _) => Some(figure::stranger(story.offer)),
    };
    let has_slider = move || matches!(live.step(), Some(Step::Worst | Step::Explore));
    view! {
        <Scene story=live class="monty-minimax" prose=t!(msg::prose) legend=t!(msg::legend) inputs>
            <Show when=move || !matches!(live.step(), Some(Step::Guess | Step::Advice)) fallback=move || still>
                <Chart min_height=170.0 plot=move || live.at().map(|(story, step)| figure::plot(&story, step)) />
                // Its room is kept, so that the chart stays still from step to step.
                <div class="controls">
                    <Show when=has_slider><Dial label=t!(msg::switch) param=SWITCH /></Show>
                    <Show when=move || live.is_at_end()><Rules /></Show>
                </div>
            </Show>
        </Scene>
    }
    .into_any()
}
