//! Where the parts of a diagram go, for a given room.

pub mod graph;
pub mod heat;

pub mod axis;
pub mod chain;
pub mod chart;
pub mod chart_labels;
pub mod curve;
pub mod dots;
pub mod ladder;
pub mod rectangle;

pub mod toss_tree;
pub mod tree;

/// A size in design pixels: sixteenths of a rem, so a drawing grows with the type on a projector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    /// The `viewBox` of an SVG that fills this size.
    pub fn view_box(self) -> String {
        format!("0 0 {} {}", css_number(self.width), css_number(self.height))
    }
}

/// A number for a style or an SVG attribute, to four places. The cast makes 0 of -0 and of NaN.
pub fn css_number(value: f64) -> String {
    ((value * 1e4).round() as i64 as f64 / 1e4).to_string()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_css_number_is_rounded_and_has_no_idle_zeros() {
        let cases =
            [(0.0, "0"), (100.0, "100"), (-1.05, "-1.05"), (2.0 / 3.0, "0.6667"), (-1e-9, "0")];
        for (value, expected) in cases {
            assert_eq!(super::css_number(value), expected);
        }
    }
}
