//! The student at the desk: the story's cards, and the errands that their buttons send.

use suckerbet::math::practice::Paper;

use super::desk::Desk;
use super::exercise::focus_blank;
use super::gate::Entrance;
use crate::homework::exercise::solution;
use crate::homework::feedback::{first_fault, next_blank};
use crate::homework::practice::{Practice, STALLED, Sitting, Step, errands, next_variant};
use crate::homework::report;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Session {
    pub desk: Desk,
    entrance: Entrance,
    address: Address,
    last_hint: RwSignal<Option<Text>>,
}

impl Session {
    pub fn new(desk: Desk, entrance: Entrance) -> Self {
        let session =
            Self { desk, entrance, address: Address::of_page(), last_hint: RwSignal::new(None) };
        desk.live.tell_by(move |story, step| session.card(story, step));
        desk.visit.on(errands::CHECK, move || session.check());
        desk.visit.on(errands::FOCUS_BLANK, move || session.at_exercise(focus_next_blank));
        desk.visit.on(errands::OPEN_SOLUTION, move || {
            session.at_exercise(|paper, place| session.open_solution(paper, place));
        });
        desk.visit.on(errands::NEXT_VARIANT, move || session.next_variant());
        let open = Memo::new(move |_| (session.step(), desk.with_paper(Paper::stamp)));
        Effect::watch(move || open.get(), move |_, _, _| session.settle(), false);
        session.resume_once_seated();
        session
    }

    /// `None` while any key is bad.
    pub fn step(self) -> Option<Step> {
        self.desk.live.step()
    }

    pub fn go_to(self, step: Step) {
        self.desk.live.run(Act::new().go_to(step));
    }

    /// A student who comes back goes on where they were, unless their link names a step.
    fn resume_once_seated(self) {
        let Self { desk, entrance, .. } = self;
        Effect::new(move |was_seated: Option<bool>| {
            if was_seated == Some(true) {
                return true;
            }
            let Some(paper) = desk.with_paper(Paper::clone).filter(|_| !entrance.is_shut()) else {
                return false;
            };
            let names_step = desk.visit.link().read_untracked().get("step").is_some();
            if desk.is_homework.get() && paper.has_answers() && !names_step {
                let place = paper.place_to_resume();
                self.go_to(place.map_or(Step::Summary, |place| Step::Exercise(place + 1)));
            }
            true
        });
    }

    fn settle(self) {
        self.desk.live.run(Act::new().clear(STALLED));
        self.last_hint.set(None);
    }

    fn card(self, story: &Practice, step: Step) -> Option<StepCard> {
        let course = self.desk.course;
        course.and_then(|course| course.card()).or_else(|| self.entrance.card()).or_else(|| {
            let paper = self.desk.with_paper(Paper::clone)?;
            let course = course.map(|course| course.standing(&paper));
            story.card_at(step, &Sitting { paper, hint: self.last_hint.get(), course })
        })
    }

    fn paper(self) -> Option<Paper> {
        untrack(|| self.desk.with_paper(Paper::clone))
    }

    fn place(self) -> Option<usize> {
        untrack(|| self.step())?.place()
    }

    fn at_exercise(self, work: impl FnOnce(&Paper, usize)) {
        if let Some((paper, place)) = self.paper().zip(self.place()) {
            work(&paper, place);
        }
    }

    pub fn write(self, place: usize, blank: usize, typed: &str) {
        if self.last_hint.read_untracked().is_none() {
            let fault = self.paper().and_then(|paper| first_fault(&paper, place));
            self.last_hint.set(fault.map(|(_, remark)| remark));
        }
        self.desk.edit(&|paper| paper.write(place, blank, typed));
    }

    /// What Enter does in a blank.
    pub fn submit(self, place: usize) {
        if let Some(paper) = self.paper() {
            self.desk.live.run(Practice::submit(&paper, place));
        }
    }

    fn check(self) {
        let Some(paper) = self.paper() else { return };
        self.settle();
        self.desk.check(&self.place().map_or_else(|| report::unchecked(&paper), |it| vec![it]));
    }

    /// A solution also answers any exercise with the same givens, so those go on record too.
    fn open_solution(self, paper: &Paper, place: usize) {
        let problems = paper.problems();
        let problem = &problems[place];
        let twins = || (0..problems.len()).filter(|&it| problems[it].givens() == problem.givens());
        self.desk.edit(&|paper| twins().for_each(|twin| paper.open_solution(twin)));
        let blank = &problem.blanks()[next_blank(paper, place)];
        self.address.detour(solution(problem, blank, untrack(Language::current)));
    }

    fn next_variant(self) {
        if let Some(paper) = self.paper() {
            self.desk
                .change_paper(next_variant(untrack(|| self.desk.name.text()), paper.variant()));
        }
    }
}

fn focus_next_blank(paper: &Paper, place: usize) {
    focus_blank(next_blank(paper, place));
}
