//! Where the parts of a diagram go, for a given room.

pub mod graph;
pub mod heat;

pub mod axis;
pub mod casino;
pub mod chain;
pub mod chart;
pub mod chart_labels;
pub mod dots;
pub mod rectangle;

pub mod toss_tree;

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

/// A number for a style or an SVG attribute, to four places. Rust's own printer of floats would add
/// 8 kB to every download.
pub fn css_number(value: f64) -> String {
    let units = (value.abs() * 1e4).round() as u64;
    let sign = if value < 0.0 && units > 0 { "-" } else { "" };
    let digits = format!("{sign}{}.{:04}", units / 10_000, units % 10_000);
    digits.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A stable sort for a few hundred items. Each use of the library's would add 2 kB to a download.
pub fn sorted_by<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    items.into_iter().fold(Vec::new(), |mut sorted, item| {
        sorted.insert(sorted.partition_point(|earlier| key(earlier) <= key(&item)), item);
        sorted
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_items_keep_their_order() {
        assert_eq!(super::sorted_by([21, 12, 20, 3, 11], |it| it / 10), [3, 12, 11, 21, 20]);
    }

    #[test]
    fn a_css_number_is_rounded_and_has_no_idle_zeros() {
        let cases =
            [(0.0, "0"), (100.0, "100"), (-1.05, "-1.05"), (2.0 / 3.0, "0.6667"), (-1e-9, "0")];
        for (value, expected) in cases {
            assert_eq!(super::css_number(value), expected);
        }
    }
}
