//! `bridge/layouts`: every way for the missing cards to lie, and the counting behind its chance.

mod counting;
mod figure;
mod row;
mod story;

use suckerbet::math::Rng;
use suckerbet::math::bridge::{Holding, Layouts};

use super::cards::{holding_text, seat_name};
use super::holding_field::{HoldingField, named_holding, read_holding};
use super::places::{DEFENDERS, PlaceSliders, Places, PlacesField, counted_deal};
use super::places::{place_cells, place_columns, place_rows, places_text};
use super::tabs::Tabs;
use crate::text::messages::bridge::layouts as msg;
use crate::ui::prelude::*;
use row::Row;
use story::Step;

const MAX_SHUFFLES: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Layouts,
    Splits,
}

/// The keys that the figure and the card set.
#[derive(Clone, Copy)]
struct Keys {
    row: Param,
    page: Param,
    shuffles: Param,
    /// The row whose counting is open.
    opened: Memo<Option<Row>>,
    page_number: Memo<u64>,
    shuffled: Memo<u64>,
}

impl Keys {
    fn new(missing: Reading<Holding>) -> Self {
        let row = Param::per_step("row", "");
        let page = Param::per_step("page", "0");
        let shuffles = Param::progress("shuffles", "0");
        let named = row.or_else(row.read(Row::read), None);
        let opened = Memo::new(move |_| {
            let missing = missing.get().ok()?;
            named.get().filter(|row| row.belongs_to(missing))
        });
        let page_number = page.tally(u16::MAX.into());
        Self { row, page, shuffles, opened, page_number, shuffled: shuffles.tally(MAX_SHUFFLES) }
    }
}

pub fn scene() -> AnyView {
    let param = Param::subject("missing", "KJxxx");
    let missing = param.read(read_holding);
    let count = move || missing.get().map_or(0, Holding::count);
    let places = Places::new(count);
    let keys = Keys::new(missing);
    let seed = Seed::new();
    let tabs = Tabs::new(&[("layouts", View::Layouts), ("splits", View::Splits)]);
    let script = Script::released(
        move || story::steps(count()),
        move |number| if places.is_set() { Step::Explore } else { story::released(number) },
    );
    let layouts_at =
        move |step: Step| Layouts::new(missing.get().ok()?, step.places(places.get()?)).ok();
    let shown = Memo::new(move |_| layouts_at(script.step()));
    let story = script.told_by(move |step| Some(story::tell(layouts_at(step)?, step, keys)));

    // The step is read first: Leptos misses its change behind a memo that reads it and stays equal.
    let figure = move || {
        let step = script.step();
        let layouts = shown.get()?;
        let opened = keys.opened.get().filter(|_| step.has_rows());
        Some(match (step, opened) {
            (_, Some(row)) => counting::view(layouts, row),
            (Step::Shuffle, _) => {
                figure::dealt(layouts.draw(&mut Rng::stream(seed.get(), keys.shuffled.get())))
            }
            (Step::Guess, _) => figure::undealt(layouts.missing()),
            (Step::Predict, _) => place_rows(counted_deal()),
            (Step::Splits | Step::Slam, _) => figure::splits(layouts, keys),
            (Step::Explore, _) if tabs.get() == View::Splits => figure::splits(layouts, keys),
            (Step::Layouts | Step::Explore, _) => figure::layouts(layouts, keys),
        })
    };
    let results = move || {
        let layouts = script.step().has_rows().then(|| shown.get())??;
        Some(figure::results(layouts, keys))
    };
    let has_controls = move || script.step() == Step::Explore && keys.opened.read().is_none();
    let inputs = move || {
        view! { <HoldingField label=t!(msg::missing) param reading=missing /> <PlacesField places /> }
    };
    let summary = move || {
        let places = shown.get().map(|layouts| places_text(layouts.vacant()));
        Text::dotted([named_holding(missing, "missing"), places.unwrap_or_default()])
    };
    view! {
        <Scene story class="bridge layouts" prose=t!(msg::prose) legend=t!(msg::legend) inputs summary
            problem=move || missing.get().err().or_else(|| places.problem()) table=move || shown.get().map(table)>
            <Show when=has_controls>
                <div class="bridge-controls">
                    {tabs.view(vec![t!(msg::tab_layouts), t!(msg::tab_splits)])}
                    <PlaceSliders places />
                </div>
            </Show>
            {figure}
            {results}
        </Scene>
    }
    .into_any()
}

fn table(layouts: Layouts) -> Table {
    let before = Layouts::before_play(layouts.missing());
    let rows = layouts.all().map(|layout| {
        let cards = [layout.west, layout.east].map(|cards| Cell::Words(holding_text(cards)));
        let chances = [layouts, before].map(|at| Cell::Exact(at.count(layout.west).chance()));
        [cards, place_cells(layouts.vacant()), chances].concat()
    });
    let columns = [DEFENDERS.map(seat_name), place_columns(), [t!(msg::now), t!(msg::before)]];
    Table { columns: columns.concat(), rows: rows.collect() }
}
