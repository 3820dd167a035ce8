//! A set of exercises as a file for a course system's question bank.
//!
//! Every blank is a short answer, which Moodle matches as text, because its numerical questions
//! cannot read a fraction.

mod cloze;
mod gift;
#[cfg(test)]
mod tests;

use suckerbet::math::practice::{Answer, Blank, Problem, Set};

use super::exercise::{heading, hint, level_name};
use crate::text::messages::{shell, teach as msg};
use crate::text::{Language, Text, t};

pub struct Quiz {
    /// Names the category that holds the whole set.
    name: String,
    exercises: Vec<Exercise>,
    language: Language,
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
            let heading = heading(place, &variants.first()?.1).plain_in(language);
            Some(Exercise { heading, variants })
        };
        let [brand, level] =
            [t!(shell::brand), level_name(set.level())].map(|text| text.plain_in(language));
        let name = format!("{brand} {} ({level})", set.seed());
        Self { name, exercises: (0..set.count()).filter_map(exercise).collect(), language }
    }

    fn plain(&self, text: &Text) -> String {
        text.plain_in(self.language)
    }

    fn title(&self, heading: &str, variant: u32) -> String {
        format!("{heading}, {}", self.plain(&t!(msg::variant, variant = variant.to_string())))
    }

    /// Each spelling of each typical wrong answer, with its hint.
    fn traps(&self, problem: &Problem, blank: &Blank) -> Vec<(String, String)> {
        let mut traps = Vec::new();
        for (spellings, mistake) in blank.wrong_spellings() {
            let hint = self.plain(&hint(problem.topic(), mistake));
            traps.extend(spellings.into_iter().map(|spelling| (spelling, hint.clone())));
        }
        traps
    }
}

/// How to write the answer, since a text match takes `3/4` but not `6/8`.
fn form(blank: &Blank) -> Text {
    match blank.answers()[0] {
        Answer::Number(_) => t!(msg::quiz_fraction),
        Answer::Odds(_) => t!(msg::quiz_odds),
        Answer::Digits(_) | Answer::Word(_) => Text::default(),
    }
}
