//! A [`Plot`] as SVG shapes, drawn by plotters.

use plotters::coord::Shift;
use plotters::prelude::{
    Circle, Color, DrawingArea, DrawingAreaErrorKind, IntoDrawingArea, IntoFont, PathElement,
    Polygon, RGBColor, Rectangle, SVGBackend, ShapeStyle,
};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Mark, Plot, Point};
use crate::lesson::text::Tone;
use crate::ui::widgets::Size;

/// plotters rounds to whole pixels, which would make curves jagged, so it draws this much larger.
const DETAIL: f64 = 8.0;
const FONT: f64 = 13.0;
const LETTER_WIDTH: f64 = 7.5;
const LINE_HEIGHT: f64 = 16.0;

type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

pub fn view_box(size: Size) -> String {
    Size { width: size.width * DETAIL, height: size.height * DETAIL }.view_box()
}

/// The inside of the chart's `<svg>` element.
pub fn shapes(plot: &Plot, size: Size) -> String {
    let mut svg = String::new();
    let (labels, mut marks): (Vec<_>, Vec<_>) =
        plot.marks.iter().partition(|(_, mark)| matches!(mark, Mark::Label(..)));
    marks.extend(labels);
    let paints = {
        let pixels = ((size.width * DETAIL) as u32, (size.height * DETAIL) as u32);
        let mut sheet =
            Sheet::new(SVGBackend::with_string(&mut svg, pixels).into_drawing_area(), plot, size);
        // Drawing into a string cannot fail.
        _ = sheet
            .axes()
            .and_then(|()| marks.iter().try_for_each(|(tone, mark)| sheet.mark(*tone, mark)));
        sheet.paints
    };
    let inside =
        svg.split_once('>').map_or("", |(_, rest)| rest).trim_end().trim_end_matches("</svg>");
    let repaint = |svg: String, (index, paint): (usize, &String)| {
        svg.replace(&format!("\"#0000{index:02X}\""), paint)
    };
    paints.iter().enumerate().fold(inside.to_owned(), repaint)
}

struct Sheet<'a> {
    area: DrawingArea<SVGBackend<'a>, Shift>,
    plot: &'a Plot,
    y_ticks: Vec<(f64, String)>,
    /// The plotting area's left, top, right and bottom, in design pixels.
    bounds: [f64; 4],
    /// plotters knows only RGB. Colour `#0000NN` stands for entry NN here, which names a theme's
    /// colour, so that a chart follows the theme without being drawn again.
    paints: Vec<String>,
    /// The left, right and baseline of each label so far.
    labels: Vec<[f64; 3]>,
    /// Points along the lines so far, which labels keep off.
    ink: Vec<Point>,
}

impl<'a> Sheet<'a> {
    fn new(area: DrawingArea<SVGBackend<'a>, Shift>, plot: &'a Plot, size: Size) -> Self {
        let room_for =
            |title: &crate::lesson::text::Text| if title.is_empty() { 0.0 } else { LINE_HEIGHT };
        let (top, bottom) =
            (10.0 + room_for(&plot.y.title), size.height - 22.0 - room_for(&plot.x.title));
        let y_ticks: Vec<_> = plot
            .y
            .ticks((bottom - top) / 32.0)
            .iter()
            .map(|(y, label)| (*y, label.plain()))
            .collect();
        let widest = y_ticks.iter().map(|(_, label)| width_of(label)).fold(0.0, f64::max);
        let bounds = [widest + 14.0, top, size.width - 18.0, bottom];
        Self {
            area,
            plot,
            y_ticks,
            bounds,
            paints: Vec::new(),
            labels: Vec::new(),
            ink: Vec::new(),
        }
    }

    fn paint(&mut self, colour: &str, more_attributes: &str) -> RGBColor {
        let paint = format!("\"var(--{colour})\"{more_attributes}");
        let index = self.paints.iter().position(|known| *known == paint).unwrap_or_else(|| {
            self.paints.push(paint);
            self.paints.len() - 1
        });
        RGBColor(0, 0, index as u8)
    }

    fn locate(&self, (x, y): Point) -> Point {
        let [left, top, right, bottom] = self.bounds;
        (
            left + self.plot.x.place(x) * (right - left),
            bottom - self.plot.y.place(y) * (bottom - top),
        )
    }

    fn pixels(&self, points: impl Iterator<Item = Point>) -> Vec<(i32, i32)> {
        points.map(|point| pixel(self.locate(point))).collect()
    }

    fn path(&self, pixels: Vec<(i32, i32)>, colour: RGBColor, width: f64) -> Drawn {
        self.area.draw(&PathElement::new(pixels, colour.stroke_width((width * DETAIL) as u32)))
    }

    fn text(&mut self, text: &str, at: Point, align: HPos, tone: Tone, attributes: &str) -> Drawn {
        // plotters divides a font's size by 1.24 on the way to SVG.
        let font = ("sans-serif", FONT * DETAIL * 1.24)
            .into_font()
            .color(&self.paint(tone.class(), attributes));
        self.area.draw_text(text, &font.pos(Pos::new(align, VPos::Center)), pixel(at))
    }

    fn axes(&mut self) -> Drawn {
        let [left, top, right, bottom] = self.bounds;
        let (grid, edge) = (self.paint("line", ""), self.paint("edge", ""));
        for (value, label) in self.y_ticks.clone() {
            let y = self.locate((0.0, value)).1;
            self.path(vec![pixel((left, y)), pixel((right, y))], grid, 1.0)?;
            self.text(&label, (left - 6.0, y), HPos::Right, Tone::Muted, "")?;
        }
        self.path(vec![pixel((left, bottom)), pixel((right, bottom))], edge, 1.0)?;
        for (value, label) in self.plot.x.ticks((right - left) / 64.0) {
            let (x, label) = (self.locate((value, 0.0)).0, label.plain());
            self.path(vec![pixel((x, bottom)), pixel((x, bottom + 4.0))], edge, 1.0)?;
            let centre = x.min(right + 17.0 - width_of(&label) / 2.0);
            self.text(&label, (centre, bottom + 14.0), HPos::Center, Tone::Muted, "")?;
        }
        self.text(&self.plot.y.title.plain(), (1.0, top - 18.0), HPos::Left, Tone::Muted, "")?;
        self.text(
            &self.plot.x.title.plain(),
            ((left + right) / 2.0, bottom + 30.0),
            HPos::Center,
            Tone::Muted,
            "",
        )
    }

    fn mark(&mut self, tone: Tone, mark: &Mark) -> Drawn {
        let colour = self.paint(tone.class(), "");
        if let Mark::Line(points) | Mark::Dashed(points) = mark {
            for pair in points.windows(2) {
                let (from, to) = (self.locate(pair[0]), self.locate(pair[1]));
                let steps = ((to.0 - from.0).hypot(to.1 - from.1) / 6.0).ceil().max(1.0);
                let along = (0..steps as u32).map(|step| f64::from(step) / steps);
                self.ink.extend(
                    along.map(|t| (from.0 + t * (to.0 - from.0), from.1 + t * (to.1 - from.1))),
                );
            }
        }
        match mark {
            Mark::Line(points) => self.path(self.pixels(points.iter().copied()), colour, 2.25),
            Mark::Dashed(points) => {
                let dashed =
                    self.paint(tone.class(), &format!(" stroke-dasharray=\"{}\"", 4.5 * DETAIL));
                self.path(self.pixels(points.iter().copied()), dashed, 1.5)
            }
            Mark::Band(spans) => {
                let upper = spans.iter().map(|&(x, _, high)| (x, high));
                let outline =
                    self.pixels(upper.chain(spans.iter().rev().map(|&(x, low, _)| (x, low))));
                self.area.draw(&Polygon::new(outline, colour.mix(0.16).filled()))
            }
            Mark::Bars(bars) => bars.iter().try_for_each(|&(left, right, height)| {
                let corners = [(left, height), (right, f64::NEG_INFINITY)]
                    .map(|corner| pixel(self.locate(corner)));
                self.area.draw(&Rectangle::new(corners, colour.mix(0.75).filled()))
            }),
            Mark::Dots(points) => {
                self.pixels(points.iter().copied()).into_iter().try_for_each(|centre| {
                    self.area.draw(&Circle::new(
                        centre,
                        (4.0 * DETAIL) as i32,
                        ShapeStyle::from(colour).filled(),
                    ))
                })
            }
            Mark::Label(point, text) => self.label(self.locate(*point), &text.plain(), tone),
        }
    }

    fn label(&mut self, (x, y): Point, text: &str, tone: Tone) -> Drawn {
        let [left, top, right, bottom] = self.bounds;
        let half = width_of(text) / 2.0;
        let x = x.min(right - half).max(left + half + 2.0);
        let is_free = |y: &f64| {
            let clashes = |&[from, to, at]: &[f64; 3]| {
                x - half < to && x + half > from && (at - y).abs() < FONT + 1.0
            };
            (top..bottom - 6.0).contains(y) && !self.labels.iter().any(clashes)
        };
        let offsets = (0..16)
            .flat_map(|k| [-1.0, 1.0].map(|side| side * (11.0 + f64::from(k) * LINE_HEIGHT / 2.0)));
        let free: Vec<f64> = offsets.map(|offset| y + offset).filter(is_free).collect();
        let is_blank = |y: &&f64| {
            !self.ink.iter().any(|ink| (ink.0 - x).abs() < half && (ink.1 - **y).abs() < FONT / 2.0)
        };
        let y = *free.iter().take(4).find(is_blank).or(free.first()).unwrap_or(&y);
        self.labels.push([x - half, x + half, y]);
        self.text(text, (x, y), HPos::Center, tone, " class=\"chart-label\"")
    }
}

fn pixel((x, y): Point) -> (i32, i32) {
    ((x * DETAIL) as i32, (y * DETAIL) as i32)
}

fn width_of(text: &str) -> f64 {
    text.chars().count() as f64 * LETTER_WIDTH
}
