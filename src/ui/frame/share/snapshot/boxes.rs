//! An element's box: its background, borders, rings and outline.

use js_sys::parse_float;
use web_sys::DomRect;

use super::look::{Look, colours_in, paint};

const SIDES: [&str; 4] = ["top", "right", "bottom", "left"];

/// What is drawn before the element's contents.
pub fn under(bounds: &DomRect, look: &Look) -> String {
    let mut svg = String::new();
    let shadows = look.get("box-shadow");
    let rings = Vec::from_iter(rings(&shadows));
    for ring in rings.iter().rev().filter(|ring| !ring.is_inset) {
        svg += &ring.trace(bounds, look);
    }
    let fill = look.paint("fill", "background-color");
    if !fill.contains("none") {
        svg += &shape(bounds, look, 0.0, &fill);
    }
    svg.extend(stripes(bounds, look));
    for ring in rings.iter().rev().filter(|ring| ring.is_inset) {
        svg += &ring.trace(bounds, look);
    }
    svg + &borders(bounds, look)
}

pub fn outline(bounds: &DomRect, look: &Look) -> String {
    let grown =
        parse_float(&look.get("outline-offset")) + parse_float(&look.get("outline-width")) / 2.0;
    // `auto` is the ring of the keyboard's focus.
    let stroke = look.stroke("outline").filter(|_| look.get("outline-style") != "auto");
    stroke
        .map(|stroke| shape(bounds, look, grown, &format!(" fill=\"none\"{stroke}")))
        .unwrap_or_default()
}

pub fn clipped(bounds: &DomRect, look: &Look, inside: &str) -> String {
    if inside.is_empty() {
        return String::new();
    }
    let id = id_of("clip", bounds);
    let window = shape(bounds, look, 0.0, "");
    format!("<clipPath id=\"{id}\">{window}</clipPath><g clip-path=\"url(#{id})\">{inside}</g>")
}

pub fn line((x1, y1): (f64, f64), (x2, y2): (f64, f64), stroke: &str) -> String {
    format!("<path d=\"M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}\"{stroke}/>")
}

fn id_of(kind: &str, bounds: &DomRect) -> String {
    format!(
        "{kind}_{:.0}_{:.0}_{:.0}_{:.0}",
        bounds.left(),
        bounds.top(),
        bounds.width(),
        bounds.height()
    )
}

/// A computed length, such as `4px`, `50%` or `calc(50% - 4px)`, in pixels.
fn length(text: &str, whole: f64) -> f64 {
    let sum = text.trim_start_matches("calc(").replace("+ ", "").replace("- ", "-");
    let term =
        |term: &str| parse_float(term) * if term.contains('%') { whole / 100.0 } else { 1.0 };
    sum.split(' ').take(if text.starts_with("calc") { 2 } else { 1 }).map(term).sum()
}

/// The box with its rounded corners, grown on every side, or the polygon that it is cut to.
fn shape(bounds: &DomRect, look: &Look, grown: f64, style: &str) -> String {
    if let Some(corners) = look.get("clip-path").strip_prefix("polygon(") {
        let corner = |corner: &str| {
            let corner = corner.trim();
            let gap = if corner.starts_with("calc") { ") " } else { " " };
            let (x, y) = corner.split_once(gap)?;
            let x = bounds.left() + length(x, bounds.width());
            Some(format!("{x:.1},{:.1} ", bounds.top() + length(y, bounds.height())))
        };
        let points: String = corners.trim_end_matches(')').split(',').filter_map(corner).collect();
        return format!("<polygon points=\"{points}\"{style}/>");
    }
    let [left, top] = [bounds.left(), bounds.top()].map(|edge| edge - grown);
    let [right, bottom] = [bounds.right(), bounds.bottom()].map(|edge| edge + grown);
    let most = ((right - left).min(bottom - top) / 2.0).max(0.0);
    let [a, b, c, d] = ["top-left", "top-right", "bottom-right", "bottom-left"].map(|corner| {
        match length(&look.get(&format!("border-{corner}-radius")), bounds.width()) {
            radius if radius > 0.0 => (radius + grown).clamp(0.0, most),
            _ => 0.0,
        }
    });
    let arc = |radius: f64, x: f64, y: f64| format!("A{radius:.1} {radius:.1} 0 0 1 {x:.1} {y:.1}");
    format!(
        "<path d=\"M{:.1} {top:.1}H{:.1}{}V{:.1}{}H{:.1}{}V{:.1}{}Z\"{style}/>",
        left + a,
        right - b,
        arc(b, right, top + b),
        bottom - c,
        arc(c, right - c, bottom),
        left + d,
        arc(d, left, bottom - d),
        top + a,
        arc(a, left + a, top),
    )
}

fn borders(bounds: &DomRect, look: &Look) -> String {
    let strokes = SIDES.map(|side| look.stroke(&format!("border-{side}")));
    let [top, right, bottom, left] =
        SIDES.map(|side| parse_float(&look.get(&format!("border-{side}-width"))) / 2.0);
    if let Some(stroke) = strokes[0].as_ref().filter(|_| strokes.iter().all(|it| *it == strokes[0]))
    {
        return shape(bounds, look, -top, &format!(" fill=\"none\"{stroke}"));
    }
    let [x1, x2] = [bounds.left() + left, bounds.right() - right];
    let [y1, y2] = [bounds.top() + top, bounds.bottom() - bottom];
    let corners = [(x1, y1), (x2, y1), (x2, y2), (x1, y2), (x1, y1)];
    let side =
        |(ends, stroke): (&[(f64, f64)], Option<String>)| Some(line(ends[0], ends[1], &stroke?));
    corners.windows(2).zip(strokes).filter_map(side).collect()
}

/// A repeating gradient, as stripes of its first and last colours.
fn stripes(bounds: &DomRect, look: &Look) -> Option<String> {
    let image = look.get("background-image");
    let gradient = image.strip_prefix("repeating-linear-gradient(")?;
    let stops = Vec::from_iter(colours_in(gradient));
    let end_of = |(_, after): &(&str, &str)| {
        after.split_whitespace().map(parse_float).rfind(|at| at.is_finite())
    };
    let (first, _) = stops.first()?;
    let width = stops.iter().take_while(|(colour, _)| colour == first).filter_map(end_of).last()?;
    let period = end_of(stops.last()?)?;
    let angle =
        Some(parse_float(gradient)).filter(|angle| angle.is_finite()).unwrap_or(180.0) - 90.0;
    let id = id_of("stripes", bounds);
    let stripe = |from: f64, to: f64, colour| {
        format!(
            "<rect x=\"{from}\" width=\"{}\" height=\"{period}\"{}/>",
            to - from,
            paint("fill", colour, 1.0)
        )
    };
    Some(format!(
        "<pattern id=\"{id}\" patternUnits=\"userSpaceOnUse\" width=\"{period}\" height=\"{period}\" \
         patternTransform=\"rotate({angle})\">{}{}</pattern>{}",
        stripe(0.0, width, first),
        stripe(width, period, stops.last()?.0),
        shape(bounds, look, 0.0, &format!(" fill=\"url(#{id})\"")),
    ))
}

/// A shadow with no blur, which the style sheets use as a second border.
struct Ring<'a> {
    colour: &'a str,
    width: f64,
    is_inset: bool,
}

fn rings(shadows: &str) -> impl Iterator<Item = Ring<'_>> {
    colours_in(shadows).filter_map(|(colour, after)| {
        let lengths = Vec::from_iter(after.split_whitespace().map(parse_float));
        let [_, _, 0.0, width, ..] = lengths[..] else { return None };
        (width > 0.0).then(|| Ring { colour, width, is_inset: after.contains("inset") })
    })
}

impl Ring<'_> {
    fn trace(&self, bounds: &DomRect, look: &Look) -> String {
        let grown = if self.is_inset { -self.width / 2.0 } else { self.width / 2.0 };
        let style = format!(
            " fill=\"none\"{} stroke-width=\"{}\"",
            paint("stroke", self.colour, 1.0),
            self.width
        );
        shape(bounds, look, grown, &style)
    }
}
