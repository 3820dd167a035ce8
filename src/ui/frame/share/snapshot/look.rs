use leptos::prelude::window;
use web_sys::{CssStyleDeclaration, Element};

use crate::lesson::text::escape;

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

    /// A colour property as the attribute `fill` or `stroke`, in hex with a separate opacity.
    pub fn paint(&self, attribute: &str, property: &str) -> String {
        let colour = self.get(property);
        let numbers: Vec<f64> =
            colour.split(['(', ')', ',', ' ', '/']).filter_map(|part| part.parse().ok()).collect();
        let scale = if colour.starts_with("color(") { 255.0 } else { 1.0 };
        let own_opacity = self.get(&format!("{property}-opacity")).parse().unwrap_or(1.0);
        match (&numbers[..], numbers.get(3).unwrap_or(&1.0) * own_opacity) {
            _ if colour.starts_with("url") => {
                format!(" {attribute}=\"{}\"", colour.replace('"', ""))
            }
            (&[red, green, blue, ..], opacity) if opacity > 0.0 => {
                let hex: String = [red, green, blue]
                    .map(|part| format!("{:02x}", (part * scale).round() as u8))
                    .concat();
                let faded = if opacity < 1.0 {
                    format!(" {attribute}-opacity=\"{opacity}\"")
                } else {
                    String::new()
                };
                format!(" {attribute}=\"#{hex}\"{faded}")
            }
            _ => format!(" {attribute}=\"none\""),
        }
    }

    /// The stroke of one side's border, if it has one.
    pub fn border(&self, side: &str) -> Option<String> {
        let width = js_sys::parse_float(&self.get(&format!("border-{side}-width")));
        let stroke = self.paint("stroke", &format!("border-{side}-color"));
        let dashes = if self.get(&format!("border-{side}-style")) == "solid" {
            ""
        } else {
            " stroke-dasharray=\"4\""
        };
        (width > 0.0 && !stroke.contains("none"))
            .then(|| format!("{stroke} stroke-width=\"{width}\"{dashes}"))
    }

    pub fn font(&self, italic: bool) -> String {
        let style =
            if italic { " font-style=\"italic\"".to_owned() } else { self.copy("font-style") };
        style
            + &["font-family", "font-size", "font-weight"]
                .map(|property| self.copy(property))
                .concat()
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
