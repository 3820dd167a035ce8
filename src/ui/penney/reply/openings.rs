//! The first player's best words, and what they concede at each length.

use suckerbet::math::penney::{MAX_SEARCHED_LETTERS, Opening};
use suckerbet::math::to_float;

use super::{Act, Model, msg, named_words};
use crate::ui::penney::coins::joined;
use crate::ui::prelude::*;

/// Past these lengths the exact odds would crowd the chart.
const LABELLED: std::ops::RangeInclusive<usize> = 3..=6;
/// While the student predicts, the chart stops here.
const GIVEN_AWAY: usize = 3;

pub fn view(model: Model) -> AnyView {
    let figure = move || {
        view! { <Chart plot=move || plot(model) min_height=190.0 />{move || best(model)} }
            .into_any()
    };
    model.openings.show(figure)
}

fn plot(model: Model) -> Option<Plot> {
    let answer = model.openings.get()?;
    let all: Vec<(usize, &Opening)> = (1..).zip(answer.output.iter()).skip(1).collect();
    let point = |&(letters, opening): &(usize, &Opening)| (letters as f64, to_float(&opening.odds));
    let heights = || all.iter().map(|entry| point(entry).1);
    let (low, high) = (heights().fold(1.0, f64::min), heights().fold(1.0, f64::max));
    let known =
        if model.act.get() == Act::Openings { &all[..] } else { all.get(..GIVEN_AWAY - 1)? };
    let points: Vec<_> = known.iter().map(point).collect();

    let last = MAX_SEARCHED_LETTERS as f64;
    let mut marks = vec![
        (Tone::Muted, Mark::Dashed(vec![(1.5, 1.0), (last, 1.0)])),
        (Tone::Muted, Mark::Label((last, 1.0), t!(msg::even))),
        (Tone::SECOND, Mark::Line(points.clone())),
        (Tone::SECOND, Mark::Dots(points)),
    ];
    let labelled =
        known.iter().filter(|(letters, _)| LABELLED.contains(letters) && answer.job.coin.is_fair());
    marks.extend(
        labelled.map(|entry| (Tone::SECOND, Mark::Label(point(entry), short(&entry.1.odds)))),
    );
    let margin = (high - low).max(0.2) * 0.15;
    let y = Axis::numbers((low - margin).max(0.0), high + margin).titled(t!(msg::advantage));
    let summary = Text::join(
        known
            .iter()
            .map(|&(letters, opening)| t!(msg::at_length, letters, odds = odds(&opening.odds))),
        "; ",
    );
    Some(Plot { x: Axis::counts(1.5, last).titled(t!(msg::letters)), y, marks, summary })
}

fn best(model: Model) -> Option<AnyView> {
    let letters = model.given.get().filter(|_| model.act.get() == Act::Openings)?.0.letters();
    let text = match model.openings.get()?.output.get(letters - 1) {
        Some(opening) => {
            let words = named_words(&opening.words, 0).named("opening", joined(&opening.words));
            t!(msg::opening, letters, words, odds = odds(&opening.odds))
        }
        None => t!(msg::opening_too_long, limit = MAX_SEARCHED_LETTERS),
    };
    Some(view! { <p class="verdict">{text}</p> }.into_any())
}

pub fn table(model: Model) -> Option<Table> {
    let row = |(letters, opening): (u64, &Opening)| {
        let words = Text::join(opening.words.iter().map(Text::from), " ");
        vec![Cell::Count(letters), Cell::Words(words), Cell::Exact(opening.odds.clone())]
    };
    let rows = (1..).zip(model.openings.get()?.output.iter()).map(row).collect();
    Some(Table { columns: vec![t!(msg::letters), t!(msg::first), t!(msg::advantage)], rows })
}
