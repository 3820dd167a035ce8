//! The chance of every final lead.

use suckerbet::math::penney::{Distribution, Finish};

use super::{FINISHES, Names, msg, tone_of};
use crate::layout::axis::Axis;
use crate::layout::chart::{Mark, Plot};
use crate::lesson::prelude::*;

/// A bar lower than this part of the tallest cannot be seen, and does not widen the axis.
const VISIBLE: f64 = 0.004;
const HALF_BAR: f64 = 0.42;
/// Room above the tallest bar, for the labels.
const HEADROOM: f64 = 1.15;

/// `lead` is the first word's. The chart turns it round, to keep that word on the left.
pub fn lead_plot(lead: &Distribution, names: &Names) -> Plot {
    let bars = Vec::from_iter(lead.bars().map(|(lead, chance)| (-lead, chance)));
    let tallest = bars.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let visible = Vec::from_iter(bars.into_iter().filter(|bar| bar.1 >= tallest * VISIBLE));
    let low = f64::from(visible.iter().map(|bar| bar.0).fold(-1, i32::min)) - 0.5;
    let high = f64::from(visible.iter().map(|bar| bar.0).fold(1, i32::max)) + 0.5;
    let top = tallest * HEADROOM;
    let side = |(finish, sign): (Finish, i32)| {
        let bars = visible.iter().filter(|bar| bar.0.signum() == sign);
        let bars =
            bars.map(|&(at, chance)| (f64::from(at) - HALF_BAR, f64::from(at) + HALF_BAR, chance));
        (tone_of(finish), Mark::Bars(bars.collect()))
    };
    let mut marks = Vec::from_iter(FINISHES.into_iter().zip(-1..=1).map(side));
    for (player, x) in [low, high].into_iter().enumerate() {
        let label = t!(msg::ahead, word = &names[player]);
        marks.push((Tone::Player(player), Mark::Label((x, top), label)));
    }
    let [a, b] = names;
    Plot {
        x: Axis::counts(low, high).titled(t!(msg::lead_axis, a = a, b = b)),
        y: Axis::shares(0.0, top),
        marks,
        summary: t!(msg::lead_summary),
    }
}
