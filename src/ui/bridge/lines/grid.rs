//! The sixteen layouts, marked with who wins them.

use suckerbet::math::bridge::{LineTable, NamedLine};
use suckerbet::math::{Fraction, to_float};

use super::msg;
use crate::lesson::bridge::layouts::listing::columns;
use crate::lesson::bridge::lines::model::{
    Model, Opened, RIVALS, TABLE, letter, name, sole_winner, tone, wins,
};
use crate::lesson::bridge::places::places_text;
use crate::ui::bridge::cards::{layout_text, shown_cards};
use crate::ui::bridge::tiles::{Tile, mark, tile_grid};
use crate::ui::prelude::*;

/// A press shows how `line` plays there.
fn tile(layout: usize, line: NamedLine, value: Text, lit: Option<Tone>) -> Tile {
    let cards = TABLE.layouts()[layout];
    let name = layout_text(&shown_cards(cards.west), &shown_cards(cards.east));
    Tile { is_lit: lit.is_some(), ..Tile::new(name, value, lit.unwrap_or(Tone::Muted)) }
        .opening(Opened { line, layout: Some(layout) }.open())
}

fn grid(caption: Text, tile: impl Fn(usize) -> Tile) -> AnyView {
    let tiles = (0..TABLE.layouts().len()).map(tile).collect();
    tile_grid(caption, columns(LineTable::missing()), tiles)
}

fn weighed(sign: Text, model: &Model, layout: usize, is_weighed: bool) -> Text {
    Text::join([sign].into_iter().chain(is_weighed.then(|| percent(&model.weights[layout]))), " ")
}

pub fn of_line(model: &Model, line: NamedLine, is_weighed: bool) -> AnyView {
    grid(name(line), |layout| {
        let is_won = wins(line, layout);
        let value = weighed(mark(is_won), model, layout, is_weighed);
        tile(layout, line, value, is_won.then_some(Tone::Match))
    })
}

/// Lights the layouts that just one of the two rivals wins, and if `is_weighed` adds them up.
pub fn differences(model: &Model, is_weighed: bool) -> AnyView {
    let places = if is_weighed { places_text(model.vacant) } else { Text::default() };
    let grid =
        grid(Text::join([t!(msg::whose), places], ", "), |layout| match sole_winner(layout) {
            Some(line) => tile(
                layout,
                line,
                weighed(letter(line), model, layout, is_weighed),
                Some(tone(line)),
            ),
            None => tile(layout, RIVALS[0], t!(msg::both), None),
        });
    let sum = |line| {
        let chance = model.chance_alone(line);
        // Neither sum reaches a half, so half fills the track.
        let length = |chance: &Fraction| 2.0 * to_float(chance);
        let label = t!(msg::only, line = letter(line));
        let bar = Bar::new(label, tone(line), length(&chance), percent(&chance));
        Bar { exact: model.earlier_chance_alone(line).as_ref().map(length), ..bar }
    };
    let sums = is_weighed.then(|| view! { <Bars bars=Vec::from(RIVALS.map(sum)) /> });
    view! { <div class="differences">{grid}</div> {sums} }.into_any()
}
