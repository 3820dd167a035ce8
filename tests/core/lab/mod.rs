mod chapters;
mod limits;
mod random;
mod reading;
mod working;

use suckerbet::math::Fraction;
use suckerbet::math::lab::{Mistake, Question};

use crate::support::exact;

/// Reads `draw | until | given | ask`, where `-` is nothing given.
fn read(text: &str) -> Result<Question, Mistake> {
    let [draw, until, given, ask] = text.split(" | ").collect::<Vec<_>>()[..] else {
        panic!("{text} is not four parts")
    };
    Question::read(draw, until, if given == "-" { "" } else { given }, ask)
}

fn question(text: &str) -> Question {
    read(text).unwrap_or_else(|mistake| panic!("{text}: {mistake}"))
}

fn value(text: &str) -> Fraction {
    question(text).answer().unwrap_or_else(|trouble| panic!("{text}: {trouble}")).value
}

/// Questions whose answers are known from elsewhere.
fn known() -> impl Iterator<Item = (&'static str, Fraction)> {
    include_str!("known.txt").lines().skip(1).map(|line| {
        let (text, answer) = line.split_once(" | ").unwrap().1.rsplit_once(" | ").unwrap();
        (text, exact(answer))
    })
}

#[test]
fn known_questions_get_their_known_answers() {
    for (text, answer) in known() {
        assert_eq!(value(text), answer, "{text}");
    }
}
