//! Draws with plotters, in design pixels and the theme's colours. All that plotters must be talked
//! into is here.

use plotters::coord::Shift;
use plotters::prelude::{
    Circle, Color, DrawingArea, FontFamily, IntoDrawingArea, IntoFont, PathElement, Polygon,
    RGBColor, Rectangle, SVGBackend,
};
pub use plotters::style::text_anchor::HPos as Align;
use plotters::style::text_anchor::{Pos, VPos};

use crate::layout::Size;
use crate::layout::chart::{FONT, Point};

/// plotters rounds to whole pixels, which would make curves jagged, so it draws this much larger.
const DETAIL: f64 = 8.0;
/// plotters divides a font's size by this on the way to SVG.
const FONT_SHRINKAGE: f64 = 1.24;
const DASH: f64 = 4.5;

pub fn view_box(size: Size) -> String {
    Size { width: size.width * DETAIL, height: size.height * DETAIL }.view_box()
}

/// What `draw` draws, as the inside of an `<svg>` element.
pub fn drawing(size: Size, draw: impl FnOnce(&mut Pen)) -> String {
    let mut svg = String::new();
    let paints = {
        let pixels = ((size.width * DETAIL) as u32, (size.height * DETAIL) as u32);
        let area = SVGBackend::with_string(&mut svg, pixels).into_drawing_area();
        let mut pen = Pen { area, paints: Vec::new() };
        draw(&mut pen);
        pen.paints
    };
    let inside = svg.split_once('>').map_or("", |(_, rest)| rest);
    let inside = inside.trim_end().trim_end_matches("</svg>");
    let repaint = |svg: String, (index, paint): (usize, &String)| {
        svg.replace(&format!("\"#0000{index:02X}\""), paint)
    };
    paints.iter().enumerate().fold(inside.to_owned(), repaint)
}

/// A colour is the name of a CSS variable. Drawing into a string cannot fail, so no error is kept.
pub struct Pen<'a> {
    area: DrawingArea<SVGBackend<'a>, Shift>,
    /// plotters knows only RGB. Colour `#0000NN` stands for entry NN here, which names a theme's
    /// colour, so that a chart follows the theme without being drawn again. An entry also brings
    /// along the attributes that plotters cannot write.
    paints: Vec<String>,
}

impl Pen<'_> {
    pub fn line(&mut self, points: &[Point], colour: &str, width: f64) {
        self.path(points, colour, width, "");
    }

    pub fn dashes(&mut self, points: &[Point], colour: &str, width: f64) {
        self.path(points, colour, width, &format!(" stroke-dasharray=\"{}\"", DASH * DETAIL));
    }

    pub fn shape(&mut self, outline: &[Point], colour: &str, opacity: f64) {
        let fill = self.paint(colour, "").mix(opacity).filled();
        _ = self.area.draw(&Polygon::new(pixels(outline), fill));
    }

    pub fn rectangle(&mut self, corners: [Point; 2], colour: &str, opacity: f64) {
        let fill = self.paint(colour, "").mix(opacity).filled();
        _ = self.area.draw(&Rectangle::new(corners.map(pixel), fill));
    }

    pub fn dot(&mut self, centre: Point, colour: &str, radius: f64) {
        let fill = self.paint(colour, "").filled();
        _ = self.area.draw(&Circle::new(pixel(centre), (radius * DETAIL) as i32, fill));
    }

    pub fn text(&mut self, text: &str, at: Point, align: Align, colour: &str, class: &str) {
        let paint = self.paint(colour, &format!(" class=\"{class}\""));
        let font =
            (FontFamily::SansSerif, FONT * DETAIL * FONT_SHRINKAGE).into_font().color(&paint);
        _ = self.area.draw_text(text, &font.pos(Pos::new(align, VPos::Center)), pixel(at));
    }

    fn path(&mut self, points: &[Point], colour: &str, width: f64, attributes: &str) {
        let stroke = self.paint(colour, attributes).stroke_width((width * DETAIL) as u32);
        _ = self.area.draw(&PathElement::new(pixels(points), stroke));
    }

    fn paint(&mut self, colour: &str, attributes: &str) -> RGBColor {
        let paint = format!("\"var(--{colour})\"{attributes}");
        let index = self.paints.iter().position(|known| *known == paint).unwrap_or_else(|| {
            self.paints.push(paint);
            self.paints.len() - 1
        });
        RGBColor(0, 0, index as u8)
    }
}

fn pixel((x, y): Point) -> (i32, i32) {
    ((x * DETAIL) as i32, (y * DETAIL) as i32)
}

fn pixels(points: &[Point]) -> Vec<(i32, i32)> {
    points.iter().copied().map(pixel).collect()
}
