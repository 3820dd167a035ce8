//! The Bayes rectangle: columns as wide as their chances, unless that would hide what matters.

/// Columns that the clue rules out may take this much of the width and stay to scale.
const MOST_RULED_OUT: f64 = 0.8;
/// Past that, they are squeezed into this much.
const SQUEEZED: f64 = 0.3;
/// Pieces that are all lower than this are magnified, until the tallest is [`MAGNIFIED`].
const LEAST_HEIGHT: f64 = 0.2;
const MAGNIFIED: f64 = 0.8;

/// Where a column stands, in parts of the rectangle's width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub left: f64,
    pub width: f64,
    /// Whether it is narrower than its chance.
    pub is_squeezed: bool,
}

/// Each column comes as its chance and the chance of the clue within it.
pub fn spans(columns: &[(f64, f64)]) -> Vec<Span> {
    let ruled_out: f64 = columns.iter().filter(|(_, clue)| *clue == 0.0).map(|it| it.0).sum();
    let is_crowded = ruled_out > MOST_RULED_OUT && ruled_out < 1.0;
    let mut right = 0.0;
    let span = |&(chance, clue): &(f64, f64)| {
        let is_squeezed = is_crowded && clue == 0.0;
        let width = match (is_crowded, is_squeezed) {
            (false, _) => chance,
            (true, true) => chance / ruled_out * SQUEEZED,
            (true, false) => chance / (1.0 - ruled_out) * (1.0 - SQUEEZED),
        };
        right += width;
        Span { left: right - width, width, is_squeezed }
    };
    columns.iter().map(span).collect()
}

/// Makes room for labels at least `least` wide, and gives the columns' new spans and the labels'.
/// A column that is too thin at either end gets a margin, so that its label stands over no other.
pub fn with_labels(columns: &[Span], has_label: &[bool], least: f64) -> (Vec<Span>, Vec<Span>) {
    let labelled = Vec::from_iter((0..columns.len()).filter(|&index| has_label[index]));
    let least = least.min(1.0 / labelled.len() as f64);
    let mut widest_first = Vec::from_iter(labelled.iter().map(|&index| columns[index].width));
    widest_first.sort_unstable_by(|a, b| b.total_cmp(a));
    // The thinnest labels take `least` each, and the others share the rest as their columns do.
    let scale_with = |wide: usize| {
        (1.0 - least * (labelled.len() - wide) as f64) / widest_first[..wide].iter().sum::<f64>()
    };
    let scale = (1..=labelled.len()).map(scale_with).fold(1.0, f64::min);
    let width_of =
        |index: usize| if has_label[index] { least.max(columns[index].width * scale) } else { 0.0 };
    let margin =
        |index: Option<&usize>| index.map_or(0.0, |&it| width_of(it) - columns[it].width * scale);
    let left = margin(labelled.first());
    let room = 1.0 - left - margin(labelled.last());
    let moved =
        |span: &Span| Span { left: left + span.left * room, width: span.width * room, ..*span };
    let labels = (0..columns.len()).map(|index| Span {
        left: (0..index).map(width_of).sum(),
        width: width_of(index),
        is_squeezed: false,
    });
    (columns.iter().map(moved).collect(), labels.collect())
}

/// What to multiply the kept pieces' heights by, so that they can be compared.
pub fn magnification(columns: &[(f64, f64)]) -> f64 {
    let tallest = columns.iter().map(|&(_, clue)| clue).fold(0.0, f64::max);
    if tallest > 0.0 && tallest < LEAST_HEIGHT { MAGNIFIED / tallest } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_crowd_of_ruled_out_columns_is_squeezed() {
        let cases = [
            ([(0.25, 0.5), (0.25, 0.0), (0.5, 0.0)], [25.0, 25.0, 50.0]),
            ([(0.01, 0.01), (0.01, 1.0), (0.98, 0.0)], [35.0, 35.0, 30.0]),
            ([(0.01, 0.9), (0.01, 0.9), (0.98, 0.05)], [1.0, 1.0, 98.0]),
        ];
        for (columns, percentages) in cases {
            let widths = spans(&columns).into_iter().map(|span| (100.0 * span.width).round());
            assert_eq!(Vec::from_iter(widths), percentages);
        }
    }

    #[test]
    fn the_label_of_a_thin_column_stands_over_no_other() {
        let percent = |spans: Vec<Span>| {
            Vec::from_iter(
                spans.iter().map(|it| [it.left, it.width].map(|at| (100.0 * at).round())),
            )
        };
        let (columns, labels) = with_labels(&spans(&[(0.01, 0.9), (0.99, 0.1)]), &[true; 2], 0.3);
        assert_eq!(percent(columns), [[29.0, 1.0], [30.0, 70.0]]);
        assert_eq!(percent(labels), [[0.0, 30.0], [30.0, 70.0]]);
        let (columns, labels) = with_labels(&spans(&[(0.4, 0.9), (0.6, 0.1)]), &[true; 2], 0.3);
        assert_eq!(percent(columns), percent(labels));
    }

    #[test]
    fn only_slivers_are_magnified() {
        assert_eq!(magnification(&[(0.5, 0.01), (0.5, 1.0)]), 1.0);
        assert_eq!(magnification(&[(0.5, 0.01), (0.5, 0.1)]), 8.0);
    }
}
