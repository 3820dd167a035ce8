//! What a cell of the table says.

use suckerbet::math::penney::Dominance;
use suckerbet::math::{Fraction, to_float};

use super::{Measure, Place, msg};
use crate::ui::prelude::*;

pub fn value(table: &Dominance, measure: Measure, (row, column): Place) -> Fraction {
    match measure {
        Measure::Chance => table.chance(row, column).clone(),
        Measure::Odds => table.odds(row, column),
    }
}

/// Whether the cells have room for fractions. All are written alike, so that they compare.
pub fn fractions_fit(table: &Dominance) -> bool {
    let (count, limit) = (table.words().len(), 100.into());
    count <= 8
        && (0..count).all(|row| (0..row).all(|column| *table.chance(row, column).denom() < limit))
}

/// A value in two or three signs. A chance that is not certain never reads as 0 or 100.
pub fn rough(value: &Fraction, measure: Measure) -> String {
    let text = match (measure, to_float(value)) {
        (Measure::Chance, ..0.01) => "<1".into(),
        (Measure::Chance, share) if share > 0.99 => ">99".into(),
        (Measure::Chance, share) => format!("{}", (share * 100.0).round() as u32),
        (Measure::Odds, ..0.05) => "<.1".into(),
        (Measure::Odds, 99.5..) => ">99".into(),
        (Measure::Odds, ratio @ 9.95..) => format!("{}", ratio.round() as u32),
        (Measure::Odds, ratio) => format!("{ratio:.1}"),
    };
    text.replace('.', Language::current().decimal_mark())
}

pub fn for_download(table: &Dominance, measure: Measure) -> Table {
    let words = table.words();
    let pairs = (0..words.len()).flat_map(|row| (0..words.len()).map(move |column| (row, column)));
    let line = |(row, column): Place| {
        let [b, a] = [row, column].map(|word| Cell::Words((&words[word]).into()));
        vec![b, a, Cell::Exact(value(table, measure, (row, column)))]
    };
    let heading = if measure == Measure::Odds { t!(msg::odds) } else { t!(msg::chances) };
    Table {
        columns: vec!["B".into(), "A".into(), heading],
        rows: pairs.filter(|(b, a)| b != a).map(line).collect(),
    }
}
