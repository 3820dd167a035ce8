//! The figures and the fields of `bridge/layouts`.

mod counting;
mod figure;

use super::holding_field::HoldingField;
use super::places::{PlaceSliders, PlacesField, place_rows};
use super::tabs::tabs;
use crate::lesson::bridge::layouts::{LayoutsStory, MISSING, Step, VIEWS, View, missing_count};
use crate::lesson::bridge::places::counted_deal;
use crate::text::messages::bridge::layouts as msg;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    let live = Live::<LayoutsStory>::open();
    let figure = move || live.at().map(|(story, step)| figure_at(&story, step));
    let results = move || {
        let (story, step) = live.at().filter(|(_, step)| step.has_rows())?;
        Some(figure::results(story.layouts_at(step), &story))
    };
    let has_controls = move || {
        live.at().is_some_and(|(story, step)| step == Step::Explore && story.opened.is_none())
    };
    let inputs = || {
        view! { <HoldingField label=t!(msg::missing) cards=MISSING /> <PlacesField missing=missing_count /> }
    };
    view! {
        <Scene story=live class="bridge layouts" prose=t!(msg::prose) legend=t!(msg::legend) inputs
            table=move || live.at().map(|(story, step)| story.table(step))>
            <Show when=has_controls>
                <div class="bridge-controls unpictured">
                    {tabs(VIEWS, vec![t!(msg::tab_layouts), t!(msg::tab_splits)])}
                    <PlaceSliders missing=missing_count />
                </div>
            </Show>
            {figure}
            {results}
        </Scene>
    }
    .into_any()
}

fn figure_at(story: &LayoutsStory, step: Step) -> AnyView {
    let layouts = story.layouts_at(step);
    match (step, story.opened_at(step)) {
        (_, Some(row)) => counting::view(layouts, row),
        (Step::Shuffle, _) => figure::dealt(story.shuffled()),
        (Step::Guess, _) => figure::undealt(story.missing),
        (Step::Predict, _) => place_rows(counted_deal()),
        (Step::Splits | Step::Slam, _) => figure::splits(layouts),
        (Step::Explore, _) if story.view == View::Splits => figure::splits(layouts),
        (Step::Layouts | Step::Explore, _) => figure::layouts(layouts, story),
    }
}
