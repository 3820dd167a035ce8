//! A set of exercises as a file for a course system's question bank.
//!
//! Every blank is a short answer, which Moodle matches as text, because its numerical questions
//! cannot read a fraction.

mod cloze;
mod gift;
#[cfg(test)]
mod tests;

use suckerbet::math::practice::{Answer, Blank, Problem, Set};

use super::exercise::{hint, kind_name, level_name};
use crate::text::messages::{shell, teach as msg};
use crate::text::{Language, Text, t};

/// PHP's default limit for an upload, less the rest of the form.
pub const MAX_BYTES: usize = 2_000_000;

/// How many wrong answers get a hint. Each repeats its hint, so a large file keeps only a few.
#[derive(Clone, Copy)]
struct Hinted {
    /// Of one wrong answer, the plainest first.
    spellings: usize,
    /// Of the wrong answers that show one mistake, as many words may.
    answers: usize,
}

const ALL: usize = usize::MAX;

/// From the fullest.
const HINTED: [Hinted; 4] = [
    Hinted { spellings: ALL, answers: ALL },
    Hinted { spellings: 3, answers: ALL },
    Hinted { spellings: 1, answers: ALL },
    Hinted { spellings: 1, answers: 1 },
];

pub struct Quiz {
    /// Names the category that holds the whole set.
    name: String,
    exercises: Vec<Exercise>,
    language: Language,
    last_variant: u32,
    hinted: Hinted,
}

/// One place in the set, from which a quiz draws one variant for each student.
struct Exercise {
    heading: String,
    /// The different problems, each with the first variant that has it.
    variants: Vec<(u32, Problem)>,
}

impl Quiz {
    pub fn new(set: &Set, variants: u32, language: Language) -> Self {
        let papers = Vec::from_iter((1..=variants).map(|variant| set.paper(variant)));
        let exercise = |place: usize| {
            let mut variants: Vec<(u32, Problem)> = Vec::new();
            for paper in &papers {
                let problem = &paper.problems()[place];
                if variants.iter().all(|(_, earlier)| earlier != problem) {
                    variants.push((paper.variant(), problem.clone()));
                }
            }
            let kind = kind_name(variants.first()?.1.topic()).plain_in(language);
            let heading = format!("{}. {kind}", sortable(place + 1, set.count()));
            Some(Exercise { heading, variants })
        };
        let [brand, level] =
            [t!(shell::brand), level_name(set.level())].map(|text| text.plain_in(language));
        let name = format!("{brand} {} ({level})", set.seed());
        let exercises = (0..set.count()).filter_map(exercise).collect();
        Self { name, exercises, language, last_variant: variants, hinted: HINTED[0] }
    }

    /// The fullest file within [`MAX_BYTES`], or else the smallest. Right answers always keep
    /// every spelling.
    pub fn fitted(mut self, write: fn(&Self) -> String) -> String {
        let mut file = String::new();
        for hinted in HINTED {
            self.hinted = hinted;
            file = write(&self);
            if file.len() <= MAX_BYTES {
                break;
            }
        }
        file
    }

    fn plain(&self, text: &Text) -> String {
        text.plain_in(self.language)
    }

    fn title(&self, heading: &str, variant: u32) -> String {
        let variant = sortable(variant as usize, self.last_variant as usize);
        format!("{heading}, {}", self.plain(&t!(msg::variant, variant)))
    }

    /// Each spelling of each typical wrong answer, with its hint.
    fn traps(&self, problem: &Problem, blank: &Blank) -> Vec<(String, String)> {
        let mut traps = Vec::new();
        let mut names = Vec::new();
        for (spellings, mistake) in blank.wrong_spellings() {
            names.push(mistake.name());
            if names.iter().filter(|&&name| name == mistake.name()).count() > self.hinted.answers {
                continue;
            }
            let hint = self.plain(&hint(problem.topic(), mistake));
            let spellings = spellings.into_iter().take(self.hinted.spellings);
            traps.extend(spellings.map(|spelling| (spelling, hint.clone())));
        }
        traps
    }
}

/// Moodle sorts by name, where 10 would come before 2.
fn sortable(number: usize, last: usize) -> String {
    format!("{number:0width$}", width = last.to_string().len())
}

/// How to write the answer, since a text match takes `3/4` but not `6/8`.
fn form(blank: &Blank) -> Text {
    match blank.answers()[0] {
        Answer::Number(_) => t!(msg::quiz_fraction),
        Answer::Odds(_) => t!(msg::quiz_odds),
        Answer::Digits(_) | Answer::Word(_) => Text::default(),
    }
}
