//! One thing whose chance can be counted: a split, or a layout.

use suckerbet::input::read_count;
use suckerbet::math::bridge::{Counting, Holding, Layouts, Vacant};

use crate::lesson::bridge::cards::{layout_text, shown_cards};
use crate::lesson::bridge::holding::read_holding;
use crate::lesson::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    /// West has this many cards.
    Split(usize),
    /// West has these cards.
    Layout(Holding),
}

impl Row {
    pub fn read(text: &str) -> Result<Option<Self>, Text> {
        match text.strip_prefix("split:") {
            Some(held) => {
                let held = read_count(held, 0..=Vacant::MAX as u64).map_err(count_problem)?;
                Ok(Some(Self::Split(held as usize)))
            }
            None if text.is_empty() => Ok(None),
            None => read_holding(text).map(|west| Some(Self::Layout(west))),
        }
    }

    /// As in the link.
    pub fn key(self) -> String {
        match self {
            Self::Split(held) => format!("split:{held}"),
            Self::Layout(west) => west.to_string(),
        }
    }

    pub fn result_name(self) -> String {
        match self {
            Self::Split(_) => self.key(),
            Self::Layout(west) => format!("layout:{west}"),
        }
    }

    pub fn held(self) -> usize {
        match self {
            Self::Split(held) => held,
            Self::Layout(west) => west.count(),
        }
    }

    pub fn belongs_to(self, missing: Holding) -> bool {
        match self {
            Self::Split(held) => held <= missing.count(),
            Self::Layout(west) => west.minus(missing) == Holding::VOID,
        }
    }

    pub fn count(self, layouts: Layouts) -> Counting {
        match self {
            Self::Split(held) => layouts.count_split(held),
            Self::Layout(west) => layouts.count(west),
        }
    }

    pub fn name(self, missing: Holding) -> Text {
        match self {
            Self::Split(held) => {
                let east = Text::from(missing.count() - held).toned(Tone::SECOND);
                Text::join([Text::from(held).toned(Tone::FIRST), east], "–")
            }
            Self::Layout(west) => {
                layout_text(&shown_cards(west), &shown_cards(missing.minus(west)))
            }
        }
    }
}
