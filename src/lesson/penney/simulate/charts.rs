//! The shares closing on their chances, and the lengths of the games.

use suckerbet::math::simulation::{Bins, Checkpoint, Spread};

use super::sample::Sample;
use super::wording::amount;
use super::{Step, Tab};
use crate::layout::axis::Axis;
use crate::layout::chart::{Mark, Plot};
use crate::lesson::prelude::*;
use crate::text::messages::penney::simulate as msg;

/// The band is drawn at this many counts in each power of ten.
const BAND_POINTS: f64 = 8.0;

/// With more words than this, the lines are too close to carry names.
const MAX_LABELS: usize = 4;

/// Even one game gets an axis of this many.
const LEAST_GAMES: u64 = 10;

pub fn plot(sample: &Sample, step: Step, tab: Tab) -> Plot {
    // The axis ends where this step does, so that a few games fill the chart.
    let last = step.games().min(sample.asked());
    match tab {
        Tab::Shares if sample.chances.len() > 1 => shares(sample, last),
        Tab::Digits if sample.chances.len() > 1 => accuracy(sample, last),
        Tab::Shares | Tab::Digits | Tab::Lengths => lengths(sample),
    }
}

fn games_axis(last: f64) -> Axis {
    Axis::logarithmic(1.0, last).titled(t!(msg::axis_games))
}

/// A word's spread at counts of games from 1 to the latest, evenly spaced on the axis.
fn spreads(sample: &Sample, word: usize) -> impl Iterator<Item = Spread> {
    let played = sample.total().games();
    let chance = sample.chances[word];
    let counts = (0..).map(|point| 10f64.powf(f64::from(point) / BAND_POINTS).round() as u64);
    let counts =
        counts.take_while(move |&games| games < played).chain((played > 0).then_some(played));
    counts.map(move |games| Spread { games, chance })
}

/// A word's path through the checkpoints, with a dot where it stands now.
fn trace(sample: &Sample, word: usize, height: &dyn Fn(&Checkpoint) -> f64) -> [(Tone, Mark); 2] {
    let history = sample.progress.simulation.history();
    let points: Vec<_> = history.iter().map(|point| (point.games as f64, height(point))).collect();
    let dot = Mark::Dots(points.last().copied().into_iter().collect());
    [Mark::Line(points), dot].map(|mark| (Tone::Player(word), mark))
}

fn shares(sample: &Sample, last: u64) -> Plot {
    let last = last.max(LEAST_GAMES) as f64;
    // Of two words, one is the other's mirror image, and would only muddy its band.
    let favourite = sample.favourite();
    let words =
        if sample.chances.len() == 2 { favourite..favourite + 1 } else { 0..sample.chances.len() };
    let mut marks = Vec::new();
    for word in words.clone() {
        let chance = sample.chances[word];
        let band = spreads(sample, word).map(|spread| {
            let (low, high) = spread.band().into_inner();
            (spread.games as f64, low, high)
        });
        let theory =
            [Mark::Band(band.collect()), Mark::Dashed(vec![(1.0, chance), (last, chance)])];
        marks.extend(theory.map(|mark| (Tone::Player(word), mark)));
    }
    marks.extend(words.clone().flat_map(|word| trace(sample, word, &|point| point.share(word))));
    if words.len() <= MAX_LABELS {
        marks.extend(words.map(|word| {
            (Tone::Player(word), Mark::Label((last, sample.chances[word]), sample.word(word)))
        }));
    }
    let y = Axis::shares(0.0, 1.0);
    Plot {
        x: games_axis(last),
        y,
        marks,
        summary: t!(msg::shares_summary, games = sample.total().games()),
    }
}

/// The gaps that the chart of shares can no longer show, as the number of digits that are right.
fn accuracy(sample: &Sample, last: u64) -> Plot {
    let last = last.max(LEAST_GAMES) as f64;
    let top = (last.log10() / 2.0 + 2.0).ceil();
    let digits = |gap: f64| -gap.abs().log10();
    // Two words stray by the same amount, so one line tells of both.
    let words = 0..if sample.chances.len() == 2 { 1 } else { sample.chances.len() };
    // All the bands reach the top, so only the widest is shaded: that of the chance nearest a half.
    let lopsidedness = |word: &usize| (sample.chances[*word] - 0.5).abs();
    let widest =
        words.clone().min_by(|a, b| lopsidedness(a).total_cmp(&lopsidedness(b))).unwrap_or(0);
    let floor: Vec<_> = spreads(sample, widest)
        .map(|spread| (spread.games as f64, digits(spread.reach())))
        .collect();
    let band = Mark::Band(floor.iter().map(|&(games, floor)| (games, floor, top)).collect());
    let mut marks = vec![(Tone::Player(widest), band), (Tone::Player(widest), Mark::Dashed(floor))];
    marks.extend(words.flat_map(|word| {
        trace(sample, word, &|point| digits(point.share(word) - sample.chances[word]).min(top))
    }));
    let y = Axis::counts(0.0, top).titled(t!(msg::axis_digits));
    Plot { x: games_axis(last), y, marks, summary: t!(msg::accuracy_summary) }
}

fn lengths(sample: &Sample) -> Plot {
    let counts = &sample.total().lengths;
    let theory = &sample.theory;
    let measured: u64 = counts.iter().sum();
    let share = |bin: usize| counts[bin] as f64 / measured.max(1) as f64;
    let width = theory.bins.width() as f64;
    let left = |bin: usize| bin as f64 * width + 0.5;

    // The last bin has no right edge, so it is told in words.
    let rest = Bins::COUNT - 1;
    let bins = 0..rest;
    let bars =
        bins.clone().map(|bin| (left(bin) + width * 0.1, left(bin + 1) - width * 0.1, share(bin)));
    let outline =
        bins.clone().flat_map(|bin| [bin, bin + 1].map(|edge| (left(edge), theory.lengths[bin])));
    let tallest =
        bins.map(|bin| share(bin).max(theory.lengths[bin] * 1.15)).fold(0.0, f64::max).min(1.0);
    let mut marks = vec![
        (Tone::Muted, Mark::Bars(bars.collect())),
        (Tone::Ink, Mark::Dashed(outline.collect())),
    ];
    if counts[rest] > 0 {
        let longer = t!(msg::longer, share = self::share(counts[rest], measured));
        marks.push((Tone::Muted, Mark::Label((left(rest), tallest * 0.3), longer)));
    }
    let title = if measured < sample.total().games() {
        t!(msg::axis_first_games, games = amount(measured))
    } else {
        t!(msg::axis_all_games)
    };
    Plot {
        x: Axis::counts(0.0, left(rest)).titled(t!(msg::axis_tosses)),
        y: Axis::shares(0.0, tallest).titled(title),
        marks,
        summary: t!(msg::lengths_summary, games = measured),
    }
}
