use leptos::prelude::window;
use web_sys::{CssStyleDeclaration, Element};

use crate::text::escape;

/// An element's computed style, as SVG attributes that any program can read.
pub struct Look(CssStyleDeclaration);

impl Look {
    pub fn of(element: &Element) -> Option<Self> {
        window().get_computed_style(element).ok()?.map(Self)
    }

    pub fn get(&self, property: &str) -> String {
        self.0.get_property_value(property).unwrap_or_default()
    }

    pub fn is_shown(&self) -> bool {
        self.get("display") != "none"
            && self.get("visibility") == "visible"
            && self.get("opacity") != "0"
    }

    /// A property as the attribute of the same name.
    pub fn copy(&self, property: &str) -> String {
        format!(" {property}=\"{}\"", escape(&self.get(property).replace("px", "")))
    }

    /// A colour property as the attribute `fill` or `stroke`.
    pub fn paint(&self, attribute: &str, property: &str) -> String {
        let opacity = self.get(&format!("{property}-opacity")).parse().unwrap_or(1.0);
        paint(attribute, &self.get(property), opacity)
    }

    /// The stroke of a border's side or of the outline, if there is one.
    pub fn stroke(&self, line: &str) -> Option<String> {
        let width = js_sys::parse_float(&self.get(&format!("{line}-width")));
        let stroke = self.paint("stroke", &format!("{line}-color"));
        let dashes = match self.get(&format!("{line}-style")).as_str() {
            "none" | "hidden" => return None,
            "dashed" | "dotted" => format!(" stroke-dasharray=\"{} {}\"", 3.0 * width, 2.0 * width),
            _ => String::new(),
        };
        (width > 0.0 && !stroke.contains("none"))
            .then(|| format!("{stroke} stroke-width=\"{width}\"{dashes}"))
    }

    pub fn font(&self) -> String {
        let properties =
            ["font-family", "font-size", "font-style", "font-weight", "letter-spacing"];
        properties.map(|property| self.copy(property)).concat()
    }

    /// Orders an element among its siblings as the browser paints them.
    pub fn layer(&self) -> i32 {
        let raised = self.get("z-index").parse().unwrap_or(0);
        2 * raised + i32::from(self.get("position") != "static")
    }

    /// Shapes, at this element's opacity.
    pub fn faded(&self, shapes: String) -> String {
        if self.get("opacity") == "1" {
            shapes
        } else {
            format!("<g{}>{shapes}</g>", self.copy("opacity"))
        }
    }
}

/// A computed colour as the attribute `fill` or `stroke`, in hex with a separate opacity.
pub fn paint(attribute: &str, colour: &str, opacity: f64) -> String {
    let parts = colour.split(['(', ')', ',', ' ', '/']);
    let numbers: Vec<f64> = parts.filter_map(|part| part.parse().ok()).collect();
    let scale = if colour.starts_with("color(") { 255.0 } else { 1.0 };
    match (&numbers[..], numbers.get(3).unwrap_or(&1.0) * opacity) {
        _ if colour.starts_with("url") => format!(" {attribute}=\"{}\"", colour.replace('"', "")),
        (&[red, green, blue, ..], opacity) if opacity > 0.0 => {
            let hex =
                [red, green, blue].map(|part| format!("{:02x}", (part * scale).round() as u8));
            let faded = (opacity < 1.0).then(|| format!(" {attribute}-opacity=\"{opacity}\""));
            format!(" {attribute}=\"#{}\"{}", hex.concat(), faded.unwrap_or_default())
        }
        _ => format!(" {attribute}=\"none\""),
    }
}

/// Each colour in a computed list of shadows or stops, with the lengths after it.
pub fn colours_in(mut list: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let start = ["rgb", "color("].into_iter().filter_map(|name| list.find(name)).min()?;
        let (colour, rest) = list[start..].split_once(')')?;
        list = rest;
        Some((colour, rest.split([',', ')']).next()?))
    })
}
