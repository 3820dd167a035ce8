//! The series as lists, their sums as a chart and a table, and the limit.

use num_traits::Zero;
use suckerbet::input::Link;
use suckerbet::math::penney::{Geometric, PartialSums, shortest_series};
use suckerbet::math::to_float;

use super::{MOST_TOSSES, Model, Step, msg};
use crate::layout::axis::Axis;
use crate::layout::chart::{Mark, Plot};
use crate::lesson::penney::words::link_to;
use crate::lesson::prelude::*;
use crate::text::coins::letters;

/// About how many letters of series fit on a phone's line.
const LISTED_LETTERS: usize = 19;
const WRITTEN_TERMS: usize = 3;

/// Each word's shortest series.
pub fn lists(model: &Model) -> Vec<Text> {
    let list = |(player, word): (usize, Text)| {
        let count = (LISTED_LETTERS / (model.race.words()[player].letters() + 2)).max(1);
        let found = shortest_series(&model.race, player, MOST_TOSSES, count + 1);
        let listed = found.iter().take(count).map(|run| letters(run).classed("word"));
        let series = Text::join(listed, ", ");
        match found.len() > count {
            true => t!(msg::some_series, word, series),
            false => t!(msg::all_series, word, series),
        }
    };
    model.labels().into_iter().enumerate().map(list).collect()
}

/// The sums toss by toss. The band of what is undecided, and then the limits, come when told of.
pub fn plot(model: &Model, within: usize, step: Step) -> Plot {
    let end = within.max(1) as f64;
    let has_limits = step == Step::Chances || step == Step::Limit && model.is_summable();
    let mut bands = Vec::new();
    let mut marks = Vec::new();
    for (player, word) in model.labels().into_iter().enumerate() {
        let span = |(tosses, sums): (usize, &PartialSums)| {
            let won = to_float(&sums.won[player]);
            (tosses as f64, won, won + to_float(&sums.undecided))
        };
        let spans: Vec<_> = model.sums.iter().enumerate().take(within + 1).map(span).collect();
        let line: Vec<_> = spans.iter().map(|&(x, won, _)| (x, won)).collect();
        let tone = Tone::Player(player);
        let tip = line[within];
        bands.extend((step != Step::Sums).then_some((tone, Mark::Band(spans))));
        marks.extend([(tone, Mark::Line(line)), (tone, Mark::Dots(vec![tip]))]);
        if has_limits {
            let limit = &model.chances[player];
            let height = to_float(limit);
            marks.push((tone, Mark::Dashed(vec![(0.0, height), (end, height)])));
            marks.push((tone, Mark::Label((end, height), Text::join([word, short(limit)], " → "))));
        } else {
            marks.push((tone, Mark::Label(tip, word)));
        }
    }
    bands.extend(marks);
    let x = Axis::counts(0.0, end).titled(t!(msg::tosses));
    Plot { x, y: Axis::shares(0.0, 1.0), marks: bands, summary: t!(msg::legend_chart) }
}

/// The endless sums where they are geometric, and otherwise the bounds that they give.
pub fn limits(model: &Model, within: usize) -> Vec<Text> {
    let sums = &model.sums[within];
    let line = |(player, word): (usize, Text)| {
        let name = formula!["P", "(", word, ")"].group();
        let line = match &model.pattern {
            Some(pattern) => formula![name, "=", geometric_sum(pattern, player)],
            None if model.is_finite() => formula![name, "=", &model.chances[player]],
            None => formula![&sums.won[player], "≤", name, "≤", &sums.at_most(player)],
        };
        Text::from(line)
    };
    model.labels().into_iter().enumerate().map(line).collect()
}

fn geometric_sum(pattern: &Geometric, player: usize) -> Formula {
    let sum = &pattern.sums[player];
    let limit = Formula::from(&sum.limit).toned(Tone::Player(player));
    if sum.first.is_zero() {
        return limit;
    }
    let head = (!sum.head.is_zero()).then(|| Formula::from(&sum.head));
    let terms = std::iter::successors(Some(sum.first.clone()), |term| Some(term * &pattern.ratio));
    let written = terms.take(WRITTEN_TERMS).map(|term| Formula::from(&term));
    let all = Formula::sum(head.clone().into_iter().chain(written).chain(["…".into()]));
    let closed = Formula::from(&sum.first).over(formula!["1", "−", &pattern.ratio]);
    formula![all, "=", Formula::sum(head.into_iter().chain([closed])), "=", limit]
}

/// A link to the method that gives the exact chances, where the sums do not.
pub fn way_to_exact(model: &Model) -> Option<Link> {
    let coin = model.race.die().coin().filter(|_| !model.is_summable())?;
    Some(link_to("penney/conway", model.race.words(), coin))
}

pub fn table(model: &Model, within: usize) -> Table {
    let [a, b] = model.labels();
    let row = |(tosses, sums): (u64, &PartialSums)| {
        let chances = sums.won.iter().chain([&sums.undecided]).cloned().map(Cell::Exact);
        [Cell::Count(tosses)].into_iter().chain(chances).collect()
    };
    let rows = (0..=within as u64).zip(model.sums.iter()).map(row).collect();
    Table { columns: vec![t!(msg::tosses), a, b, t!(msg::undecided)], rows }
}
