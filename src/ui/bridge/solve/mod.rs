//! `bridge/solve`: the best line in any suit.

mod inputs;
mod model;
mod results;
mod story;
mod tree;

use suckerbet::math::bridge::{Budget, OverBudget, Solve};

use super::cards::own_hands;
use super::places::{Places, PlacesField, places_text};
use super::tabs::Tabs;
use crate::text::messages::bridge::solve as msg;
use crate::ui::jobs::Latest;
use crate::ui::prelude::*;
use inputs::{Inputs, SuitFields};
use model::Following;
use story::Step;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Tree,
    Rivals,
    Layouts,
    Tricks,
}

const VIEWS: [(&str, View); 4] = [
    ("tree", View::Tree),
    ("rivals", View::Rivals),
    ("layouts", View::Layouts),
    ("tricks", View::Tricks),
];

pub fn scene() -> AnyView {
    let inputs = Inputs::new();
    let places = Places::new(move || inputs.suit().map_or(0, |suit| suit.missing().count()));
    let following = Following::new();
    let tabs = Tabs::new(&VIEWS);
    let latest = Latest::new(move || Some(Solve::new(inputs.suit()?, inputs.goal()?)));
    let model = Memo::new(move |_| following.weigh(latest.get()?, places.get()?));
    let script = Script::released(
        move || story::steps(tabs.opens_scene),
        move |number| {
            if tabs.get() == View::Tree { story::released(number) } else { Step::Explore }
        },
    );
    let story = script.told_by(move |step| {
        let model = model.get().filter(|_| !latest.is_busy())?;
        Some(story::tell(&model, step, tabs.get(), following))
    });

    let follow = Callback::new(move |number: usize| {
        following.choose(number);
        tabs.set(View::Tree);
        script.go_to(Step::Explore);
    });
    let aim_at = Callback::new(move |tricks: usize| {
        following.choose(1);
        inputs.aim_at(tricks);
    });
    let figure = move || {
        let model = model.get()?;
        let figure = match (script.step(), tabs.get()) {
            (Step::Guess, _) => return Some(own_hands(model.suit)),
            (Step::Chances, _) => results::chances(&model, None),
            (Step::Rivals, _) if model.rivals.is_empty() => results::chances(&model, None),
            (Step::Rivals, _) => results::rivals(&model, follow),
            (Step::Preview | Step::Explore, view) => match view {
                View::Tree if !model.rivals.is_empty() => tree::view(&model, following),
                View::Rivals if !model.rivals.is_empty() => results::rivals(&model, follow),
                View::Layouts => results::layouts(&model),
                _ => results::chances(&model, Some(aim_at)),
            },
        };
        Some(view! { {figure} {results::named(&model)} }.into_any())
    };
    let too_hard = move || {
        let answer = (!latest.is_busy()).then(|| latest.get())??.output;
        let OverBudget(Budget { steps, sets }) = *answer.as_ref().as_ref().err()?;
        Some(t!(msg::over_budget, steps, sets))
    };
    let sheet = move || {
        view! { <SuitFields inputs /> <PlacesField places label=t!(msg::places) /> <Alert problem=too_hard /> }
    };
    let summary = move || {
        let vacant = places.get().filter(|_| places.is_set());
        Text::dotted([inputs.summary(), vacant.map(places_text).unwrap_or_default()])
    };
    let labels =
        || vec![t!(msg::tab_tree), t!(msg::tab_rivals), t!(msg::tab_layouts), t!(msg::tab_tricks)];
    let Budget { steps, sets } = Budget::default();
    view! {
        <Scene story class="bridge solve" prose=t!(msg::prose, steps, sets) legend=t!(msg::legend) inputs=sheet summary
            problem=move || inputs.problem().or_else(|| places.problem()).or_else(too_hard)
            busy=move || latest.is_busy() table=move || model.read().as_ref().map(results::csv)>
            <Show when=move || matches!(script.step(), Step::Preview | Step::Explore)>
                <div class="bridge-controls">{tabs.view(labels())}</div>
            </Show>
            {latest.show(move || figure.into_any())}
        </Scene>
    }
    .into_any()
}
