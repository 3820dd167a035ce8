//! `bridge/layouts`: every way for the missing cards to lie, and the counting behind its chance.

mod counting;
mod figure;

use suckerbet::input::read_count;
use suckerbet::math::bridge::{Holding, Layouts, Vacant};

use super::cards::holding_text;
use super::fields::{HoldingField, PlaceSliders, Places, read_holding, slam_places, vacant_text};
use crate::lesson::messages::bridge::layouts as msg;
use crate::ui::prelude::*;

const SPLITS_STEP: usize = 1;
const LAYOUTS_STEP: usize = 2;
const SLAM_STEP: usize = 3;
const LAST_STEP: usize = 4;

/// The row whose counting is shown.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// West has this many cards.
    Split(usize),
    /// West has these cards.
    Layout(Holding),
}

impl Row {
    fn read(text: &str) -> Result<Option<Self>, Text> {
        match text.strip_prefix("split:") {
            Some(held) => {
                let held = read_count(held, 0..=Vacant::MAX as u64).map_err(count_problem)?;
                Ok(Some(Self::Split(held as usize)))
            }
            None if text.is_empty() => Ok(None),
            None => read_holding(text).map(|west| Some(Self::Layout(west))),
        }
    }

    /// As in the link, and as the name of a result.
    fn key(self) -> String {
        match self {
            Self::Split(held) => format!("split:{held}"),
            Self::Layout(west) => west.to_string(),
        }
    }

    fn held(self) -> usize {
        match self {
            Self::Split(held) => held,
            Self::Layout(west) => west.count(),
        }
    }

    fn belongs_to(self, missing: Holding) -> bool {
        match self {
            Self::Split(held) => held <= missing.count(),
            Self::Layout(west) => west.minus(missing) == Holding::VOID,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Slide {
    layouts: Layouts,
    chosen: Row,
    step: usize,
}

impl Slide {
    fn new(layouts: Layouts, chosen: Option<Row>, step: usize) -> Self {
        let even = layouts.missing().count() / 2;
        let example = match layouts
            .all()
            .find(|layout| layout.west.count() == even && layout.west.small() > 0)
        {
            Some(layout) if step >= LAYOUTS_STEP => Row::Layout(layout.west),
            _ => Row::Split(even),
        };
        let chosen = chosen.filter(|row| row.belongs_to(layouts.missing())).unwrap_or(example);
        Self { layouts, chosen, step }
    }

    fn question(self) -> Text {
        let vacant = vacant_text(self.layouts.vacant());
        match self.step {
            0 => t!(msg::question_split, missing = holding_text(self.layouts.missing())),
            SPLITS_STEP => t!(msg::question_layouts),
            LAYOUTS_STEP => t!(msg::question_places, slam = vacant_text(slam_places())),
            SLAM_STEP => t!(msg::question_moved, vacant),
            _ => t!(msg::question_next),
        }
    }

    fn table(self) -> Table {
        let before = Layouts::before_play(self.layouts.missing());
        let rows = self.layouts.all().map(|layout| {
            let cards = [layout.west, layout.east].map(|cards| Cell::Words(holding_text(cards)));
            let chances =
                [self.layouts, before].map(|at| Cell::Exact(at.count(layout.west).chance()));
            cards.into_iter().chain(chances).collect()
        });
        let columns = vec![t!(msg::west), t!(msg::east), t!(msg::now), t!(msg::before)];
        Table { columns, rows: rows.collect() }
    }
}

pub fn scene() -> AnyView {
    let script = Script::new(|| LAST_STEP);
    let missing = Param::new("missing", "KJxxx");
    let cards = missing.read(read_holding);
    let places = Places::new(Signal::derive(move || script.step() == SLAM_STEP));
    let row = Param::progress("row", "");
    let chosen = row.or_else(row.read(Row::read), None);
    let slide = Memo::new(move |_| {
        let layouts = Layouts::new(cards.get().ok()?, places.get()?).ok()?;
        Some(Slide::new(layouts, chosen.get(), script.step()))
    });
    // Asking about a row is asking for its answer.
    let choose = Callback::new(move |chosen: Row| {
        row.set(chosen.key());
        let needed = if matches!(chosen, Row::Split(_)) { SPLITS_STEP } else { LAYOUTS_STEP };
        script.go_to(script.step().max(needed));
    });
    let figure = move || {
        slide.get().map_or_else(|| Waiting().into_any(), |slide| figure::view(slide, choose))
    };
    let question = move || slide.get().map_or_else(|| t!(msg::question_any), Slide::question);
    let next = move || match script.step() {
        0 => t!(msg::next_splits),
        SPLITS_STEP => t!(msg::next_layouts),
        _ => t!(msg::next_places),
    };
    view! {
        <Scene script lesson=t!(msg::lesson) question legend=t!(msg::legend) table=move || slide.get().map(Slide::table)>
            <Inputs>
                <HoldingField label=t!(msg::missing) param=missing reading=cards name="missing" changed=move || row.clear() />
                <PlaceSliders places missing=move || cards.get().ok().map(Holding::count) />
            </Inputs>
            <Stage class="bridge layouts">{figure}</Stage>
            <Caption text=move || slide.get().map(counting::in_words).unwrap_or_default() />
            <Controls><Stepper script next seconds=4.0 /></Controls>
        </Scene>
    }
    .into_any()
}
