//! The figures and the fields of `bridge/solve`.

mod inputs;
mod results;
mod tree;

use suckerbet::math::bridge::Budget;

use super::cards::own_hands;
use super::places::PlacesField;
use super::tabs::tabs;
use crate::lesson::bridge::solve::inputs::missing_count;
use crate::lesson::bridge::solve::{AnySuit, Step, VIEWS, View, too_hard};
use crate::text::messages::bridge::solve as msg;
use crate::ui::jobs::Jobs;
use crate::ui::prelude::*;
use inputs::SuitFields;

pub fn scene() -> AnyView {
    let live = Live::<AnySuit>::open();
    let figure = move || live.at().map(|(story, step)| figure_at(&story, step));
    let inputs = || {
        view! {
            <SuitFields />
            <PlacesField missing=missing_count label=t!(msg::places) />
            <Alert problem=reading(too_hard) />
        }
    };
    let labels =
        || vec![t!(msg::tab_tree), t!(msg::tab_rivals), t!(msg::tab_layouts), t!(msg::tab_tricks)];
    let Budget { steps, sets } = Budget::default();
    view! {
        <Scene story=live class="bridge solve" prose=t!(msg::prose, steps, sets) legend=t!(msg::legend) inputs
            table=move || live.story().map(|story| story.model.table())>
            <Show when=move || matches!(live.step(), Some(Step::Preview | Step::Explore))>
                <div class="bridge-controls unpictured">{tabs(VIEWS, labels())}</div>
            </Show>
            {figure}
            <Jobs />
        </Scene>
    }
    .into_any()
}

fn figure_at(story: &AnySuit, step: Step) -> AnyView {
    let model = &*story.model;
    let has_lines = !model.rivals.is_empty();
    let figure = match (step, story.tabs.chosen) {
        (Step::Guess, _) => return own_hands(model.suit),
        (Step::Rivals, _) if has_lines => results::rivals(story),
        (Step::Chances | Step::Rivals, _) => results::chances(model, false),
        (_, View::Tree) if has_lines => tree::view(story),
        (_, View::Rivals) if has_lines => results::rivals(story),
        (_, View::Layouts) => results::layouts(model),
        _ => results::chances(model, true),
    };
    view! { {figure} {results::named(model)} }.into_any()
}
