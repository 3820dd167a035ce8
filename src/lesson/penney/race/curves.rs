//! Each word's chance against the coin's bias.

use suckerbet::math::penney::BiasCurves;
use suckerbet::math::to_float;

use super::{OwnRace, msg};
use crate::layout::axis::Axis;
use crate::layout::chart::{Mark, Plot};
use crate::lesson::prelude::*;

/// A longer word is labelled by its number.
const LABEL_LETTERS: usize = 6;
/// Chances nearer than this are equal, but for rounding.
const NOISE: f64 = 1e-9;

/// `None` until they have been worked out.
pub fn of(story: &OwnRace) -> Option<&BiasCurves> {
    story.curves.as_ref()?.output.as_deref()?.as_ref().ok()
}

fn heads(story: &OwnRace) -> Option<f64> {
    Some(to_float(story.race().die().coin()?.heads()))
}

pub fn plot(story: &OwnRace) -> Option<Plot> {
    let (heads, points) = (heads(story)?, &of(story)?.points);
    let mut marks = vec![(Tone::Muted, Mark::Dashed(vec![(heads, 0.0), (heads, 1.0)]))];
    for (player, word) in story.race().words().iter().enumerate() {
        let line = Vec::from_iter(points.iter().map(|(heads, chances)| (*heads, chances[player])));
        let peak = line.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let label = if word.letters() <= LABEL_LETTERS { word.into() } else { (player + 1).into() };
        let own_coin = (heads, to_float(&story.solution.chances[player]));
        let own = [Mark::Line(line), Mark::Dots(vec![own_coin]), Mark::Label(peak, label)];
        marks.extend(own.map(|mark| (Tone::Player(player), mark)));
    }
    let x = Axis::shares(0.0, 1.0).titled(t!(msg::chance_of_heads));
    Some(Plot { x, y: Axis::shares(0.0, 1.0), marks, summary: t!(msg::curves) })
}

/// A word that is ahead of the favourite on another coin, with the nearest such chance of heads.
pub fn upset(curves: &BiasCurves, story: &OwnRace) -> Option<(usize, f64)> {
    let own = heads(story)?;
    let favourite = story.favourite();
    let upsets = curves.points.iter().filter_map(|(heads, chances)| {
        Some((chances.iter().position(|&chance| chance > chances[favourite] + NOISE)?, *heads))
    });
    upsets.min_by(|a, b| (a.1 - own).abs().total_cmp(&(b.1 - own).abs()))
}
