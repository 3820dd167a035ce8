//! What lies before the student: the exercises, the answers so far, and which one is open.

use suckerbet::math::practice::{Attempt, Exercise, Standing, Work};

use super::setup::Setup;
use crate::lesson::messages::practice as msg;
use crate::ui::prelude::*;

const MAX_VARIANT: u64 = 999;

#[derive(Clone, Copy)]
pub struct Desk {
    pub setup: Setup,
    pub variant_param: Param,
    pub variant: Reading<u64>,
    /// Homework has no steps that show the answers, and no fields that change the set.
    pub is_homework: Memo<bool>,
    /// Empty while any key is bad.
    pub exercises: Memo<Vec<Exercise>>,
    pub work: Memo<Work>,
    pub name: Param,
    /// A few digits that tell this set and variant from others.
    pub stamp: Memo<String>,
    /// Whether Check was just pressed with nothing typed.
    pub checked_nothing: RwSignal<bool>,
    pub script: Script,
    saved_work: Param,
    /// The stamp of the exercises that the saved work answers.
    saved_stamp: Param,
}

impl Desk {
    pub fn new() -> Self {
        let (setup, variant_param) = (Setup::new(), Param::new("variant", "1"));
        let variant = variant_param.count(1..=MAX_VARIANT);
        let is_homework = Param::new("homework", "off").switch();
        let exercises = Memo::new(move |_| match (&*setup.assignment.read(), variant.get()) {
            (Some(assignment), Ok(variant)) => assignment.exercises(variant as u32),
            _ => Vec::new(),
        });
        let stamp = Memo::new(move |_| {
            let link = setup.assignment.read().as_ref().map(|set| set.link().to_string());
            checksum(&format!("{}{}", link.unwrap_or_default(), variant.get().unwrap_or(0)))
        });

        let [saved_work, saved_stamp, name] =
            ["work", "for", "name"].map(|key| Param::work(key, ""));
        let saved = saved_work.read(|text| text.parse().map_err(|_| t!(msg::damaged_work)));
        let saved = saved_work.or_else(saved, Work::default());
        let work = Memo::new(move |_| match is_stale(saved_stamp, stamp) {
            true => Work::default(),
            false => saved.get(),
        });
        Self {
            script: Script::new(move || exercises.read().len() * stride(is_homework)),
            checked_nothing: RwSignal::new(false),
            setup,
            variant_param,
            variant,
            is_homework,
            exercises,
            work,
            name,
            stamp,
            saved_work,
            saved_stamp,
        }
    }

    /// Which exercise is open; the summary comes after the last.
    pub fn place(self) -> usize {
        self.script.step() / stride(self.is_homework)
    }

    pub fn exercise(self) -> Option<Exercise> {
        self.exercises.read().get(self.place()).cloned()
    }

    pub fn attempt(self) -> Attempt {
        self.work.read().attempt(self.place())
    }

    pub fn is_at_summary(self) -> bool {
        self.script.last() > 0 && self.script.is_done()
    }

    /// Whether the clicker has stepped on to the open exercise's answers.
    pub fn shows_answers(self) -> bool {
        !self.script.step().is_multiple_of(stride(self.is_homework))
    }

    /// Whether the link holds answers to another variant or set.
    pub fn has_other_work(self) -> bool {
        is_stale(self.saved_stamp, self.stamp)
    }

    fn standing(self) -> Standing {
        self.exercise().map_or(Standing::Untried, |exercise| self.attempt().standing(&exercise))
    }

    pub fn is_finished(self) -> bool {
        self.shows_answers() || self.standing() == Standing::Solved
    }

    pub fn may_see_solution(self) -> bool {
        self.shows_answers() || self.standing() != Standing::Untried
    }

    pub fn open(self, place: usize) {
        self.checked_nothing.set(false);
        self.script.go_to(place * stride(self.is_homework));
    }

    pub fn next_variant(self) {
        self.saved_work.clear();
        self.saved_stamp.clear();
        self.variant_param.set(self.variant.get().unwrap_or(0) % MAX_VARIANT + 1);
        self.open(0);
    }

    /// Changes the attempt at the open exercise.
    pub fn edit(self, change: &dyn Fn(&mut Attempt, &Exercise)) {
        let Some(exercise) = self.exercise() else { return };
        let mut work = self.work.get();
        change(work.edit(self.place()), &exercise);
        self.checked_nothing.set(false);
        self.saved_work.set(work);
        self.saved_stamp.set(self.stamp.get());
    }

    /// Checks the answers, or moves on if there is nothing left to check.
    pub fn submit(self) {
        if self.is_finished() {
            self.open(self.place() + 1);
        } else if self.attempt().is_blank() {
            self.checked_nothing.set(true);
        } else {
            self.edit(&Attempt::check);
        }
    }

    pub fn open_solution(self, address: Address) {
        let Some(exercise) = self.exercise() else { return };
        self.edit(&Attempt::open_solution);
        address.detour(exercise.solution());
    }
}

/// The steps that one exercise takes: its question, and outside homework its answers.
fn stride(is_homework: Memo<bool>) -> usize {
    if is_homework.get() { 1 } else { 2 }
}

/// Work for other exercises is set aside, not erased, so a slip in the variant field costs nothing.
fn is_stale(saved_stamp: Param, stamp: Memo<String>) -> bool {
    saved_stamp.is_set() && saved_stamp.text() != stamp.get()
}

/// Saved links hold it, so it never changes.
fn checksum(text: &str) -> String {
    text.bytes().fold(0, |sum, byte| (sum * 257 + u32::from(byte)) % 999_983).to_string()
}
