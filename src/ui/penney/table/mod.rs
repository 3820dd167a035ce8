//! The figure and the fields of `penney/table`.

mod cells;
mod grid;
mod wash;

use super::rivals::{BiasSlider, LengthField};
use super::words::BiasField;
use crate::lesson::penney::table::{CELL, HeatMap, Place, SHOW, Step, read_measure};
use crate::lesson::penney::words::link_to;
use crate::text::messages::penney::table as msg;
use crate::ui::prelude::*;
use grid::Grid;

pub fn scene() -> AnyView {
    let live = Live::<HeatMap>::open();
    let visit = Visit::current();
    let inputs = || {
        let options = vec![("chance", t!(msg::chances)), ("odds", t!(msg::odds))];
        view! {
            <LengthField naming=CELL />
            <Choice label=t!(msg::show) param=SHOW options problem=problem_of(reading(read_measure)) />
            <BiasField />
        }
    };
    let legend = live.select(|map, step| Some(map.legend(step)));
    view! {
        <Scene story=live class="heat" prose=t!(msg::prose) legend=move || legend.get().unwrap_or_default() inputs
            busy=move || visit.is_dragging() table=move || live.story().map(|map| map.table())>
            <Grid live />
            <Show when=move || live.step() == Some(Step::Explore)>
                <div class="controls">
                    <div class="row">{move || derivations(&*live.story()?)}</div>
                    <BiasSlider />
                </div>
            </Show>
        </Scene>
    }
    .into_any()
}

/// The ways to derive the chosen cell.
fn derivations(map: &HeatMap) -> Option<AnyView> {
    let Place { row, column } = Some(map.chosen).filter(|place| place.row != place.column)?;
    let rivals = &map.rivals;
    let to = |scene| link_to(scene, [rivals.word(column), rivals.word(row)], &rivals.coin);
    let states = to("penney/states");
    let conway = to("penney/conway");
    let links = view! {
        <SceneLink to=states label=t!(msg::by_states) />
        <SceneLink to=conway label=t!(msg::by_conway) />
    };
    Some(links.into_any())
}
