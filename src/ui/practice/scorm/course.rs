//! Keeps a course system up to date with the student's paper.

use leptos::task::spawn_local;
use suckerbet::math::practice::Paper;

use super::api::{Api, is_server_reachable, reveal};
use crate::homework::practice::{VARIANT, is_packed};
use crate::homework::scorm::outbox::{Next, Outbox};
use crate::homework::scorm::session::{self, Launch, Purpose};
use crate::homework::shelf;
use crate::text::messages::{common, scorm as msg};
use crate::ui::browser::Timer;
use crate::ui::practice::desk::memory;
use crate::ui::prelude::*;

/// A commit may block the page until the server answers, so typing waits for a pause.
const TYPING_MILLISECONDS: f64 = 1000.0;
const RETRY_MILLISECONDS: f64 = 5000.0;
const CONNECT: Errand = Errand::Named("connect");

#[derive(Clone, Copy)]
pub struct Course {
    visit: Visit,
    api: StoredValue<Api, LocalStorage>,
    /// `None` until the course system has said who the student is.
    launch: RwSignal<Option<Launch>>,
    outbox: RwSignal<Outbox>,
    timer: Timer,
}

impl Course {
    /// `None` outside a package. In one with no course system around it, the page says so.
    pub fn join() -> Option<Self> {
        let visit = Visit::current();
        reading(is_packed).get_untracked().then_some(())?;
        let Some(api) = Api::find() else {
            visit.add_notice(Signal::stored(Some(t!(msg::not_found))));
            return None;
        };
        let course = Self {
            visit,
            api: StoredValue::new_local(api),
            launch: RwSignal::new(None),
            outbox: RwSignal::default(),
            timer: Timer::new(),
        };
        course.connect();
        visit.on(CONNECT, move || course.connect());
        visit.add_notice(Signal::derive(move || course.trouble()));
        Some(course)
    }

    fn connect(self) {
        let Ok(launch) = self.api.with_value(session::launch) else { return };
        let memory = untrack(|| memory(self.visit));
        memory.change(|record| shelf::set_aside(record, &launch.saved, &owner(&launch)));
        self.visit.run(Act::new().set(VARIANT, launch.variant()));
        self.launch.set(Some(launch));
    }

    /// Whether the course system has said who the student is.
    pub fn has_begun(self) -> bool {
        self.launch.read().is_some()
    }

    pub fn owner(self) -> String {
        self.launch.read().as_ref().map(owner).unwrap_or_default()
    }

    fn purpose(self) -> Option<Purpose> {
        self.launch.read().as_ref().map(|launch| launch.purpose)
    }

    /// The paper, if it is one to record.
    fn recorded(self, paper: Memo<Option<Paper>>) -> Option<Paper> {
        untrack(|| paper.get().filter(|_| self.purpose() == Some(Purpose::Work)))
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
            if let Some(last) = self.recorded(paper) {
                self.api.with_value(|api| self.outbox.read_untracked().send_last(api, &last));
            }
            // A page that the browser keeps for Back may be shown again, and must still save.
            if !js_sys::Reflect::get(&event, &"persisted".into()).is_ok_and(|it| it.is_truthy()) {
                self.api.with_value(session::finish);
            }
        });
        on_cleanup(move || closing.remove());
    }

    /// Tries again and again until the course system is known to have it.
    pub fn save(self, paper: Memo<Option<Paper>>) {
        if let Some(now) = self.recorded(paper) {
            self.advance(paper, &|outbox, api| outbox.send(api, &now));
        }
    }

    fn advance(self, paper: Memo<Option<Paper>>, step: &dyn Fn(&mut Outbox, &Api) -> Next) {
        match self.outbox.try_update(|outbox| self.api.with_value(|api| step(outbox, api))) {
            Some(Next::Confirm) => spawn_local(async move {
                let is_reachable = is_server_reachable().await;
                self.advance(paper, &|outbox, api| outbox.confirm(api, is_reachable));
            }),
            Some(Next::Retry) => self.timer.start(RETRY_MILLISECONDS, move || self.save(paper)),
            Some(Next::Nothing) | None => {}
        }
    }

    fn trouble(self) -> Option<Text> {
        match self.purpose()? {
            Purpose::Preview => Some(t!(msg::preview)),
            Purpose::Review => Some(t!(msg::read_only)),
            Purpose::Work => self.outbox.read().has_failed().then(|| t!(msg::not_saved)),
        }
    }

    /// For the summary, which claims a save only when there was one.
    pub fn standing(self, paper: &Paper) -> Text {
        match self.trouble() {
            Some(_) => Text::default(),
            None if self.outbox.read().has_saved(paper) => t!(msg::saved),
            None => t!(msg::saving),
        }
    }

    /// `None` once the homework can begin.
    pub fn card(self) -> Option<StepCard> {
        let retry = || say(t!(msg::no_reply)).acting(t!(common::retry), Act::new().errand(CONNECT));
        (!self.has_begun()).then(retry)
    }
}

/// Moodle puts its own headings above a frame as tall as the window, so the player is scrolled,
/// as little as will show the big button, whenever the exercise or its marks change.
pub fn keep_card_in_view(is_working: impl Fn() -> bool + 'static) {
    let later = Timer::new();
    Effect::new(move || {
        if is_working() {
            later.start(0.0, || reveal(".card"));
        }
    });
}

/// Apart from any name that a student could type.
fn owner(launch: &Launch) -> String {
    format!("course:{}", launch.student)
}
