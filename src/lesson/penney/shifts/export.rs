//! The rows known so far, for a spreadsheet and for TikZ.

use suckerbet::math::fraction;
use suckerbet::math::penney::Shift;

use super::{Sheet, msg};
use crate::export::tikz::{Diagram, Node, Shape};
use crate::lesson::prelude::*;
use crate::text::coins::letters;

/// Centimetres from coin to coin.
const PITCH: f64 = 0.85;

pub fn diagram(sheet: &Sheet) -> Diagram {
    let mut nodes = Vec::new();
    let mut place = |column: usize, row: usize, shape, tone, label| {
        nodes.push(Node { at: (column as f64 * PITCH, row as f64 * PITCH), shape, tone, label });
    };
    for (column, &face) in sheet.above.faces().iter().enumerate() {
        place(column, 0, Shape::Coin, Tone::Player(sheet.top), letters(&[face]));
    }
    let margin = sheet.letters() + sheet.below.letters();
    for shift in &sheet.correlation.shifts()[..sheet.known.max(sheet.at + 1)] {
        let row = shift.places + 1;
        let is_known = shift.places < sheet.known || shift.places == sheet.at && !sheet.is_asked;
        for (index, &face) in sheet.below.faces().iter().enumerate() {
            let tone = match shift.matches.get(index) {
                None => Tone::Muted,
                Some(_) if !is_known => Tone::Player(1 - sheet.top),
                Some(true) => Tone::Match,
                Some(false) => Tone::Cycle,
            };
            place(shift.places + index, row, Shape::Coin, tone, letters(&[face]));
        }
        let digit = if is_known { usize::from(shift.agrees()).into() } else { "?".into() };
        place(margin, row, Shape::Bare, Tone::Ink, digit);
        if sheet.shows_worth && shift.agrees() {
            place(margin + 1, row, Shape::Bare, Tone::Match, (&shift.term_at_half()).into());
        }
    }
    Diagram { nodes, arrows: Vec::new() }
}

pub fn table(sheet: &Sheet) -> Table {
    let row = |shift: &Shift| {
        let worth = if shift.agrees() { shift.term_at_half() } else { fraction(0, 1) };
        vec![
            Cell::Count(shift.places as u64),
            Cell::Words(letters(&shift.ending)),
            Cell::Count(shift.agrees().into()),
            Cell::Exact(worth),
        ]
    };
    Table {
        columns: vec![t!(msg::shift), t!(msg::ending), t!(msg::digit), t!(msg::worth)],
        rows: sheet.correlation.shifts()[..sheet.known].iter().map(row).collect(),
    }
}
