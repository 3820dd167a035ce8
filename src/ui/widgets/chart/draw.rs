//! A [`Plot`] as SVG shapes.

use super::pen::{Align, Pen, drawing};
use crate::layout::Size;
use crate::layout::chart::{Area, Mark, Plot, Point, width_of};
use crate::layout::chart_labels::labels;
use crate::text::Language;

/// The inside of the chart's `<svg>` element.
pub fn shapes(plot: &Plot, size: Size) -> String {
    let area = Area::new(plot, size, Language::current());
    drawing(size, |pen| {
        draw_axes(pen, &area, size);
        for (tone, mark) in &plot.marks {
            draw_mark(pen, &area, mark, tone.class());
        }
        for label in labels(&area) {
            pen.text(&label.text, label.centre, Align::Center, label.tone.class(), "chart-label");
        }
    })
}

fn draw_axes(pen: &mut Pen, area: &Area, size: Size) {
    let Area { left, top, right, bottom, plot, .. } = *area;
    let note = |pen: &mut Pen, text: &str, at, align| pen.text(text, at, align, "muted", "");
    for (y, label) in &area.y_ticks {
        pen.line(&[(left, *y), (right, *y)], "line", 1.0);
        note(pen, label, (left - 6.0, *y), Align::Right);
    }
    pen.line(&[(left, bottom), (right, bottom)], "edge", 1.0);
    for (x, label) in &area.x_ticks {
        pen.line(&[(*x, bottom), (*x, bottom + 4.0)], "edge", 1.0);
        let centre = x.min(size.width - 1.0 - width_of(label) / 2.0);
        note(pen, label, (centre, bottom + 14.0), Align::Center);
    }
    note(pen, &plot.y.title.plain(), (1.0, top - 18.0), Align::Left);
    note(pen, &plot.x.title.plain(), (left.midpoint(right), bottom + 30.0), Align::Center);
}

fn draw_mark(pen: &mut Pen, area: &Area, mark: &Mark, colour: &str) {
    let located = |points: &[Point]| Vec::from_iter(points.iter().map(|&at| area.locate(at)));
    match mark {
        Mark::Line(points) => pen.line(&located(points), colour, 2.25),
        Mark::Dashed(points) => pen.dashes(&located(points), colour, 1.5),
        Mark::Band(spans) => {
            let upper = spans.iter().map(|&(x, _, high)| (x, high));
            let lower = spans.iter().rev().map(|&(x, low, _)| (x, low));
            pen.shape(&located(&Vec::from_iter(upper.chain(lower))), colour, 0.16);
        }
        Mark::Bars(bars) => {
            for &(left, right, height) in bars {
                let corners = [(left, height), (right, f64::NEG_INFINITY)];
                pen.rectangle(corners.map(|corner| area.locate(corner)), colour, 0.75);
            }
        }
        Mark::Dots(points) => located(points).into_iter().for_each(|at| pen.dot(at, colour, 4.0)),
        // Labels are placed together, and drawn last.
        Mark::Label(..) => {}
    }
}
