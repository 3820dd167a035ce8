//! `bridge/lines`: six ways to play the hearts, against the sixteen layouts.

mod cards;
mod game;
pub mod model;
#[cfg(test)]
mod tests;

use suckerbet::math::bridge::{Layouts, LineTable, NamedLine, Seat, Vacant};

use super::cards::{holding_text, seat_name};
use super::hand::PLAYED;
use super::places::{VACANT, counted_deal, place_cells, place_columns, places_text, read_places};
use super::tabs::{PICKED, Tabs, VIEW};
use crate::lesson::prelude::*;
use crate::text::messages::bridge::lines as msg;
use game::{GAMES, HiddenGame, MADE};
use model::{Model, Opened, TABLE, name, won};

const CELL: Key = Key::per_step("cell", "");

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Ranking,
    Table,
    Map,
    Play,
}

pub const VIEWS: &[(&str, View)] =
    &[("lines", View::Ranking), ("table", View::Table), ("map", View::Map), ("play", View::Play)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The last step's figure, for a link that names a view.
    Preview,
    Play,
    Finesses,
    Ace,
    Guess,
    Wins,
    Differences,
    Weigh,
    Six,
    Predict,
    Reweigh,
    Slam,
    Explore,
}

impl Step {
    /// Whether the reader has the tabs and the sliders.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Preview | Self::Explore)
    }

    pub fn has_totals(self) -> bool {
        self.is_free() || matches!(self, Self::Six | Self::Slam)
    }

    fn can_open(self) -> bool {
        !matches!(self, Self::Play | Self::Finesses | Self::Ace | Self::Guess | Self::Predict)
    }
}

pub struct Lines {
    /// The lines at the link's own places, before play, and in the counted deal.
    models: [Solved<Model>; 3],
    is_vacant_set: bool,
    pub tabs: Tabs<View>,
    opened: Option<Opened>,
    pub game: HiddenGame,
}

impl Story for Lines {
    type Step = Step;

    const PATH: &str = "bridge/lines";
    const KEYS: &[Key] = &[VACANT, VIEW, PICKED, CELL, GAMES, MADE, PLAYED, SEED];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "vacant=0:5&view=map",
        "vacant=13:0&step=last",
        "vacant=2:3&view=table&step=last",
        "vacant=5:9&view=play&step=last",
        "vacant=1:4&cell=A1&step=last",
        "cell=F&step=last",
        "vacant=2:2",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        const FITS: &str = "the places have room for the missing cards";
        let own = read_places(link, missing_count(link))?;
        let places = [own, Vacant::BEFORE_PLAY, counted_deal().vacant()];
        Ok(Self {
            models: places.map(|vacant| link.solved(vacant, |&it| Model::new(it).expect(FITS))),
            is_vacant_set: link.is_set(VACANT),
            tabs: Tabs::read(link, VIEWS),
            opened: link.or_else(CELL, Opened::read(link.text(CELL)), None),
            game: HiddenGame::read(link, Layouts::new(LineTable::missing(), own).expect(FITS)),
        })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        let before_play = [Play, Finesses, Ace, Guess, Wins, Differences, Weigh, Six];
        let in_deal = [Predict, Reweigh, Slam, Explore];
        self.tabs
            .has_preview
            .then_some(Preview)
            .into_iter()
            .chain(before_play)
            .chain(in_deal)
            .collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn summary(&self, step: Step) -> Text {
        let hands = Text::join(LineTable::hearts().spelled_out().map(holding_text), " / ");
        Text::dotted([hands, places_text(self.model_at(step).vacant)])
    }

    fn numbered(&self, _: usize) -> Option<Step> {
        (self.is_vacant_set || self.tabs.chosen != View::Ranking).then_some(Step::Explore)
    }
}

impl Lines {
    /// The lines at the places that a step speaks of.
    pub fn model_at(&self, step: Step) -> &Model {
        let [own, before_play, counted] = &self.models;
        match step {
            Step::Preview | Step::Play | Step::Explore => own,
            Step::Predict | Step::Reweigh | Step::Slam => counted,
            _ => before_play,
        }
    }

    pub fn opened_at(&self, step: Step) -> Option<Opened> {
        self.opened.filter(|_| step.can_open())
    }

    pub fn table(&self, step: Step) -> Table {
        let model = self.model_at(step);
        let hands = LineTable::hearts().spelled_out().map(|cards| Cell::Words(holding_text(cards)));
        let row = |line: NamedLine| {
            let won =
                Text::join(won(line).map(|layout| holding_text(TABLE.layouts()[layout].west)), " ");
            let own = [
                Cell::Words(name(line)),
                Cell::Words(won),
                Cell::Exact(model.chance(line).clone()),
            ];
            [&hands[..], &place_cells(model.vacant), &own].concat()
        };
        let own = [t!(msg::line), t!(msg::layouts_won), t!(msg::chance)];
        let columns =
            [&[Seat::North, Seat::South].map(seat_name)[..], &place_columns(), &own].concat();
        Table { columns, rows: NamedLine::ALL.map(row).into() }
    }
}

/// How many cards the sliders must leave room for.
pub fn missing_count(_: &Reader) -> usize {
    LineTable::missing().count()
}
