//! `bridge/lines`: six ways to play the hearts, against the sixteen layouts.

mod game;
mod grid;
mod map;
mod matrix;
mod model;
mod ranking;
mod replay;
mod story;

use suckerbet::math::bridge::{LineTable, NamedLine};

use super::places::{PlaceSliders, Places, PlacesField, counted_deal, place_rows};
use super::tabs::Tabs;
use crate::text::messages::bridge::lines as msg;
use crate::ui::prelude::*;
use game::HiddenGame;
use model::{Model, Opened, RIVALS};
use story::Step;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Ranking,
    Table,
    Map,
    Play,
}

const VIEWS: [(&str, View); 4] =
    [("lines", View::Ranking), ("table", View::Table), ("map", View::Map), ("play", View::Play)];

/// What the reader does in the figure.
#[derive(Clone, Copy)]
struct Keys {
    cell: Param,
    opened: Memo<Option<Opened>>,
    tabs: Tabs<View>,
    game: HiddenGame,
}

impl Keys {
    fn open(self, opened: Opened) {
        self.cell.set(opened);
    }

    fn opened_at(self, step: Step) -> Option<Opened> {
        self.opened.get().filter(|_| step.can_open())
    }
}

pub fn scene() -> AnyView {
    let places = Places::new(|| LineTable::missing().count());
    let cell = Param::per_step("cell", "");
    let opened = cell.or_else(cell.read(Opened::read), None);
    let tabs = Tabs::new(&VIEWS);
    let keys = Keys { cell, opened, tabs, game: HiddenGame::new(places) };
    let has_own_inputs = move || places.is_set() || tabs.get() != View::Ranking;
    let script = Script::released(
        move || story::steps(tabs.opens_scene),
        move |number| if has_own_inputs() { Step::Explore } else { story::released(number) },
    );
    let model_at = move |step: Step| Model::new(step.places(places.get()?));
    let model = Memo::new(move |_| model_at(script.step()));
    let story = script.told_by(move |step| Some(story::tell(&model_at(step)?, step, keys)));

    // The step is read first: Leptos misses its change behind a memo that reads it and stays equal.
    let figure = move || Some(figure(script.step(), &model.get()?, keys, places));
    let results =
        move || Some(ranking::results(&script.step().has_totals().then(|| model.get())??));
    let has_controls = move || script.step().is_free() && opened.read().is_none();
    let labels =
        || vec![t!(msg::tab_lines), t!(msg::tab_table), t!(msg::tab_map), t!(msg::tab_play)];
    view! {
        <Scene story class="bridge lines" prose=t!(msg::prose) legend=t!(msg::legend)
            inputs=move || view! { <PlacesField places /> } problem=move || places.problem()
            summary=move || model.read().as_ref().map(ranking::summary).unwrap_or_default()
            table=move || model.read().as_ref().map(matrix::csv)>
            <Show when=has_controls>
                <div class="bridge-controls">{tabs.view(labels())} <PlaceSliders places /></div>
            </Show>
            {figure}
            {results}
        </Scene>
    }
    .into_any()
}

fn figure(step: Step, model: &Model, keys: Keys, places: Places) -> AnyView {
    match keys.opened_at(step) {
        Some(Opened { line, layout: Some(layout) }) => return replay::view(line, layout),
        Some(Opened { line, layout: None }) => return grid::of_line(model, line, true, keys),
        None => {}
    }
    match step {
        Step::Play => keys.game.view(true),
        Step::Finesses => replay::at_its_best(NamedLine::E, t!(msg::wests_king)),
        Step::Ace => replay::at_its_best(NamedLine::A, t!(msg::easts_king)),
        Step::Guess => ranking::rivals(),
        Step::Wins => grid::of_line(model, RIVALS[0], false, keys),
        Step::Differences => grid::differences(model, false, keys),
        Step::Weigh | Step::Reweigh => grid::differences(model, true, keys),
        Step::Predict => view! { {place_rows(counted_deal())} {ranking::rival_names()} }.into_any(),
        Step::Six | Step::Slam => ranking::view(model, keys),
        Step::Preview | Step::Explore => match keys.tabs.get() {
            View::Ranking => ranking::view(model, keys),
            View::Table => matrix::view(model, keys),
            View::Map => map::view(model.vacant, places),
            View::Play => keys.game.view(false),
        },
    }
}
