//! The figure and the fields of `penney/conway`.

mod overlaps;
mod working;

use super::words::{BiasField, PairFields, SwapButton};
use crate::lesson::penney::conway::{Conway, Step, WORDS};
use crate::lesson::penney::words::clash;
use crate::text::messages::penney::conway as msg;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    let live = Live::<Conway>::open();
    let figure = move || {
        let (story, step) = live.at()?;
        let story = story.shown_at(step);
        let is_alone = step == Step::Formula;
        let cards = (!is_alone).then(|| {
            let cards = (0..4).map(|index| overlaps::card(&story, index, step));
            Holder::new("correlations", view! { <div>{cards.collect_view()}</div> })
        });
        let working = view! { <div>{working::at(&story, step)}</div> };
        Some((cards, Holder::new(if is_alone { "working alone" } else { "working" }, working)))
    };
    let prose = move || {
        let weights = live.story().map(|story| working::why_weights_differ(&story));
        Text::paragraphs([t!(msg::prose), weights.unwrap_or_default()])
    };
    let inputs = || {
        view! {
            <PairFields words=WORDS labels=["A".into(), "B".into()] problem=reading(|link| clash(link, WORDS)) />
            <BiasField />
            <SwapButton words=WORDS />
        }
    };
    view! {
        <Scene story=live class="conway" prose legend=t!(msg::legend) inputs table=move || live.story().as_deref().map(overlaps::table)>
            {figure}
        </Scene>
    }
    .into_any()
}
