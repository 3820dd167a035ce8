//! Each word's chance against the coin's bias.

use suckerbet::math::penney::VaryBias;
use suckerbet::math::to_float;

use super::{Model, msg};
use crate::ui::jobs::{Latest, Outcome};
use crate::ui::prelude::*;

/// A longer word is labelled by its number.
const LABEL_LETTERS: usize = 6;
/// Chances nearer than this are equal, but for rounding.
const NOISE: f64 = 1e-9;

pub fn view(curves: Latest<VaryBias>, model: Memo<Option<Model>>) -> AnyView {
    let plot = move || plot(curves.get()?, model.read().as_ref()?);
    curves.show(move || view! { <Chart plot min_height=140.0 /> }.into_any())
}

fn heads(curves: &Outcome<VaryBias>, model: &Model) -> Option<f64> {
    let coin = model.race.die().coin().filter(|_| curves.job.0 == model.race.words())?;
    Some(to_float(coin.heads()))
}

fn plot(curves: Outcome<VaryBias>, model: &Model) -> Option<Plot> {
    let heads = heads(&curves, model)?;
    let points = &Result::as_ref(&curves.output).ok()?.points;
    let mut marks = vec![(Tone::Muted, Mark::Dashed(vec![(heads, 0.0), (heads, 1.0)]))];
    for (player, word) in model.race.words().iter().enumerate() {
        let line = Vec::from_iter(points.iter().map(|(heads, chances)| (*heads, chances[player])));
        let peak = line.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let label = if word.letters() <= LABEL_LETTERS { word.into() } else { (player + 1).into() };
        let own_coin = (heads, to_float(&model.solution.chances[player]));
        let own = [Mark::Line(line), Mark::Dots(vec![own_coin]), Mark::Label(peak, label)];
        marks.extend(own.map(|mark| (Tone::Player(player), mark)));
    }
    let x = Axis::shares(0.0, 1.0).titled(t!(msg::chance_of_heads));
    Some(Plot { x, y: Axis::shares(0.0, 1.0), marks, summary: t!(msg::curves) })
}

/// A word that is ahead of the favourite on another coin, with the nearest such chance of heads.
pub fn upset(curves: Outcome<VaryBias>, model: &Model) -> Option<(usize, f64)> {
    let own = heads(&curves, model)?;
    let favourite = model.favourite();
    let points = &Result::as_ref(&curves.output).ok()?.points;
    let upsets = points.iter().filter_map(|(heads, chances)| {
        Some((chances.iter().position(|&chance| chance > chances[favourite] + NOISE)?, *heads))
    });
    upsets.min_by(|a, b| (a.1 - own).abs().total_cmp(&(b.1 - own).abs()))
}
