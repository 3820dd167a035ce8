//! The first player's best words, and what they concede at each length.

use std::ops::RangeInclusive;

use suckerbet::math::penney::{MAX_SEARCHED_LETTERS, Opening};
use suckerbet::math::to_float;

use super::{Model, Step, msg, named_words};
use crate::ui::penney::coins::joined;
use crate::ui::prelude::*;

/// Past these lengths the exact odds would crowd the chart.
const LABELLED: RangeInclusive<usize> = 3..=5;
/// The length of the usual game. While the reader predicts, the chart stops here.
const USUAL: usize = 3;

/// The openings of the usual length, and of the greatest.
pub fn ends(model: &Model) -> Option<[&Opening; 2]> {
    let all = &model.openings.as_ref()?.output;
    Some([all.get(USUAL - 1)?, all.last()?])
}

/// The lengths that a step shows, each with its opening.
fn known(model: &Model, step: Step) -> Option<Vec<(usize, &Opening)>> {
    let count = if step == Step::Openings { MAX_SEARCHED_LETTERS } else { USUAL };
    Some((1..).zip(model.openings.as_ref()?.output.iter()).take(count).collect())
}

pub fn plot(model: &Model, step: Step) -> Option<Plot> {
    let known = known(model, step)?.split_off(1);
    let point = |&(letters, opening): &(usize, &Opening)| (letters as f64, to_float(&opening.odds));
    let points = Vec::from_iter(known.iter().map(point));
    let highest = points.iter().map(|point| point.1).fold(1.0, f64::max);

    let last = MAX_SEARCHED_LETTERS as f64;
    let mut marks = vec![
        (Tone::Muted, Mark::Dashed(vec![(1.5, 1.0), (last, 1.0)])),
        (Tone::Muted, Mark::Label((last, 1.0), t!(msg::even))),
        (Tone::SECOND, Mark::Line(points.clone())),
        (Tone::SECOND, Mark::Dots(points)),
    ];
    let labelled = known.iter().filter(|entry| LABELLED.contains(&entry.0) && model.coin.is_fair());
    marks.extend(labelled.map(|it| (Tone::SECOND, Mark::Label(point(it), short(&it.1.odds)))));
    let at_length = |&(letters, opening): &(usize, &Opening)| {
        t!(msg::at_length, letters, odds = odds(&opening.odds))
    };
    Some(Plot {
        x: Axis::counts(1.5, last).titled(t!(msg::letters)),
        // With room above, so that the scale does not tell where the line will go.
        y: Axis::numbers(0.0, 1.5 * highest).titled(t!(msg::advantage)),
        marks,
        summary: Text::join(known.iter().map(at_length), "; "),
    })
}

pub fn results(model: &Model, step: Step) -> Option<AnyView> {
    let letters = model.word.letters();
    let opening = match model.openings.as_ref()?.output.get(letters - 1) {
        _ if step != Step::Openings => Text::default(),
        Some(opening) => {
            let words = named_words(&opening.words, 0).named("opening", joined(&opening.words));
            t!(msg::opening, letters, words, odds = odds(&opening.odds))
        }
        None => t!(msg::opening_too_long, limit = MAX_SEARCHED_LETTERS),
    };
    let words = Text::paragraphs([model.best_in_words().unwrap_or_default(), opening]).markup();
    Some(view! { <div class="reply-results" inner_html=words /> }.into_any())
}

pub fn table(model: &Model, step: Step) -> Option<Table> {
    let row = |(letters, opening): (usize, &Opening)| {
        vec![
            Cell::Count(letters as u64),
            Cell::Words(Text::join(opening.words.iter().map(Text::from), " ")),
            Cell::Exact(opening.odds.clone()),
            Cell::Exact(model.coin.heads().clone()),
        ]
    };
    let columns = vec![t!(msg::letters), t!(msg::first), t!(msg::advantage), t!(msg::heads)];
    Some(Table { columns, rows: known(model, step)?.into_iter().map(row).collect() })
}
