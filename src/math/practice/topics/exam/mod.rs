//! Questions in the manner of a school exam. Each is a question for the lab, whose engine gives its
//! key. Most typical mistakes are the right answer to a slightly different question.

mod dice;
mod trials;

use crate::math::Fraction;
use crate::math::lab::{Answer, Ask, Question};
use crate::math::practice::{Blank, Edition, Level, Phrase, Problem, Topic, Value};

#[derive(Debug)]
pub struct Exam;

impl Topic for Exam {
    fn name(&self) -> &'static str {
        "exam"
    }

    fn chapter(&self) -> &'static str {
        "lab"
    }

    fn since(&self) -> Edition {
        Edition::Third
    }

    fn problems(&self, level: Level) -> Vec<Problem> {
        match level {
            Level::Easy => [
                (3..=11).map(dice::two_dice).collect(),
                each(&[4, 5, 6], &[1, 2, 3], trials::tosses),
                each(&[3, 4, 6], &[2, 5, 7], trials::pencils),
                each(&[2, 3], &[2, 3, 4, 6, 7], trials::one_hit),
            ]
            .concat(),
            Level::Medium => [
                each(&[3, 4, 5, 6, 7], &[2, 3], dice::total_passes),
                each(&[3, 4, 5], &[6, 7, 8, 9], trials::one_miss),
                each(&[3, 4, 5], &[6, 7, 8, 9], dice::face_unseen),
            ]
            .concat(),
            Level::Hard => [
                each(&[2, 3, 4, 5, 6], &[2, 3], dice::which_die),
                each(&[3, 4, 5, 6], &[2, 3], dice::total_known),
                each(&[2, 3], &[3, 4, 6, 7, 8], trials::lead),
                each(&[3, 4, 5], &[2, 4, 6, 7], trials::arrows),
            ]
            .concat(),
        }
    }
}

/// The problem for every pair of numbers.
fn each(firsts: &[usize], seconds: &[usize], make: fn(usize, usize) -> Problem) -> Vec<Problem> {
    firsts.iter().flat_map(|&first| seconds.iter().map(move |&it| make(first, it))).collect()
}

fn problem(name: &'static str, counts: &[(&'static str, usize)], blank: Blank) -> Problem {
    let add = |givens: Phrase, &(key, count): &(_, usize)| givens.with(key, Value::Count(count));
    Problem::new(&Exam, counts.iter().fold(Phrase::new(name), add), vec![blank])
}

/// A question as it would be typed into the lab.
#[derive(Clone)]
struct Draft {
    draw: String,
    until: String,
    given: String,
    ask: String,
}

impl Draft {
    fn new(draw: impl Into<String>, until: impl Into<String>, ask: impl Into<String>) -> Self {
        Self { draw: draw.into(), until: until.into(), given: String::new(), ask: ask.into() }
    }

    fn drawing(&self, draw: impl Into<String>) -> Self {
        Self { draw: draw.into(), ..self.clone() }
    }

    fn until(&self, until: impl Into<String>) -> Self {
        Self { until: until.into(), ..self.clone() }
    }

    fn given(&self, given: impl Into<String>) -> Self {
        Self { given: given.into(), ..self.clone() }
    }

    fn asking(&self, ask: impl Into<String>) -> Self {
        Self { ask: ask.into(), ..self.clone() }
    }

    fn question(&self) -> Question {
        let question = Question::read(&self.draw, &self.until, &self.given, &self.ask);
        question.expect("every question in the pools makes sense")
    }

    fn value(&self) -> Fraction {
        answer(&self.question()).value
    }

    /// Its blank, which asks in the lab's keys, and its answer.
    fn solved(&self) -> (Blank, Answer) {
        let question = self.question();
        let answer = answer(&question);
        let parts = ["draw", "until", "given", "ask"].into_iter().zip(question.texts());
        let ask = |name| {
            let add = |ask: Phrase, (key, text)| ask.with(key, Value::Lab(text));
            parts.filter(|(_, text)| !text.is_empty()).fold(Phrase::new(name), add)
        };
        let blank = match question.ask() {
            Ask::Mean(_) => Blank::number(ask("mean"), answer.value.clone()),
            Ask::Chance(_) => Blank::chance(ask("chance"), answer.value.clone()),
        };
        (blank, answer)
    }
}

fn answer(question: &Question) -> Answer {
    question.answer().expect("every game in the pools is short, and can happen")
}
