//! The distributions of a wait and of a streak, as charts and as a table.

use suckerbet::math::penney::{Distribution, WaitCurve};
use suckerbet::math::{Fraction, to_float};

use super::msg;
use crate::layout::axis::Axis;
use crate::layout::chart::{Mark, Plot};
use crate::lesson::prelude::*;

/// Room above the highest bar, for labels.
const HEADROOM: f64 = 1.25;
/// Past this many bars, the gaps between them would be too thin to draw.
const MAX_PARTED_BARS: usize = 60;
const CHARTED_STREAK: usize = 12;

fn tosses_axis(end: f64) -> Axis {
    Axis::counts(0.0, end).titled(t!(msg::tosses))
}

fn bar(at: usize, height: f64, is_parted: bool) -> (f64, f64, f64) {
    let half = if is_parted { 0.42 } else { 0.5 };
    (at as f64 - half, at as f64 + half, height)
}

/// The chance that the wait ends on each toss. The bars after `marked` are grey.
fn lengths(curve: &WaitCurve, marked: usize) -> Plot {
    let count = curve.ends_on.len();
    let bars =
        curve.ends_on.iter().enumerate().map(|(toss, &it)| bar(toss, it, count <= MAX_PARTED_BARS));
    let (early, late) = bars.partition(|&(left, ..)| left < marked as f64);
    let top = HEADROOM * curve.ends_on.iter().copied().fold(0.0, f64::max);
    Plot {
        x: tosses_axis(count as f64 - 0.5),
        y: Axis::shares(0.0, top.min(1.0)).titled(t!(msg::ends_on)),
        marks: vec![(Tone::FIRST, Mark::Bars(early)), (Tone::Muted, Mark::Bars(late))],
        summary: t!(msg::ends_on),
    }
}

/// The same bars, with the chances of the tallest and of the last written out. The slider chooses
/// the last, so any of them can be read.
pub fn ends_on(curve: &WaitCurve) -> Plot {
    let mut plot = lengths(curve, usize::MAX);
    let chances = &curve.ends_on;
    let last = chances.len() - 1;
    let tallest = (0..=last).rev().max_by(|&a, &b| chances[a].total_cmp(&chances[b]));
    plot.marks
        .push((Tone::Ink, Mark::Bars(vec![bar(last, chances[last], last < MAX_PARTED_BARS)])));
    let named = tallest.filter(|&toss| toss != last).map(|toss| (Tone::FIRST, toss));
    for (tone, toss) in named.into_iter().chain([(Tone::Ink, last)]) {
        let chance = percent(&Fraction::from_float(chances[toss]).unwrap_or_default());
        let tip = (toss as f64, chances[toss]);
        plot.marks.push((tone, Mark::Dots(vec![tip])));
        plot.marks.push((tone, Mark::Label(tip, t!(msg::on_toss, toss, chance))));
    }
    plot
}

/// The chance that the wait is over by each toss.
pub fn seen_by(curve: &WaitCurve) -> Plot {
    let line: Vec<(f64, f64)> = (0..).map(f64::from).zip(curve.seen_by.iter().copied()).collect();
    let tip = line.last().copied().unwrap_or_default();
    let marks = [Mark::Line(line), Mark::Dots(vec![tip]), Mark::Label(tip, percent(&curve.seen))];
    Plot {
        x: tosses_axis(tip.0),
        y: Axis::shares(0.0, 1.0).titled(t!(msg::seen_by)),
        marks: marks.map(|mark| (Tone::FIRST, mark)).into(),
        summary: Text::join([t!(msg::seen_by), percent(&curve.seen)], ": "),
    }
}

/// The mean alone while the reader guesses, and then the whole distribution round it.
pub fn spread(curve: &WaitCurve, mean: &Fraction, is_revealed: bool) -> Option<Plot> {
    let mut plot = lengths(curve, curve.median?);
    if !is_revealed {
        plot.marks.clear();
    }
    let tip = (to_float(mean), curve.ends_on.iter().copied().fold(0.0, f64::max));
    plot.marks.push((Tone::Ink, Mark::Dashed(vec![(tip.0, 0.0), tip])));
    plot.marks.push((Tone::Ink, Mark::Label(tip, t!(msg::mean_label, mean = about(mean, 4)))));
    Some(plot)
}

/// The longest streak of a real coin, with the length `own` picked out.
pub fn streaks(real: &Distribution, own: usize) -> Plot {
    let end = CHARTED_STREAK.max(own + 1);
    let chances = real.bars().map(|(length, chance)| (length as usize, chance));
    let chances: Vec<(usize, f64)> = chances.filter(|&(length, _)| length <= end).collect();
    let top = HEADROOM * chances.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let height =
        chances.iter().find(|&&(length, _)| length == own).map_or(0.0, |&(_, chance)| chance);
    let bars = chances.iter().map(|&(length, chance)| bar(length, chance, true)).collect();
    let tip = (own as f64, height);
    Plot {
        x: Axis::counts(0.5, end as f64 + 0.5).titled(t!(msg::longest_streak)),
        y: Axis::shares(0.0, top),
        marks: vec![
            (Tone::Muted, Mark::Bars(bars)),
            (Tone::Match, Mark::Bars(vec![bar(own, height, true)])),
            (Tone::Match, Mark::Dots(vec![tip])),
            (Tone::Match, Mark::Label(tip, t!(msg::here, length = own))),
        ],
        summary: t!(msg::longest_streak),
    }
}

pub fn table(curve: &WaitCurve) -> Table {
    let row = |(toss, (&on, &by)): (u64, (&f64, &f64))| {
        vec![Cell::Count(toss), Cell::Decimal(on), Cell::Decimal(by)]
    };
    let rows = (0..).zip(curve.ends_on.iter().zip(&curve.seen_by)).map(row).collect();
    Table { columns: vec![t!(msg::tosses), t!(msg::ends_on), t!(msg::seen_by)], rows }
}
