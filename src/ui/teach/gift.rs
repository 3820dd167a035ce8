//! A set in Moodle's GIFT format.
//!
//! GIFT has one blank to a question, so each part is a question. Each gets a category that holds
//! its variants, for a quiz to draw one at random. They are short-answer questions, because
//! Moodle's numerical ones cannot read a fraction.

use num_bigint::BigInt;
use num_traits::{Pow, Zero};
use suckerbet::math::practice::{Answer, Assignment, Exercise, Part};
use suckerbet::math::{Fraction, fraction, to_float};

use crate::lesson::messages::{shell, teach as msg};
use crate::ui::penney::coins::letters;
use crate::ui::practice::{hints, wording};
use crate::ui::prelude::*;

/// A decimal that ends within so many places counts as a spelling of its fraction.
const DECIMAL_PLACES: u32 = 6;

pub fn export(assignment: &Assignment, variants: u32) -> String {
    let papers: Vec<_> = (1..=variants).map(|variant| assignment.exercises(variant)).collect();
    let set = format!("{} {}", t!(shell::brand).plain(), assignment.seed());
    let mut file = String::new();
    for place in 0..assignment.count() {
        let exercises: Vec<&Exercise> = papers.iter().map(|paper| &paper[place]).collect();
        let level = wording::level_name(assignment.level()).plain();
        let heading = wording::heading(place, exercises[0]).plain();
        let parts = exercises.iter().map(|exercise| exercise.parts().len()).max().unwrap_or(0);
        for (index, letter) in (0..parts).zip('a'..) {
            file += &format!("$CATEGORY: {set} ({level})/{heading} ({letter})\n\n");
            for (earlier, exercise) in exercises.iter().enumerate() {
                let is_new = !exercises[..earlier].contains(exercise);
                if let Some(part) = exercise.parts().get(index).filter(|_| is_new) {
                    let variant = t!(msg::variant, variant = earlier + 1).plain();
                    file += &question(&format!("{heading} ({letter}), {variant}"), exercise, part);
                }
            }
        }
    }
    file
}

fn question(title: &str, exercise: &Exercise, part: &Part) -> String {
    let form = match part.answers()[0] {
        Answer::Number(_) => t!(msg::gift_fraction),
        Answer::Odds(_) => t!(msg::gift_odds),
        _ => Text::default(),
    };
    let ask = t!(msg::gift_ask, label = wording::label(part.ask()));
    let text = Text::join([wording::statement(exercise.task()), ask, form], " ");
    let mut lines = vec![format!("::{}::[plain]{} {{", escaped(title), escaped(&text.plain()))];
    for spelling in part.answers().iter().flat_map(spellings) {
        lines.push(format!("=%100%{}", escaped(&spelling)));
    }
    for (wrong, hint) in part.traps() {
        let hint = escaped(&hints::hint(hint, exercise.kind()).plain());
        lines.push(format!("=%0%{}#{hint}", escaped(&spellings(wrong)[0])));
    }
    lines.push(format!("####{}", escaped(&hints::method(exercise.kind()).plain())));
    lines.join("\n  ") + "\n}\n\n"
}

/// The usual ways to type an answer, the plainest first.
fn spellings(answer: &Answer) -> Vec<String> {
    let joined = |value: &Fraction, joints: &[&str]| -> Vec<String> {
        joints.iter().map(|joint| format!("{}{joint}{}", value.numer(), value.denom())).collect()
    };
    match answer {
        Answer::Digits(digits) => vec![digits.clone()],
        Answer::Odds(ratio) => joined(ratio, &[":", " : ", " to ", " к ", "/"]),
        Answer::Number(value) if value.is_integer() => vec![value.to_string()],
        Answer::Number(value) => {
            let mut spellings = joined(value, &["/", " / "]);
            if (Pow::pow(BigInt::from(10), DECIMAL_PLACES) % value.denom()).is_zero() {
                let percentage = rounded(to_float(&(value * fraction(100, 1))), DECIMAL_PLACES);
                for language in Language::ALL {
                    spellings.push(rounded(to_float(value), DECIMAL_PLACES).plain_in(language));
                    spellings.push(percentage.plain_in(language) + "%");
                }
                spellings.sort_by_key(|spelling| spelling.ends_with('%'));
                spellings.dedup();
            }
            spellings
        }
        Answer::Word(word) => {
            let languages = [Language::current(), Language::current().other()];
            languages.map(|language| letters(word.faces()).plain_in(language)).to_vec()
        }
    }
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for sign in text.chars() {
        escaped.extend("\\~=#{}:".contains(sign).then_some('\\'));
        escaped.push(sign);
    }
    escaped
}
