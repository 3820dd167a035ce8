//! `bridge/layouts`: every way for the missing cards to lie, and the counting behind its chance.

mod cards;
pub mod listing;
pub mod row;
#[cfg(test)]
mod tests;

use suckerbet::math::Rng;
use suckerbet::math::bridge::{Holding, Layout, Layouts, Vacant};

use super::cards::{holding_text, seat_name};
use super::holding::{named_holding, read_holding};
use super::places::{
    DEFENDERS, VACANT, counted_deal, place_cells, place_columns, places_text, read_places,
};
use super::tabs::{PICKED, Tabs, VIEW};
use crate::lesson::prelude::*;
use crate::text::messages::bridge::layouts as msg;
use row::Row;

pub const MISSING: Key = Key::subject("missing", "KJxxx");
pub const ROW: Key = Key::per_step("row", "");
pub const PAGE: Key = Key::per_step("page", "0");
const SHUFFLES: Key = Key::progress("shuffles", "0");
const MAX_SHUFFLES: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Layouts,
    Splits,
}

pub const VIEWS: &[(&str, View)] = &[("layouts", View::Layouts), ("splits", View::Splits)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Shuffle,
    Guess,
    Splits,
    Layouts,
    Predict,
    Slam,
    Explore,
}

impl Step {
    /// The places that this step speaks of, when the link has its `own`.
    fn places(self, own: Vacant) -> Vacant {
        match self {
            Self::Shuffle | Self::Guess | Self::Splits | Self::Layouts => Vacant::BEFORE_PLAY,
            Self::Predict | Self::Slam => counted_deal().vacant(),
            Self::Explore => own,
        }
    }

    pub fn has_rows(self) -> bool {
        matches!(self, Self::Splits | Self::Layouts | Self::Slam | Self::Explore)
    }
}

pub struct LayoutsStory {
    pub missing: Holding,
    vacant: Vacant,
    is_vacant_set: bool,
    pub view: View,
    /// The row whose counting is open.
    pub opened: Option<Row>,
    pub page: usize,
    shuffles: u64,
    seed: u64,
}

impl Story for LayoutsStory {
    type Step = Step;

    const PATH: &str = "bridge/layouts";
    const KEYS: &[Key] = &[MISSING, VACANT, VIEW, PICKED, ROW, PAGE, SHUFFLES, SEED];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "missing=-",
        "missing=K",
        "missing=x&vacant=0:1",
        "missing=KQ&vacant=13:0",
        "missing=xxxx&vacant=2:2",
        "missing=AKQJxxxxxxxxx&vacant=7:6",
        "missing=AKQJT98765",
        "vacant=1:9&row=KJx&step=last",
        "row=split:0&step=last",
        "vacant=2:2",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let missing = read_holding(link.text(MISSING))?;
        let opened = link.or_else(ROW, Row::read(link.text(ROW)), None);
        Ok(Self {
            missing,
            vacant: read_places(link, missing.count())?,
            is_vacant_set: link.is_set(VACANT),
            view: Tabs::read(link, VIEWS).chosen,
            opened: opened.filter(|row| row.belongs_to(missing)),
            page: link.tally(PAGE, u16::MAX.into()) as usize,
            shuffles: link.tally(SHUFFLES, MAX_SHUFFLES),
            seed: link.seed(),
        })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        match self.missing.count() {
            0 => vec![Explore],
            1 => vec![Shuffle, Predict, Slam, Explore],
            _ => vec![Shuffle, Guess, Splits, Layouts, Predict, Slam, Explore],
        }
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn summary(&self, step: Step) -> Text {
        Text::dotted([
            named_holding(self.missing, "missing"),
            places_text(step.places(self.vacant)),
        ])
    }

    fn numbered(&self, _: usize) -> Option<Step> {
        self.is_vacant_set.then_some(Step::Explore)
    }
}

impl LayoutsStory {
    pub fn layouts_at(&self, step: Step) -> Layouts {
        Layouts::new(self.missing, step.places(self.vacant)).expect("a suit fits 5:9 and 13:13")
    }

    pub fn opened_at(&self, step: Step) -> Option<Row> {
        self.opened.filter(|_| step.has_rows())
    }

    /// How the cards lie after the latest shuffle.
    pub fn shuffled(&self) -> Layout {
        self.layouts_at(Step::Shuffle).draw(&mut Rng::stream(self.seed, self.shuffles))
    }

    pub fn table(&self, step: Step) -> Table {
        let layouts = self.layouts_at(step);
        let before = Layouts::before_play(layouts.missing());
        let rows = layouts.all().map(|layout| {
            let cards = [layout.west, layout.east].map(|cards| Cell::Words(holding_text(cards)));
            let chances = [layouts, before].map(|at| Cell::Exact(at.count(layout.west).chance()));
            [cards, place_cells(layouts.vacant()), chances].concat()
        });
        let columns = [DEFENDERS.map(seat_name), place_columns(), [t!(msg::now), t!(msg::before)]];
        Table { columns: columns.concat(), rows: rows.collect() }
    }
}

/// How many cards the sliders must leave room for.
pub fn missing_count(link: &Reader) -> usize {
    read_holding(link.text(MISSING)).map_or(0, Holding::count)
}
