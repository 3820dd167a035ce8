//! What is written under the diagram.

use suckerbet::math::penney::{Correlation, Shift, Word};
use suckerbet::math::to_float;

use super::{Figure, msg};
use crate::ui::penney::coins::label_of;
use crate::ui::prelude::*;

/// A longer sum is left to the diagram's last column.
const MAX_WRITTEN_TERMS: usize = 4;
/// Past this shift a worth is written as a power, to fit its column.
const MAX_PLAIN_SHIFT: usize = 6;

/// On one line, since a stacked fraction is taller than a row.
pub fn worth(shift: &Shift) -> Text {
    match shift.places {
        ..=MAX_PLAIN_SHIFT => shift.term_at_half().to_string().into(),
        places => Formula::from("2").power(formula!["−", places]).into(),
    }
}

/// The digits so far, and in the end their total.
pub fn line(figure: &Figure) -> AnyView {
    let total = figure.shows_total.then(|| {
        let value = figure.correlation.at_half();
        let terms = figure.correlation.overlaps().map(|shift| Formula::from(&shift.term_at_half()));
        let terms = Vec::from_iter(terms);
        let sum = (2..=MAX_WRITTEN_TERMS).contains(&terms.len());
        let sum = if sum { formula![Formula::sum(terms), "="] } else { Formula::default() };
        let total = Text::from(&value).toned(Tone::Match);
        let total = if figure.top == 0 { total.named("k", &value) } else { total };
        Text::join([formula!["→", sum].into(), total], "")
    });
    view! { <p class="formula">{digits(&figure.correlation, figure.known, figure.top)} {total}</p> }
        .into_any()
}

/// Only the link's own order of the words gives named results.
fn digits(correlation: &Correlation, known: usize, top: usize) -> Text {
    let all = correlation.to_string();
    let shown = Text::from(&all[..known]).classed("digits");
    if known == all.len() && top == 0 { shown.named("correlation", &all) } else { shown }
}

/// The two head starts, side by side.
pub fn comparison(words: &[Word; 2]) -> AnyView {
    let correlations = [0, 1].map(|top| Correlation::new(&words[top], &words[1 - top]));
    let bar = |top: usize| {
        let value = correlations[top].at_half();
        let shown = Text::from(&value);
        let shown = if top == 0 { shown.named("k", &value) } else { shown };
        let digits = digits(&correlations[top], words[top].letters(), top);
        let label = t!(msg::head_start_of, word = label_of(&words[top], top));
        Bar::new(label, Tone::Player(top), to_float(&value), Text::join([digits, shown], " → "))
    };
    view! { <Bars bars=vec![bar(0), bar(1)] /> }.into_any()
}

pub fn polynomial(figure: &Figure) -> Text {
    let name = |player: usize| Formula::from(["X", "Y"][player]).toned(Tone::Player(player));
    let symbol = Formula::from("K").subscript(formula![name(figure.top), name(1 - figure.top)]);
    let term = |shift: &Shift| match shift.places {
        0 => "1".into(),
        1 => "t".into(),
        places => Formula::from("t").power(places),
    };
    let sum = Formula::sum(figure.correlation.overlaps().map(term));
    formula![formula![symbol, "(", "t", ")"].group(), "=", sum].into()
}
