//! What is said and written at each step.

use suckerbet::math::fraction;
use suckerbet::math::penney::Shift;

use super::{Slide, msg};
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

pub fn question(slide: &Slide) -> Text {
    match slide.step {
        0 => t!(msg::question_first),
        places if slide.is_asking() => t!(msg::question_shift, places),
        _ if !slide.shows_polynomial() => t!(msg::question_polynomial),
        _ if !slide.shows_value() => t!(msg::question_value),
        _ => t!(msg::question_next),
    }
}

pub fn next_step(slide: &Slide) -> Text {
    if slide.is_asking() {
        t!(msg::next_shift)
    } else if slide.shows_polynomial() {
        t!(msg::next_value)
    } else {
        t!(msg::next_polynomial)
    }
}

/// Explains the step just taken, and marks the student's `guess` at its digit.
pub fn caption(slide: &Slide, guess: Option<bool>) -> Text {
    if slide.shows_value() {
        return t!(msg::valued, value = &slide.correlation.at_half());
    }
    if slide.shows_polynomial() {
        return t!(msg::made_polynomial);
    }
    let Some(shift) = slide.correlation.shifts()[..slide.known()].last() else {
        return t!(msg::how_to_guess);
    };
    let verdict =
        guess.map(|guess| if guess == shift.agrees() { t!(msg::right) } else { t!(msg::wrong) });
    Text::join([verdict.unwrap_or_default(), finding(slide, shift)], " ")
}

pub fn finding(slide: &Slide, shift: &Shift) -> Text {
    let above = letters(&shift.ending).classed("word").toned(Tone::FIRST);
    let below =
        letters(&slide.words[1].faces()[..shift.matches.len()]).classed("word").toned(Tone::SECOND);
    match shift.matches.iter().position(|same| !same) {
        Some(place) => t!(msg::differs, above, below, place = place + 1),
        None if shift.ends_early() => t!(msg::ends_early),
        None => t!(msg::agrees, above, below),
    }
}

fn names() -> Formula {
    formula![Formula::from("X").toned(Tone::FIRST), Formula::from("Y").toned(Tone::SECOND)]
}

fn polynomial_at(argument: impl Into<Formula>) -> Formula {
    formula![Formula::from("K").subscript(names()), "(", argument.into(), ")"].group()
}

/// The power of t that a 1 at this shift stands for.
pub fn term(shift: &Shift) -> Formula {
    match shift.places {
        0 => "1".into(),
        1 => "t".into(),
        places => Formula::from("t").power(places),
    }
}

pub fn digits(slide: &Slide) -> Text {
    let all = slide.correlation.to_string();
    let known = Text::from(&all[..slide.known()]).classed("digits");
    let digits = if slide.is_asking() {
        Text::join([known, "…".into()], "")
    } else {
        known.named("correlation", &all)
    };
    Text::join([formula![formula!["⟨", names(), "⟩"].group(), "="].into(), digits], "")
}

pub fn polynomial(slide: &Slide) -> Text {
    if !slide.shows_polynomial() {
        return Text::default();
    }
    formula![polynomial_at("t"), "=", Formula::sum(slide.correlation.overlaps().map(term))].into()
}

pub fn value(slide: &Slide) -> Text {
    if !slide.shows_value() {
        return Text::default();
    }
    let value = slide.correlation.at_half();
    let terms: Vec<_> =
        slide.correlation.overlaps().map(|shift| Formula::from(&shift.term_at_half())).collect();
    let working =
        if terms.len() > 1 { formula![Formula::sum(terms), "="] } else { Formula::default() };
    let result = Text::from(&value).named("k", &value).toned(Tone::Match);
    Text::join([formula![polynomial_at(&fraction(1, 2)), "=", working].into(), result], "")
}

pub fn table(slide: &Slide) -> Table {
    let row = |shift: &Shift| {
        let term = if shift.agrees() { shift.term_at_half() } else { fraction(0, 1) };
        let ending = Cell::Words(letters(&shift.ending));
        vec![
            Cell::Count(shift.places as u64),
            ending,
            Cell::Count(shift.agrees().into()),
            Cell::Exact(term),
        ]
    };
    Table {
        columns: vec![t!(msg::shift), t!(msg::ending), t!(msg::digit), t!(msg::term)],
        rows: slide.correlation.shifts().iter().map(row).collect(),
    }
}
