//! What the card says at each exercise, and what its buttons do.

use suckerbet::math::practice::{Paper, Progress, Set};

use super::desk::Desk;
use super::exercise::focus_blank;
use super::gate::Gate;
use crate::homework::exercise::{conclusion, method, question, solution};
use crate::homework::feedback::{first_fault, is_right, next_blank};
use crate::homework::report;
use crate::homework::shelf::Student;
use crate::lesson::card::Step as _;
use crate::text::messages::{common, practice as msg};
use crate::ui::prelude::*;

/// Exercises are numbered from 1 here, as on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Exercise(usize),
    Answers(usize),
    Summary,
}

/// The student at the desk.
#[derive(Clone, Copy)]
pub struct Session {
    pub desk: Desk,
    pub script: Script<Step>,
    gate: Gate,
    address: Address,
    /// Whether the big button was just pressed with nothing new to check. It then offers to skip.
    is_stalled: RwSignal<bool>,
    /// The last hint, which stays on the card while the answer is put right.
    last_hint: RwSignal<Option<Text>>,
}

/// A released number counted each exercise and, outside homework, its answers.
fn released(number: usize, is_homework: bool) -> Step {
    match number {
        _ if is_homework => Step::Exercise(number.saturating_add(1)),
        _ if number.is_multiple_of(2) => Step::Exercise(number / 2 + 1),
        _ => Step::Answers(number / 2 + 1),
    }
}

/// The answers are for a class, or for a link that asks for them. Back never shows them to a student.
fn steps(desk: Desk) -> Vec<Step> {
    let asked = desk.visit.link().read().get("step").unwrap_or_default().trim().to_lowercase();
    let is_asked_for = |step: Step| {
        asked == step.name() || asked.parse().is_ok_and(|number| released(number, false) == step)
    };
    let is_shown = |step: &Step| {
        !desk.is_homework.get() && (desk.visit.mode() == Mode::Present || is_asked_for(*step))
    };
    let count = desk.setup.set.read().as_ref().map_or(0, Set::count);
    let both =
        |number| [Some(Step::Exercise(number)), Some(Step::Answers(number)).filter(is_shown)];
    (1..=count).flat_map(both).flatten().chain([Step::Summary]).collect()
}

impl Session {
    pub fn new(desk: Desk, gate: Gate) -> Self {
        let session = Self {
            desk,
            script: Script::released(
                move || steps(desk),
                move |it| released(it, desk.is_homework.get()),
            ),
            gate,
            address: Address::of_page(),
            is_stalled: RwSignal::new(false),
            last_hint: RwSignal::new(None),
        };
        let open = Memo::new(move |_| (session.script.step(), desk.with_paper(Paper::stamp)));
        Effect::watch(move || open.get(), move |_, _, _| session.settle(), false);
        session.resume_once_seated();
        session
    }

    /// A student who comes back goes on where they were, unless their link names a step.
    fn resume_once_seated(self) {
        let Self { desk, gate, .. } = self;
        Effect::new(move |was_seated: Option<bool>| {
            if was_seated == Some(true) {
                return true;
            }
            let Some(paper) = desk.with_paper(Paper::clone).filter(|_| !gate.is_shut()) else {
                return false;
            };
            let names_step = desk.visit.link().read_untracked().get("step").is_some();
            if desk.is_homework.get() && paper.has_answers() && !names_step {
                let place = paper.place_to_resume();
                self.script.go_to(place.map_or(Step::Summary, |place| Step::Exercise(place + 1)));
            }
            true
        });
    }

    fn settle(self) {
        self.is_stalled.set(false);
        self.last_hint.set(None);
    }

    pub fn tell(self, step: Step) -> Option<StepCard> {
        if let Some(telling) =
            self.desk.course.and_then(|it| it.tell()).or_else(|| self.gate.tell())
        {
            return Some(telling);
        }
        let paper = self.desk.with_paper(Paper::clone)?;
        Some(match step {
            Step::Exercise(number) => self.tell_exercise(&paper, number - 1)?,
            Step::Answers(number) => say(method(paper.problems().get(number - 1)?.topic()))
                .aside(t!(msg::solution), move || self.open_solution(number - 1)),
            Step::Summary => self.tell_summary(&paper),
        })
    }

    fn tell_exercise(self, paper: &Paper, place: usize) -> Option<StepCard> {
        let problem = paper.problems().get(place)?;
        let progress = paper.progress(place);
        let fault = first_fault(paper, place).map(|(_, remark)| remark);
        let has_right = (0..problem.blanks().len()).any(|blank| is_right(paper, place, blank));
        let is_stalled = self.is_stalled.get();
        let words = match self.last_hint.get().or(fault.clone()) {
            _ if progress == Progress::Solved => {
                Text::join([t!(msg::solved), conclusion(problem.topic())], " ")
            }
            Some(hint) => hint,
            None if has_right => t!(msg::right_so_far),
            None if is_stalled => t!(msg::type_first),
            None => question(problem.topic()),
        };
        let submit = move || self.submit(place);
        let is_presented = self.desk.visit.mode() == Mode::Present;
        let later =
            move |telling: StepCard| telling.aside(t!(msg::later), move || self.skip(place));
        let telling = match progress {
            Progress::Solved => say(words),
            Progress::Unchecked => later(say(words).acting(t!(msg::check), submit)),
            // A clicker moves on with one press.
            _ if is_presented && !self.desk.is_homework.get() => say(words).onward(t!(msg::reveal)),
            _ if is_presented || is_stalled => say(words).onward(t!(msg::skip)),
            _ if fault.is_some() => later(say(words).acting(t!(common::retry), submit)),
            _ if has_right => later(say(words).acting(t!(msg::resume), submit)),
            _ => later(say(words).acting(t!(msg::check), submit)),
        };
        let attempt = paper.attempt(place);
        let has_tried = attempt.misses() > 0 || attempt.saw_solution() || has_right;
        // A package holds no other scene, and its score goes into a gradebook.
        Some(match has_tried && self.desk.course.is_none() {
            true => telling.aside(t!(msg::solution), move || self.open_solution(place)),
            false => telling,
        })
    }

    fn tell_summary(self, paper: &Paper) -> StepCard {
        let desk = self.desk;
        let unchecked = report::unchecked(paper);
        let print = || _ = window().print();
        if !unchecked.is_empty() {
            let words = t!(msg::some_unchecked, count = unchecked.len());
            return say(words).acting(t!(msg::check_all), move || desk.check(&unchecked));
        }
        let standing = match paper.score() == paper.problems().len() {
            true => t!(msg::all_solved),
            false => t!(msg::some_left),
        };
        let with = |more: Text| say(Text::join([standing.clone(), more], " "));
        match desk.course {
            Some(course) => with(course.standing(paper)).acting(t!(msg::print), print),
            None if desk.is_homework.get() => {
                with(t!(msg::hand_it_in)).aside(t!(msg::print), print)
            }
            None => say(standing).aside(t!(msg::next_variant), move || self.next_variant()),
        }
    }

    pub fn write(self, place: usize, blank: usize, typed: &str) {
        let fault = untrack(|| self.desk.with_paper(|paper| first_fault(paper, place))).flatten();
        if self.last_hint.read_untracked().is_none() {
            self.last_hint.set(fault.map(|(_, remark)| remark));
        }
        self.is_stalled.set(false);
        self.desk.edit(&|paper| paper.write(place, blank, typed));
    }

    /// What Check does, and Enter in a blank.
    pub fn submit(self, place: usize) {
        let read = |paper: &Paper| (paper.progress(place), next_blank(paper, place));
        match untrack(|| self.desk.with_paper(read)) {
            Some((Progress::Solved, _)) => self.skip(place),
            Some((Progress::Unchecked, _)) => {
                self.settle();
                self.desk.check(&[place]);
            }
            Some((_, blank)) => {
                self.is_stalled.set(true);
                focus_blank(blank);
            }
            None => {}
        }
    }

    fn skip(self, place: usize) {
        let count = untrack(|| self.desk.with_paper(|paper| paper.problems().len()));
        let is_last = count == Some(place + 1);
        self.script.go_to(if is_last { Step::Summary } else { Step::Exercise(place + 2) });
    }

    /// A solution also answers any exercise with the same givens, so those go on record too.
    fn open_solution(self, place: usize) {
        let Some(paper) = untrack(|| self.desk.with_paper(Paper::clone)) else { return };
        let problems = paper.problems();
        let problem = &problems[place];
        let twins = || (0..problems.len()).filter(|&it| problems[it].givens() == problem.givens());
        self.desk.edit(&|paper| twins().for_each(|twin| paper.open_solution(twin)));
        self.address.detour(solution(
            problem,
            &problem.blanks()[next_blank(&paper, place)],
            Language::current(),
        ));
    }

    fn next_variant(self) {
        let Desk { name, variant, visit, .. } = self.desk;
        let variant = variant.get_untracked().unwrap_or(0) as u32 % Set::MAX_VARIANT + 1;
        visit.undoably(|| {
            self.desk.seat(&Student { name: untrack(|| name.text()), variant });
            self.script.go_to(Step::Exercise(1));
        });
    }
}
