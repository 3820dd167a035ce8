//! A column for each split, and under it a row for each of its layouts.

use std::cmp::Ordering;

use suckerbet::math::bridge::Layouts;
use suckerbet::math::{Fraction, to_float};

use super::counting::{as_formula, count, row_name};
use super::{LAYOUTS_STEP, Row, SPLITS_STEP, Slide, msg};
use crate::ui::bridge::parts::{Tap, bar, odds_cell};
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, scrolling, words};

/// Past this many layouts, only the chosen split lists its own.
const MAX_LISTED_AT_ONCE: usize = 512;

/// Rows drawn on one scale.
struct Bars {
    slide: Slide,
    choose: Callback<Row>,
    is_revealed: bool,
    /// The chance that fills a whole bar.
    full: f64,
}

impl Bars {
    fn new(slide: Slide, choose: Callback<Row>, rows: &[Row], from_step: usize) -> Self {
        let mut bars = Self { slide, choose, is_revealed: slide.step >= from_step, full: 0.0 };
        let longest =
            rows.iter().flat_map(|&row| bars.chances(row)).map(|chance| to_float(&chance));
        // In steps, so that the scale holds still while the bars move.
        bars.full = (longest.fold(0.0, f64::max) * 1.001).log2().ceil().exp2().min(1.0);
        bars
    }

    /// Now, and before play.
    fn chances(&self, row: Row) -> [Fraction; 2] {
        let before =
            Slide { layouts: Layouts::before_play(self.slide.layouts.missing()), ..self.slide };
        [self.slide, before].map(|slide| count(slide, row).chance())
    }

    fn view(&self, class: &str, row: Row) -> AnyView {
        let [now, before] = self.chances(row);
        let name = match row {
            Row::Split(_) => row.key(),
            Row::Layout(_) => format!("layout:{}", row.key()),
        };
        let (value, full) = match self.is_revealed {
            true => (odds_cell(&now).named(&name, &now), self.full),
            false => ("?".into(), f64::INFINITY),
        };
        let marks = vec![bar("now", &now, full), bar("before", &before, full)];
        let parts = vec![
            words("name", row_name(self.slide, row)),
            words("value", value),
            group("track", marks),
        ];
        let (choose, pressed) = (self.choose, Some(self.is_revealed && row == self.slide.chosen));
        // A bar takes the colour of the defender who has more of the cards.
        let tone = match (2 * row.held()).cmp(&self.slide.layouts.missing().count()) {
            Ordering::Greater => Tone::FIRST,
            Ordering::Equal => Tone::Muted,
            Ordering::Less => Tone::SECOND,
        };
        Tap { class: &format!("{class} {}", tone.class()), pressed, ..Tap::default() }
            .view(parts, Box::new(move || choose.run(row)))
    }
}

pub fn view(slide: Slide, choose: Callback<Row>) -> AnyView {
    let splits: Vec<_> = (0..=slide.layouts.missing().count()).rev().map(Row::Split).collect();
    let mut layouts: Vec<_> = slide.layouts.all().map(|layout| Row::Layout(layout.west)).collect();
    let total = layouts.len();
    layouts.retain(|row| total <= MAX_LISTED_AT_ONCE || row.held() == slide.chosen.held());

    let columns = Bars::new(slide, choose, &splits, SPLITS_STEP);
    let rows = Bars::new(slide, choose, &layouts, LAYOUTS_STEP);
    let list = |split: &Row| {
        let own = layouts.iter().filter(|row| row.held() == split.held());
        let own: Vec<_> = own.map(|&row| rows.view("layout", row)).collect();
        (!own.is_empty()).then(|| group("of-split", own))
    };
    let class = if total > MAX_LISTED_AT_ONCE { "lists one" } else { "lists" };
    let note = if total > MAX_LISTED_AT_ONCE { t!(msg::one_split, total) } else { Text::default() };
    let formula = if slide.step >= SPLITS_STEP { as_formula(slide) } else { Text::default() };
    let crowding = if splits.len() > 7 { "splits many" } else { "splits" };
    group(
        "sheet",
        vec![
            group(crowding, splits.iter().map(|&row| columns.view("split", row)).collect()),
            words("hint", note),
            scrolling(class, t!(msg::all_layouts), splits.iter().filter_map(list).collect()),
            words("counting", formula),
        ],
    )
}
