//! Keeps a course system up to date with the student's paper.

use suckerbet::math::practice::Paper;

use super::api::Api;
use crate::homework::scorm::session::{self, Launch};
use crate::homework::shelf;
use crate::text::messages::{common, scorm as msg};
use crate::ui::browser::Timer;
use crate::ui::practice::desk::memory;
use crate::ui::prelude::*;

/// A commit may block the page until the server answers, so typing waits for a pause.
const TYPING_MILLISECONDS: f64 = 1000.0;
const RETRY_MILLISECONDS: f64 = 5000.0;

#[derive(Clone, Copy)]
pub struct Course {
    visit: Visit,
    api: StoredValue<Api, LocalStorage>,
    /// `None` until the course system has said who the student is.
    launch: RwSignal<Option<Launch>>,
    /// What the course system last took.
    saved: StoredValue<Option<Paper>>,
    has_failed: RwSignal<bool>,
    timer: Timer,
}

impl Course {
    /// `None` outside a package. In one with no course system around it, the page says so.
    pub fn join() -> Option<Self> {
        let visit = Visit::current();
        let key = Param::new("course", "none");
        let is_packed = key.or_else(key.one_of(&[("none", false), ("scorm", true)]), false);
        is_packed.get_untracked().then_some(())?;
        let Some(api) = Api::find() else {
            visit.add_notice(Signal::stored(Some(t!(msg::not_found))));
            return None;
        };
        let course = Self {
            visit,
            api: StoredValue::new_local(api),
            launch: RwSignal::new(None),
            saved: StoredValue::new(None),
            has_failed: RwSignal::new(false),
            timer: Timer::new(),
        };
        course.connect();
        visit.add_notice(Signal::derive(move || course.trouble()));
        Some(course)
    }

    fn connect(self) {
        let Ok(launch) = self.api.with_value(session::launch) else { return };
        let memory = untrack(|| memory(self.visit));
        memory.change(|record| shelf::set_aside(record, &launch.saved, &owner(&launch)));
        self.launch.set(Some(launch));
    }

    pub fn variant(self) -> Option<u32> {
        self.launch.read().as_ref().map(Launch::variant)
    }

    pub fn owner(self) -> String {
        self.launch.read().as_ref().map(owner).unwrap_or_default()
    }

    fn is_read_only(self) -> bool {
        self.launch.read().as_ref().is_some_and(|launch| launch.is_read_only)
    }

    /// Saves the paper as it opens, as it changes and as the page closes.
    pub fn follow(self, paper: Memo<Option<Paper>>) {
        Effect::new(move |has_opened: Option<bool>| {
            let is_open = paper.read().is_some();
            match has_opened {
                Some(true) => self.timer.start(TYPING_MILLISECONDS, move || self.save(paper)),
                _ => self.save(paper),
            }
            is_open
        });
        let closing = window_event_listener_untyped("pagehide", move |event| {
            self.save(paper);
            // A page that the browser keeps for Back may be shown again, and must still save.
            if !js_sys::Reflect::get(&event, &"persisted".into()).is_ok_and(|it| it.is_truthy()) {
                self.api.with_value(session::finish);
            }
        });
        on_cleanup(move || closing.remove());
    }

    /// Tries again and again until the course system takes it.
    pub fn save(self, paper: Memo<Option<Paper>>) {
        let Some(now) = paper.get_untracked().filter(|_| !untrack(|| self.is_read_only())) else {
            return;
        };
        if self.saved.read_value().as_ref() == Some(&now) {
            return;
        }
        let is_saved = self.api.with_value(|api| session::save(api, &now)).is_ok();
        self.saved.set_value(is_saved.then_some(now));
        self.has_failed.set(!is_saved);
        if !is_saved {
            self.timer.start(RETRY_MILLISECONDS, move || self.save(paper));
        }
    }

    fn trouble(self) -> Option<Text> {
        match self.is_read_only() {
            true => Some(t!(msg::read_only)),
            false => self.has_failed.get().then(|| t!(msg::not_saved)),
        }
    }

    /// For the summary, which claims a save only when there was one.
    pub fn standing(self) -> Text {
        if self.trouble().is_none() { t!(msg::saved) } else { Text::default() }
    }

    /// `None` once the homework can begin.
    pub fn tell(self) -> Option<StepCard> {
        let retry = || say(t!(msg::no_reply)).acting(t!(common::retry), move || self.connect());
        self.launch.read().is_none().then(retry)
    }
}

/// Apart from any name that a student could type.
fn owner(launch: &Launch) -> String {
    format!("course:{}", launch.student)
}
