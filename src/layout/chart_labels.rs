//! Where a chart's labels go: each nearest its own line, and clear of the others.

use std::cmp::Ordering;

use super::chart::{Area, FONT, Mark, Point, width_of};
use crate::text::Tone;

/// The distance between the points that stand for a line.
const SPACING: f64 = 4.0;
/// A label whose point is farther than this from every line of its tone names none of them.
const REACH: f64 = 26.0;
/// How far above or below a point a label may stand. On the line itself, its halo breaks the line.
const LIFTS: [f64; 7] = [-12.5, 12.5, -18.0, 18.0, -26.0, 26.0, 0.0];

/// What a fault costs, beside each pixel between a label and its point.
const ON_LABEL: f64 = 10_000.0;
const NEARER_ANOTHER: f64 = 2000.0;
const AS_NEAR_ANOTHER: f64 = 300.0;
const ON_ANOTHER: f64 = 200.0;
const ON_BAR: f64 = 150.0;
const ON_OWN: f64 = 120.0;

pub struct Label {
    pub text: String,
    pub tone: Tone,
    pub centre: Point,
}

struct Line {
    tone: Tone,
    points: Vec<Point>,
}

pub fn labels(area: &Area) -> Vec<Label> {
    let (lines, bars) = (lines(area), bars(area));
    let wanted = Vec::from_iter(area.plot.marks.iter().filter_map(|(tone, mark)| {
        let Mark::Label(point, text) = mark else { return None };
        Some(Label { text: text.plain_in(area.language), tone: *tone, centre: area.locate(*point) })
    }));
    let mut placed = Vec::new();
    for label in &wanted {
        let shares_tone = wanted.iter().filter(|other| other.tone == label.tone).count() > 1;
        let [own, others] = own_and_other_points(&lines, label, shares_tone);
        let centre = best_centre(area, label, [&own, &others], &bars, &placed);
        placed.push(Label { text: label.text.clone(), tone: label.tone, centre });
    }
    placed
}

fn lines(area: &Area) -> Vec<Line> {
    let line = |(tone, mark): &(Tone, Mark)| {
        let (Mark::Line(corners) | Mark::Dashed(corners)) = mark else { return None };
        let mut points = vec![area.locate(*corners.first()?)];
        for &corner in corners {
            let from = points[points.len() - 1];
            let to = area.locate(corner);
            let steps = (distance(from, to) / SPACING).floor();
            let along = (1..=steps as u32).map(|step| f64::from(step) / steps);
            points.extend(
                along.map(|t| (from.0 + t * (to.0 - from.0), from.1 + t * (to.1 - from.1))),
            );
        }
        Some(Line { tone: *tone, points })
    };
    area.plot.marks.iter().filter_map(line).collect()
}

/// The two top corners of each bar.
fn bars(area: &Area) -> Vec<[Point; 2]> {
    let bars = area.plot.marks.iter().flat_map(|(_, mark)| match mark {
        Mark::Bars(bars) => &bars[..],
        _ => &[],
    });
    bars.map(|&(left, right, height)| [left, right].map(|x| area.locate((x, height)))).collect()
}

/// A label names every line of its tone, or only the nearest if other labels have that tone too.
/// The points come from left to right.
fn own_and_other_points(lines: &[Line], label: &Label, shares_tone: bool) -> [Vec<Point>; 2] {
    let gap = |line: &Line| nearest(&line.points, label.centre);
    let of_tone = lines.iter().filter(|line| line.tone == label.tone);
    let least = of_tone.map(gap).fold(f64::INFINITY, f64::min);
    let mut points = [Vec::new(), Vec::new()];
    for line in lines {
        let is_own =
            line.tone == label.tone && least <= REACH && (!shares_tone || gap(line) <= least);
        points[usize::from(!is_own)].extend(&line.points);
    }
    points.iter_mut().for_each(|points| points.sort_unstable_by(by_first));
    points
}

fn by_first<T>(a: &(f64, T), b: &(f64, T)) -> Ordering {
    a.0.total_cmp(&b.0)
}

/// Those of the `points`, which run from left to right, that are within `reach` of `x`.
fn around(points: &[Point], x: f64, reach: f64) -> &[Point] {
    let end = points.partition_point(|point| point.0 <= x + reach);
    &points[points.partition_point(|point| point.0 < x - reach)..end]
}

fn best_centre(
    area: &Area,
    label: &Label,
    [own, others]: [&[Point]; 2],
    bars: &[[Point; 2]],
    placed: &[Label],
) -> Point {
    let half = width_of(&label.text) / 2.0;
    let anchor = label.centre;
    let column = Vec::from_iter((-3..=3).map(|row| (anchor.0, anchor.1 + f64::from(row) * FONT)));
    let beside = |&(x, y): &Point| {
        let x = x.min(area.right - half).max(area.left + half + 2.0);
        LIFTS.map(|lift| (x, (y + lift).min(area.bottom - FONT / 2.0 - 1.0).max(area.top - 2.0)))
    };
    let spots = if own.is_empty() { &column[..] } else { own };
    let mut centres =
        Vec::from_iter(spots.iter().flat_map(beside).map(|at| (distance(at, anchor), at)));
    centres.sort_by(by_first);

    let faults = |(x, y): Point| {
        let covers = |point: &Point| (point.0 - x).abs() < half + 2.0 && (point.1 - y).abs() < 8.0;
        let touches = |other: &Label| {
            (other.centre.0 - x).abs() < half + width_of(&other.text) / 2.0 + 4.0
                && (other.centre.1 - y).abs() < FONT + 1.0
        };
        let hides = |[left, right]: &[Point; 2]| {
            left.0 < x + half && right.0 > x - half && left.1 < y + FONT * 0.75
        };
        let to_own = nearest(around(own, x, half + 2.0 * REACH), (x, y));
        let as_near = if own.is_empty() { 0.0 } else { 1.5 * to_own + 3.0 };
        let to_other = nearest(around(others, x, as_near), (x, y));
        let faults = [
            (placed.iter().any(touches), ON_LABEL),
            (!own.is_empty() && to_other < to_own - 0.5, NEARER_ANOTHER),
            (to_other < as_near, AS_NEAR_ANOTHER),
            (around(others, x, half + 2.0).iter().any(covers), ON_ANOTHER),
            (bars.iter().any(hides), ON_BAR),
            (around(own, x, half + 2.0).iter().any(covers), ON_OWN),
        ];
        faults.into_iter().filter_map(|(is_there, cost)| is_there.then_some(cost)).sum::<f64>()
    };
    let mut best = (f64::INFINITY, anchor);
    for (away, centre) in centres {
        if away >= best.0 {
            break;
        }
        let cost = away + faults(centre);
        if cost < best.0 {
            best = (cost, centre);
        }
    }
    best.1
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

fn nearest(points: &[Point], to: Point) -> f64 {
    // A plain loop: this runs under a slider, and `f64::min` is a call in WebAssembly.
    let mut least = f64::INFINITY;
    for &(x, y) in points {
        let square = (x - to.0) * (x - to.0) + (y - to.1) * (y - to.1);
        if square < least {
            least = square;
        }
    }
    least.sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::Size;
    use crate::layout::axis::Axis;
    use crate::layout::chart::Plot;
    use crate::text::Language;

    /// Straight lines from one height to another, each named at `x`.
    fn plot(ends: &[[f64; 2]], x: f64, tone: fn(usize) -> Tone) -> Plot {
        let marks = ends.iter().enumerate().flat_map(|(index, &[from, to])| {
            let label = Mark::Label((x, from + x * (to - from)), "Ignorant".into());
            [Mark::Line(vec![(0.0, from), (1.0, to)]), label].map(|mark| (tone(index), mark))
        });
        let axis = Axis::shares(0.0, 1.0);
        Plot { x: axis.clone(), y: axis, marks: marks.collect(), summary: "".into() }
    }

    #[test]
    fn every_label_is_nearest_its_own_line_and_clear_of_the_others() {
        let third = 1.0 / 3.0;
        let fan = [[third, 2.0 * third], [third, third], [third, 0.0], [third, 1.0]];
        let plots = [
            plot(&fan, 0.8, |_| Tone::Muted),
            plot(&fan, 0.0, Tone::Player),
            plot(&[[0.16; 2], [0.22; 2], [0.28; 2], [0.34; 2]], 1.0, Tone::Player),
            plot(&[[0.0, 1.0], [1.0, 0.0], [0.5, 0.5]], 0.5, Tone::Player),
        ];
        for (case, plot) in plots.iter().enumerate() {
            for [width, height] in [[336.0, 170.0], [336.0, 260.0], [630.0, 200.0]] {
                let area = Area::new(plot, Size { width, height }, Language::default());
                let lines = lines(&area);
                let labels = labels(&area);
                for (index, Label { centre, text, .. }) in labels.iter().enumerate() {
                    let gap = |line: &usize| nearest(&lines[*line].points, *centre);
                    let closest = (0..lines.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)));
                    assert_eq!(closest, Some(index), "case {case} at {width}×{height}");
                    assert!(centre.0 + width_of(text) / 2.0 <= area.right);
                    assert!(labels[..index].iter().all(|other| {
                        (other.centre.0 - centre.0).abs() >= width_of(text)
                            || (other.centre.1 - centre.1).abs() >= FONT
                    }));
                }
            }
        }
    }

    #[test]
    fn a_label_stands_above_the_bars_that_it_spans() {
        let mut plot = plot(&[], 0.5, Tone::Player);
        plot.marks.push((Tone::Muted, Mark::Bars(vec![(0.4, 0.48, 0.3), (0.48, 0.52, 0.2)])));
        plot.marks.push((Tone::Ink, Mark::Label((0.5, 0.2), "toss 10: 3.3%".into())));
        let area = Area::new(&plot, Size { width: 336.0, height: 200.0 }, Language::default());
        assert!(labels(&area)[0].centre.1 + FONT / 2.0 < area.locate((0.4, 0.3)).1);
    }

    #[test]
    fn a_label_with_no_line_stays_by_its_point() {
        let mut plot = plot(&[[0.1, 0.1]], 0.5, Tone::Player);
        plot.marks.push((Tone::Muted, Mark::Label((0.5, 0.7), "longer".into())));
        let area = Area::new(&plot, Size { width: 336.0, height: 200.0 }, Language::default());
        assert!(distance(labels(&area)[1].centre, area.locate((0.5, 0.7))) < FONT);
    }
}
