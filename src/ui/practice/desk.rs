//! The student's paper: the link's answers merged with the record's, and saved to both.

use suckerbet::math::practice::{Found, Paper};

use super::scorm::Course;
use crate::homework::practice::{HOMEWORK, NAME, Practice, write_answers};
use crate::homework::shelf::{self, Student};
use crate::text::messages::practice as msg;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Desk {
    pub live: Live<Practice>,
    pub is_homework: Memo<bool>,
    pub name: Param,
    pub course: Option<Course>,
    pub visit: Visit,
    /// The paper as the link alone has it. `None` while any key is bad.
    linked: Memo<Option<(Paper, Found)>>,
    paper: Memo<Option<Paper>>,
    /// Whose shelf in the record is in use.
    owner: Memo<String>,
    record_changed: Trigger,
    /// Whether the device keeps the answers. Its storage may be full or forbidden.
    pub is_kept: RwSignal<bool>,
}

/// Homework is kept on the device even in a course page, whose frame forgets its address.
pub fn memory(visit: Visit) -> Memory {
    if visit.mode() == Mode::Present { Memory::Tab } else { Memory::Device }
}

impl Desk {
    pub fn new(live: Live<Practice>) -> Self {
        let visit = Visit::current();
        let is_homework = reading(|link| link.switch(HOMEWORK));
        let name = Param::of(NAME);
        let course = Course::join();
        let linked = live.select(move |story, _| {
            course.is_none_or(Course::has_begun).then(|| (story.paper.clone(), story.found))
        });
        let owner = Memo::new(move |_| match course {
            Some(course) => course.owner(),
            None if is_homework.get() => name.text(),
            None => String::new(),
        });
        let record_changed = Trigger::new();
        let paper = Memo::new(move |_| {
            record_changed.track();
            Some(shelf::restored(&memory(visit).read(), linked.get()?.0, &owner.get()))
        });
        let is_kept = RwSignal::new(untrack(|| memory(visit)).is_writable());
        let desk = Self {
            live,
            is_homework,
            name,
            course,
            visit,
            linked,
            paper,
            owner,
            record_changed,
            is_kept,
        };
        desk.watch();
        desk
    }

    fn watch(self) {
        self.visit.add_notice(Signal::derive(move || match self.found()? {
            Found::Damaged => Some(t!(msg::damaged_work)),
            Found::OtherPaper => Some(t!(msg::other_work)),
            _ => None,
        }));
        // A course keeps the answers itself, and what is presented is not worth keeping.
        let needs_device = move || self.course.is_none() && self.visit.mode() != Mode::Present;
        self.visit.add_notice(Signal::derive(move || {
            let is_at_stake = self.is_homework.get() || self.with_paper(Paper::has_answers)?;
            (needs_device() && is_at_stake && !self.is_kept.get()).then(|| t!(msg::not_kept))
        }));
        self.visit.add_notice(Signal::derive(move || {
            self.record_changed.track();
            (needs_device() && shelf::has_loss(&memory(self.visit).read()))
                .then(|| t!(msg::record_lost))
        }));
        let other_tabs =
            window_event_listener_untyped("storage", move |_| self.record_changed.notify());
        on_cleanup(move || other_tabs.remove());
        if let Some(course) = self.course {
            course.follow(self.paper);
        }
    }

    fn found(self) -> Option<Found> {
        self.linked.read().as_ref().map(|(_, found)| *found)
    }

    /// `None` while any key is bad.
    pub fn with_paper<T>(self, read: impl FnOnce(&Paper) -> T) -> Option<T> {
        self.paper.read().as_ref().map(read)
    }

    /// Brings a link up to date with the record, unless its damage is still to be seen.
    pub fn catch_up(self) {
        if let Some((linked, found)) = self.linked.get()
            && let Some(paper) = self.paper.get()
            && found != Found::Damaged
            && linked != paper
        {
            untrack(|| self.write_link(&paper));
        }
    }

    pub fn edit(self, change: &dyn Fn(&mut Paper)) {
        untrack(|| {
            // Another tab may have written since the paper was last read.
            self.record_changed.notify();
            if let Some(mut paper) = self.paper.get() {
                change(&mut paper);
                self.keep(&paper);
                self.write_link(&paper);
            }
        });
    }

    /// Marks the answers in these exercises.
    pub fn check(self, places: &[usize]) {
        self.edit(&|paper| places.iter().for_each(|&place| paper.check(place)));
        if let Some(course) = self.course {
            course.save(self.paper);
        }
    }

    fn keep(self, paper: &Paper) {
        let student = Student { name: self.owner.get(), variant: paper.variant() };
        memory(self.visit).change(|record| {
            shelf::keep(record, paper, &student.name);
            shelf::note_loss(record, false);
            if self.is_homework.get() && self.course.is_none() {
                shelf::note_student(record, paper.set(), &student);
            }
        });
        self.is_kept.set(!memory(self.visit).has_refused());
        self.record_changed.notify();
    }

    fn write_link(self, paper: &Paper) {
        if self.found() == Some(Found::OtherPaper) {
            self.set_link_aside();
        }
        self.visit.run_on(|link| write_answers(link.link(), paper));
    }

    fn set_link_aside(self) {
        let link = self.visit.link().get();
        memory(self.visit).change(|record| shelf::set_aside(record, &link, &self.owner.get()));
        self.record_changed.notify();
    }

    /// Puts the present paper away, before an act that takes out another.
    pub fn change_paper(self, act: Act) {
        untrack(|| self.set_link_aside());
        self.visit.run(act);
    }

    /// Puts a name on the present paper.
    pub fn sign(self, name: &str) {
        untrack(|| {
            let Some(paper) = self.paper.get() else { return };
            self.write_link(&paper);
            if self.is_homework.get() && self.owner.read().is_empty() {
                memory(self.visit).change(|record| shelf::clear_nameless(record, &paper));
            }
            self.name.set(name.trim());
        });
        self.edit(&|_| ());
    }
}
