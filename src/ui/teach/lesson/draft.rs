//! The lesson that is being put together. It is kept on the device and in the page's link.

use leptos::ev;
use suckerbet::input::Link;

use crate::lesson::own_lesson::OwnLesson;
use crate::lesson::teach::DRAFT;
use crate::text::messages::teach as msg;
use crate::ui::frame::{KeptLesson, read_lesson};
use crate::ui::prelude::*;

/// What the page's other keys may take of its link.
const ROOM_FOR_OTHER_KEYS: usize = 500;

#[derive(Clone, Copy)]
pub struct Draft {
    shown: RwSignal<OwnLesson>,
    /// What the device has. It differs while a link or a plan shows another lesson.
    kept: RwSignal<OwnLesson>,
    device: KeptLesson,
    has_storage: bool,
}

impl Draft {
    /// The link gets its copy once the draft has been `in_view`.
    pub fn new(in_view: Signal<bool>) -> Self {
        let address = Address::of_page();
        let param = Param::of(DRAFT);
        let device = KeptLesson::of(address);
        let kept = device.get();
        let has_storage = untrack(|| address.mode()) != Mode::Embed && Memory::Device.is_writable();
        let draft = Self {
            shown: RwSignal::new(kept.clone()),
            kept: RwSignal::new(kept),
            device,
            has_storage,
        };

        // A link that the app itself remembered is older than the device's lesson.
        if untrack(|| param.is_set()) && address.came_from_outside() {
            let (linked, is_whole) = read_lesson(&untrack(|| param.text()));
            draft.begin_with(linked.clone());
            let is_cut = move || !is_whole && *draft.shown.read() == linked;
            Visit::current()
                .add_notice(Signal::derive(move || is_cut().then(|| t!(msg::lesson_cut))));
        }
        Effect::new(move || {
            let text = draft.shown.read().to_string();
            let fits = text.chars().count() + ROOM_FOR_OTHER_KEYS <= Link::MAX_CHARACTERS;
            if in_view.get() || untrack(|| param.is_set()) {
                param.set(if fits { &text } else { "" });
            }
        });
        let other_tabs = window_event_listener(ev::storage, move |_| draft.follow_device());
        on_cleanup(move || other_tabs.remove());
        draft
    }

    pub fn lesson(self) -> ReadSignal<OwnLesson> {
        self.shown.read_only()
    }

    pub fn edit(self, edit: impl FnOnce(&mut OwnLesson)) {
        self.follow_device();
        let was_kept = untrack(|| self.other()).is_none();
        self.shown.update(edit);
        if was_kept {
            self.keep();
        }
    }

    /// Shows another lesson. It takes the place of the device's only if that is empty.
    pub fn begin_with(self, lesson: OwnLesson) {
        self.shown.set(lesson);
        if self.device.get().parts.is_empty() {
            self.keep();
        }
    }

    /// The device's lesson, if it is not the one on screen.
    pub fn other(self) -> Option<OwnLesson> {
        Some(self.kept.get()).filter(|kept| !kept.parts.is_empty() && *kept != *self.shown.read())
    }

    /// Whether the device's lesson will outlast the page.
    pub fn is_stored(self) -> bool {
        self.kept.track();
        self.has_storage && !Memory::Device.has_refused()
    }

    pub fn keep(self) {
        let shown = self.shown.get_untracked();
        self.device.set(&shown);
        self.kept.set(shown);
    }

    pub fn return_to_kept(self) {
        self.shown.set(self.kept.get_untracked());
    }

    /// Takes in what another tab has added.
    fn follow_device(self) {
        let latest = self.device.get();
        let before = self.kept.get_untracked();
        if latest != before {
            if self.shown.get_untracked() == before {
                self.shown.set(latest.clone());
            }
            self.kept.set(latest);
        }
    }
}
