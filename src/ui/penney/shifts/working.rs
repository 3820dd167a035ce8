//! What is written under the diagram.

use suckerbet::math::penney::{Correlation, Shift, Word};

use super::msg;
use crate::lesson::penney::shifts::Sheet;
use crate::text::coins::label_of;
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

/// The digits, once they are all known, and in the end their total.
pub fn total(sheet: &Sheet) -> AnyView {
    if sheet.known < sheet.letters() {
        return view! { <p class="hint unpictured">{t!(msg::drag_it)}</p> }.into_any();
    }
    head_start(
        &sheet.above,
        &sheet.correlation,
        sheet.top,
        sheet.shows_total.then_some(MAX_WRITTEN_TERMS),
    )
}

/// The two head starts, one above the other.
pub fn comparison(words: &[Word; 2]) -> AnyView {
    let line = |top: usize| {
        head_start(&words[top], &Correlation::new(&words[top], &words[1 - top]), top, Some(0))
    };
    (line(0), line(1)).into_any()
}

/// The total comes as a sum if it has no more than `terms`. Only the link's own order of the words
/// gives named results.
fn head_start(word: &Word, correlation: &Correlation, top: usize, terms: Option<usize>) -> AnyView {
    let named = |text: Text, name: &str, value: String| {
        if top == 0 { text.named(name, value) } else { text }
    };
    let digits = named(
        Text::from(correlation.to_string()).classed("digits"),
        "correlation",
        correlation.to_string(),
    );
    let total = terms.map(|most| {
        let value = correlation.at_half();
        let terms = Vec::from_iter(
            correlation.overlaps().map(|shift| Formula::from(&shift.term_at_half())),
        );
        let sum = (2..=most).contains(&terms.len()).then(|| formula![Formula::sum(terms), "="]);
        let total = named(Text::from(&value).toned(Tone::Match), "k", value.to_string());
        Text::join([formula!["→", sum.unwrap_or_default()].into(), total], "")
    });
    let label = if total.is_some() {
        t!(msg::head_start_of, word = label_of(word, top))
    } else {
        t!(msg::the_digits)
    };
    view! { <p class="head-start">{label} <span class="formula">{digits} {total}</span></p> }
        .into_any()
}

pub fn polynomial(sheet: &Sheet) -> Text {
    let name = |player: usize| Formula::from(["X", "Y"][player]).toned(Tone::Player(player));
    let symbol = Formula::from("K").subscript(formula![name(sheet.top), name(1 - sheet.top)]);
    let term = |shift: &Shift| match shift.places {
        0 => "1".into(),
        1 => "t".into(),
        places => Formula::from("t").power(places),
    };
    let sum = Formula::sum(sheet.correlation.overlaps().map(term));
    formula![formula![symbol, "(", "t", ")"].group(), "=", sum].into()
}
