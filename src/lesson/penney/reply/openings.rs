//! The first player's best words, and what they concede at each length.

use std::ops::RangeInclusive;

use suckerbet::math::penney::{MAX_SEARCHED_LETTERS, Opening};
use suckerbet::math::to_float;

use super::{Replies, Step, msg, named_words};
use crate::layout::axis::Axis;
use crate::layout::chart::{Mark, Plot};
use crate::lesson::prelude::*;
use crate::text::coins::joined;

/// Past these lengths the exact odds would crowd the chart.
const LABELLED: RangeInclusive<usize> = 3..=5;
/// How far a label stands above its dot, as a part of the highest odds.
const LIFT: f64 = 0.14;
/// The length of the usual game. While the reader predicts, the chart stops here.
const USUAL: usize = 3;

/// The openings of the usual length, and of the greatest.
pub fn ends(story: &Replies) -> Option<[&Opening; 2]> {
    let all = story.openings.output.as_deref()?;
    Some([all.get(USUAL - 1)?, all.last()?])
}

/// The lengths that a step shows, each with its opening.
fn known(story: &Replies, step: Step) -> Option<Vec<(usize, &Opening)>> {
    let count = if step == Step::Openings { MAX_SEARCHED_LETTERS } else { USUAL };
    Some((1..).zip(story.openings.output.as_deref()?.iter()).take(count).collect())
}

pub fn plot(story: &Replies, step: Step) -> Option<Plot> {
    let known = known(story, step)?.split_off(1);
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
    let labelled = known.iter().filter(|entry| LABELLED.contains(&entry.0) && story.coin.is_fair());
    // In another colour than the line, so that each stays above its own dot.
    marks.extend(labelled.map(|entry| {
        let (x, y) = point(entry);
        (Tone::Ink, Mark::Label((x, y + LIFT * highest), short(&entry.1.odds)))
    }));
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

pub fn results(story: &Replies, step: Step) -> Option<Text> {
    let letters = story.word.letters();
    let opening = match story.openings.output.as_deref()?.get(letters - 1) {
        _ if step != Step::Openings => Text::default(),
        Some(opening) => {
            let words = named_words(&opening.words, 0).named("opening", joined(&opening.words));
            t!(msg::opening, letters, words, odds = odds(&opening.odds))
        }
        None => t!(msg::opening_too_long, limit = MAX_SEARCHED_LETTERS),
    };
    Some(Text::paragraphs([story.best_in_words().unwrap_or_default(), opening]))
}

pub fn table(story: &Replies, step: Step) -> Option<Table> {
    let row = |(letters, opening): (usize, &Opening)| {
        vec![
            Cell::Count(letters as u64),
            Cell::Words(Text::join(opening.words.iter().map(Text::from), " ")),
            Cell::Exact(opening.odds.clone()),
            Cell::Exact(story.coin.heads().clone()),
        ]
    };
    let columns = vec![t!(msg::letters), t!(msg::first), t!(msg::advantage), t!(msg::heads)];
    Some(Table { columns, rows: known(story, step)?.into_iter().map(row).collect() })
}
