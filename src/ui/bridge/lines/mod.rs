//! The figures and the fields of `bridge/lines`.

mod grid;
mod map;
mod matrix;
mod ranking;
mod replay;

use suckerbet::math::bridge::{LineTable, NamedLine};

use super::cards::own_hands;
use super::places::{PlaceSliders, PlacesField, place_rows};
use super::suit_table::{Picking, suit_table};
use super::tabs::tabs;
use crate::lesson::bridge::lines::model::{Opened, RIVALS};
use crate::lesson::bridge::lines::{Lines, Step, VIEWS, View, missing_count};
use crate::lesson::bridge::places::counted_deal;
use crate::text::messages::bridge::lines as msg;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    let live = Live::<Lines>::open();
    let figure = move || live.at().map(|(story, step)| figure_at(&story, step));
    let results = move || {
        let (story, step) = live.at().filter(|(_, step)| step.has_totals())?;
        Some(ranking::results(story.model_at(step)))
    };
    let has_controls = move || {
        live.at().is_some_and(|(story, step)| step.is_free() && story.opened_at(step).is_none())
    };
    let labels =
        || vec![t!(msg::tab_lines), t!(msg::tab_table), t!(msg::tab_map), t!(msg::tab_play)];
    view! {
        <Scene story=live class="bridge lines" prose=t!(msg::prose) legend=t!(msg::legend)
            inputs=|| view! { <PlacesField missing=missing_count /> }
            table=move || live.at().map(|(story, step)| story.table(step))>
            <Show when=has_controls>
                <div class="bridge-controls unpictured">{tabs(VIEWS, labels())} <PlaceSliders missing=missing_count /></div>
            </Show>
            {figure}
            {results}
        </Scene>
    }
    .into_any()
}

fn figure_at(story: &Lines, step: Step) -> AnyView {
    let model = story.model_at(step);
    match story.opened_at(step) {
        Some(Opened { line, layout: Some(layout) }) => return replay::view(line, layout),
        Some(Opened { line, layout: None }) => {
            return under_cards(grid::of_line(model, line, true));
        }
        None => {}
    }
    match step {
        Step::Play => suit_table(&story.game.hand, Picking::Asked),
        Step::Finesses => replay::at_its_best(NamedLine::E, t!(msg::wests_king)),
        Step::Ace => replay::at_its_best(NamedLine::A, t!(msg::easts_king)),
        Step::Guess => ranking::rivals(),
        Step::Wins => under_cards(grid::of_line(model, RIVALS[0], false)),
        Step::Differences => under_cards(grid::differences(model, false)),
        Step::Weigh | Step::Reweigh => under_cards(grid::differences(model, true)),
        Step::Predict => {
            under_cards(view! { {place_rows(counted_deal())} {ranking::rival_names()} }.into_any())
        }
        Step::Six | Step::Slam => under_cards(ranking::view(model)),
        Step::Preview | Step::Explore => match story.tabs.chosen {
            View::Ranking => under_cards(ranking::view(model)),
            View::Table => under_cards(matrix::view(model)),
            View::Map => map::view(model.vacant),
            View::Play => suit_table(&story.game.hand, Picking::Freely),
        },
    }
}

/// A plan's name means little without the cards. A phone has room for them only in its chip.
fn under_cards(figure: AnyView) -> AnyView {
    view! { <div class="under-cards">{own_hands(LineTable::hearts())} {figure}</div> }.into_any()
}
