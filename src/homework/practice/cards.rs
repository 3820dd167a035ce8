//! What the card says at each exercise, and what its buttons do.

use suckerbet::math::practice::{Paper, Progress};

use super::{Practice, STALLED, Step, errands};
use crate::homework::exercise::{conclusion, method, question};
use crate::homework::feedback::{first_fault, is_right};
use crate::homework::report;
use crate::lesson::prelude::*;
use crate::text::messages::{common, practice as msg};

/// What the page knows of the student's work, beyond the link.
pub struct Sitting {
    /// With the answers on the device merged in.
    pub paper: Paper,
    /// The last hint, which stays on the card while the answer is put right.
    pub hint: Option<Text>,
    /// In a course system, what may be said of the score being saved.
    pub course: Option<Text>,
}

impl Practice {
    pub fn card_at(&self, step: Step, sitting: &Sitting) -> Option<StepCard> {
        Some(match step {
            Step::Exercise(number) => self.exercise(sitting, number - 1)?,
            Step::Answers(number) => say(method(sitting.paper.problems().get(number - 1)?.topic()))
                .aside(t!(msg::solution), asking(errands::OPEN_SOLUTION)),
            Step::Summary => self.last_card(sitting),
        })
    }

    /// What Check does, and Enter in a blank.
    pub fn submit(paper: &Paper, place: usize) -> Act {
        match paper.progress(place) {
            Progress::Solved => skip(paper, place),
            Progress::Unchecked => asking(errands::CHECK),
            _ => Act::new().switch(STALLED, true).errand(errands::FOCUS_BLANK),
        }
    }

    fn exercise(&self, sitting: &Sitting, place: usize) -> Option<StepCard> {
        let paper = &sitting.paper;
        let problem = paper.problems().get(place)?;
        let progress = paper.progress(place);
        let fault = first_fault(paper, place).map(|(_, remark)| remark);
        let has_right = (0..problem.blanks().len()).any(|blank| is_right(paper, place, blank));
        let card = say(match sitting.hint.clone().or(fault.clone()) {
            _ if progress == Progress::Solved => {
                Text::join([t!(msg::solved), conclusion(problem.topic())], " ")
            }
            Some(hint) => hint,
            None if has_right => t!(msg::right_so_far),
            None if self.is_stalled => t!(msg::type_first),
            None => question(problem.topic()),
        });
        let open = |card: StepCard, label: Text| {
            card.acting(label, Self::submit(paper, place)).aside(t!(msg::later), skip(paper, place))
        };
        let card = match progress {
            Progress::Solved => card,
            Progress::Unchecked => open(card, t!(msg::check)),
            // A clicker moves on with one press.
            _ if self.is_presented && !self.is_homework => card.onward(t!(msg::reveal)),
            _ if self.is_presented || self.is_stalled => card.onward(t!(msg::skip)),
            _ if fault.is_some() => open(card, t!(common::retry)),
            _ if has_right => open(card, t!(msg::resume)),
            _ => open(card, t!(msg::check)),
        };
        let attempt = paper.attempt(place);
        let has_tried = attempt.misses() > 0 || attempt.saw_solution() || has_right;
        // A package holds no other scene, and its score goes into a gradebook.
        Some(match has_tried && sitting.course.is_none() {
            true => card.aside(t!(msg::solution), asking(errands::OPEN_SOLUTION)),
            false => card,
        })
    }

    fn last_card(&self, Sitting { paper, course, .. }: &Sitting) -> StepCard {
        let unchecked = report::unchecked(paper).len();
        if unchecked > 0 {
            let words = t!(msg::some_unchecked, count = unchecked);
            return say(words).acting(t!(msg::check_all), asking(errands::CHECK));
        }
        let standing = match paper.score() == paper.problems().len() {
            true => t!(msg::all_solved),
            false => t!(msg::some_left),
        };
        let with = |more: Text| say(Text::join([standing.clone(), more], " "));
        match course {
            Some(saved) => with(saved.clone()).acting(t!(msg::print), asking(Errand::Print)),
            None if self.is_homework => {
                with(t!(msg::hand_it_in)).aside(t!(msg::print), asking(Errand::Print))
            }
            None => say(standing).aside(t!(msg::next_variant), asking(errands::NEXT_VARIANT)),
        }
    }
}

pub(super) fn asking(errand: Errand) -> Act {
    Act::new().errand(errand)
}

/// On to the next exercise, past this one's answers.
fn skip(paper: &Paper, place: usize) -> Act {
    let is_last = place + 1 == paper.problems().len();
    Act::new().go_to(if is_last { Step::Summary } else { Step::Exercise(place + 2) })
}
