//! Each word's chance against the coin's bias.

use suckerbet::math::penney::VaryBias;
use suckerbet::math::to_float;

use super::{Model, msg, name};
use crate::ui::penney::answer::Answer;
use crate::ui::prelude::*;

/// A longer word is labelled by its number.
const LABEL_LETTERS: usize = 6;

pub fn view(curves: Answer<VaryBias>, model: Model) -> AnyView {
    curves.show(move || {
        view! { <Chart plot=move || plot(curves, model) min_height=170.0 /> }.into_any()
    })
}

fn plot(curves: Answer<VaryBias>, model: Model) -> Option<Plot> {
    let (answer, solution) = (curves.get()?, model.solution.get()?);
    let points = &Result::as_ref(&answer.output).ok()?.points;
    let heads = to_float(solution.job.die().coin()?.heads());
    let mut marks = vec![(Tone::Muted, Mark::Dashed(vec![(heads, 0.0), (heads, 1.0)]))];
    let mut labels = Vec::new();
    for (player, word) in answer.job.0.iter().enumerate() {
        let tone = Tone::Player(player);
        let line: Vec<_> =
            points.iter().map(|(heads, chances)| (*heads, chances[player])).collect();
        let peak = line.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let label = if word.letters() <= LABEL_LETTERS { word.into() } else { (player + 1).into() };
        labels.push((tone, Mark::Label(peak, label)));
        marks.push((tone, Mark::Line(line)));
        marks.extend(
            solution
                .output
                .chances
                .get(player)
                .map(|own| (tone, Mark::Dots(vec![(heads, to_float(own))]))),
        );
    }
    marks.extend(labels);
    let x = Axis::shares(0.0, 1.0).titled(t!(msg::chance_of_heads));
    Some(Plot { x, y: Axis::shares(0.0, 1.0), marks, summary: t!(msg::legend_curves) })
}

/// For two words, where the lead changes hands.
pub fn caption(curves: Answer<VaryBias>, model: Model) -> Option<Text> {
    let (answer, race) = (curves.get()?, model.solution.get()?.job);
    if answer.job.0.len() != 2 || race.words().len() != 2 {
        return Some(t!(msg::tell_curves));
    }
    let crossings = Result::as_ref(&answer.output).ok()?.crossings(0, 1);
    let places = Text::list(crossings.iter().map(|&heads| rounded(heads, 3)));
    let (a, b) = (name(&race, 0), name(&race, 1));
    Some(if crossings.is_empty() {
        t!(msg::tell_curves)
    } else {
        t!(msg::tell_crossings, a, b, places)
    })
}
