//! The distribution of a quantity, as a chart and in words.

use num_traits::Zero;
use suckerbet::math::lab::{Bar, Distribution};
use suckerbet::math::to_float;

use super::naming::whole;
use crate::layout::axis::Axis;
use crate::layout::chart::{Mark, Plot};
use crate::lesson::prelude::*;
use crate::text::messages::lab_figures as msg;

/// More bars than this are thinner than a pixel, so only some are drawn.
const MAX_BARS: usize = 600;

/// Each value with its chance.
pub fn heights(distribution: &Distribution) -> Vec<(i64, f64)> {
    distribution.bars.iter().map(|bar| (bar.value, to_float(&bar.exactly))).collect()
}

/// The bar with this value, or else the tallest.
pub fn place(heights: &[(i64, f64)], value: Option<i64>) -> usize {
    let tallest = (0..heights.len()).rev().max_by(|&a, &b| heights[a].1.total_cmp(&heights[b].1));
    heights.iter().position(|bar| Some(bar.0) == value).or(tallest).unwrap_or(0)
}

pub fn plot(heights: &[(i64, f64)], picked: usize) -> Plot {
    let [low, high] =
        [heights.first(), heights.last()].map(|bar| bar.map_or(0.0, |bar| bar.0 as f64));
    let half = 0.42f64.max((high - low) / MAX_BARS as f64);
    let bar = |&(value, chance): &(i64, f64)| (value as f64 - half, value as f64 + half, chance);
    let tallest = heights.iter().map(|bar| bar.1).fold(0.0, f64::max);
    let drawn = heights.iter().step_by(heights.len() / MAX_BARS + 1);
    Plot {
        x: Axis::counts(low - half - 0.1, high + half + 0.1),
        y: Axis::shares(0.0, 1.08 * tallest),
        marks: vec![
            (Tone::FIRST, Mark::Bars(drawn.map(bar).collect())),
            (Tone::SECOND, Mark::Bars(Vec::from_iter(heights.get(picked).map(bar)))),
        ],
        summary: t!(msg::distribution),
    }
}

pub fn reading(bar: &Bar) -> Text {
    let value = whole(bar.value);
    let exactly = t!(msg::exactly, value, chance = percent_first(&bar.exactly)).toned(Tone::SECOND);
    Text::dotted([exactly, t!(msg::at_most, value, chance = percent_first(&bar.at_most))])
}

/// What lies beyond the bars.
pub fn tails(Distribution { bars, below, above, .. }: &Distribution) -> Text {
    let less = bars.first().filter(|_| !below.is_zero());
    let more = bars.last().filter(|_| !above.is_zero());
    let less =
        less.map(|bar| t!(msg::less_than, value = whole(bar.value), chance = percent_first(below)));
    let more =
        more.map(|bar| t!(msg::more_than, value = whole(bar.value), chance = percent_first(above)));
    Text::dotted(less.into_iter().chain(more))
}
