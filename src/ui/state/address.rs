//! The hash router.

use leptos::ev;
use leptos::prelude::*;
use suckerbet::input::{Link, LinkTooLong};

use super::history::History;
use super::{Memory, Mode, preferences};
use crate::lesson::handover::{with_settings, without_settings};
use crate::lesson::reader::is_figure_alone;
use crate::text::Language;
use crate::ui::reactive::clear_subscribers;

/// The link on screen.
#[derive(Clone, Copy)]
pub struct Address {
    link: RwSignal<Link>,
    /// Counts arrivals, by a link, Back or Forward. Each one opens its scene afresh.
    arrivals: RwSignal<u32>,
    too_long: RwSignal<bool>,
    /// Whether the browser brought this link, and not one of the app's own buttons.
    from_outside: StoredValue<bool>,
    /// The link that the reader left on a detour, until they are back in its scene.
    way_back: RwSignal<Option<Link>>,
    mode: RwSignal<Mode>,
    settings: RwSignal<Link>,
    /// The language and theme, if the reader has switched them on this page.
    chosen: StoredValue<Link>,
    /// `None` if it is [detached](Self::provide_detached).
    history: Option<History>,
}

impl Address {
    fn new(history: Option<History>) -> Self {
        Self {
            link: RwSignal::default(),
            arrivals: RwSignal::new(0),
            too_long: RwSignal::new(false),
            from_outside: StoredValue::new(true),
            way_back: RwSignal::new(None),
            mode: RwSignal::new(Mode::Page),
            settings: RwSignal::default(),
            chosen: StoredValue::default(),
            history,
        }
    }

    /// For a phone in a live class: an ordinary page at a link that the browser never sees, and
    /// that leads to no other scene.
    pub fn provide_detached(link: Link) {
        let address = Self::new(None);
        address.from_outside.set_value(false);
        address.show(link);
        provide_context(address);
    }

    /// Reads the browser's address, and follows it from then on.
    pub fn provide() -> Self {
        let history = History::new();
        let address = Self::new(Some(history));
        address.follow_browser(false);
        window_event_listener(ev::popstate, move |event| {
            address.follow_browser(event.state().is_truthy())
        });
        window_event_listener(ev::keydown, move |event| {
            if event.key() == "F5" {
                history.flush();
            }
        });
        provide_context(address);
        address
    }

    pub fn of_page() -> Self {
        expect_context()
    }

    /// `is_return` is for Back or Forward to a link that the app wrote itself. Its language and
    /// theme give way to any that the reader has chosen since.
    fn follow_browser(self, is_return: bool) {
        let Some(history) = self.history else { return };
        history.forget();
        self.from_outside.set_value(true);
        let hash = window().location().hash().unwrap_or_default();
        match hash.parse() {
            Ok(link) if is_return => {
                let chosen = self.chosen.get_value();
                let link =
                    chosen.pairs().fold(link, |link: Link, (key, value)| link.with(key, value));
                history.replace(link.to_string());
                self.arrive(link);
            }
            Ok(link) => self.arrive(link),
            Err(LinkTooLong) => {
                // The refusal should still come in the reader's language and frame.
                let short_keys: Vec<_> =
                    hash.split(['?', '&']).filter(|pair| pair.len() < 16).take(99).collect();
                let short_link = format!("?{}", short_keys.join("&")).parse().unwrap_or_default();
                self.arrive(with_settings(&short_link, Link::default()));
                self.too_long.set(true);
            }
        }
    }

    fn arrive(self, link: Link) {
        self.arrivals.update(|count| *count += 1);
        self.too_long.set(false);
        self.way_back.update(|left| _ = left.take_if(|left| left.scene() == link.scene()));
        self.show(link);
        clear_subscribers(&self.arrivals);
        clear_subscribers(&self.too_long);
        clear_subscribers(&self.way_back);
        clear_subscribers(&self.link);
        clear_subscribers(&self.mode);
        clear_subscribers(&self.settings);
        Language::clear_subscribers();
    }

    fn show(self, link: Link) {
        let mode = if self.history.is_some() { Mode::of(&link) } else { Mode::Page };
        let settings = with_settings(&link, Link::default());
        self.mode.maybe_update(|old| std::mem::replace(old, mode) != mode);
        self.settings.maybe_update(|old| std::mem::replace(old, settings.clone()) != settings);
        self.link.set(link);
    }

    pub fn link(self) -> ReadSignal<Link> {
        self.link.read_only()
    }

    pub fn arrivals(self) -> ReadSignal<u32> {
        self.arrivals.read_only()
    }

    pub fn is_too_long(self) -> bool {
        self.too_long.get()
    }

    pub fn came_from_outside(self) -> bool {
        self.from_outside.get_value()
    }

    pub fn mode(self) -> Mode {
        self.mode.get()
    }

    pub fn memory(self) -> Memory {
        self.memory_in(self.mode.get_untracked())
    }

    fn memory_in(self, mode: Mode) -> Memory {
        self.history.map_or(Memory::Tab, |_| Memory::of(mode))
    }

    /// A key that belongs to the whole app, in lower case.
    pub fn setting(self, key: &str) -> Option<String> {
        self.settings.read().get(key).map(str::to_ascii_lowercase)
    }

    /// The link's language or theme, or else the one that the reader last chose.
    pub fn preference(self, key: &str) -> Option<String> {
        self.setting(key)
            .or_else(|| preferences::recall(key).filter(|_| self.mode() != Mode::Embed))
    }

    pub fn prefer(self, key: &str, value: &str) {
        preferences::keep(key, value);
        self.chosen.write_value().set(key, Some(value.into()));
        self.set(key, Some(value.into()));
    }

    /// Changes one key in place, adding nothing to the history.
    pub fn set(self, key: &str, value: Option<String>) {
        let mut link = self.link.get_untracked();
        link.set(key, value);
        self.rewrite(link);
    }

    pub(super) fn rewrite(self, link: Link) {
        if *self.link.read_untracked() != link {
            self.history.inspect(|history| history.replace(link.to_string()));
            self.show(link);
        }
    }

    /// The `href` of a link to another scene, in the same language, mode and theme.
    pub fn href(self, target: Link) -> String {
        with_settings(&self.settings.read(), target).to_string()
    }

    /// Opens a scene. An embedded one leaves the history of its host page alone, and so has no
    /// Back button: there every move is a detour.
    pub fn go(self, target: Link) {
        let is_leaving = |link: &Link| is_figure_alone(link) && link.scene() != target.scene();
        if self.link.with_untracked(is_leaving) {
            return;
        }
        let Some(history) = self.history else { return };
        let target = with_settings(&self.settings.read_untracked(), target);
        if self.mode.get_untracked() == Mode::Embed {
            self.way_back.update(|left| _ = left.get_or_insert(self.link.get_untracked()));
            history.replace(target.to_string());
        } else {
            history.push(&target.to_string());
        }
        self.from_outside.set_value(false);
        self.arrive(target);
    }

    /// Opens a scene, after which every scene left at a link that `is_among` opens from its start.
    pub fn go_afresh(self, target: Link, is_among: impl Fn(&Link) -> bool) {
        let mode = Mode::of(&with_settings(&self.settings.read_untracked(), target.clone()));
        self.memory_in(mode).change(|record| record.start_afresh(is_among));
        self.go(target);
    }

    /// Opens the scene of `fresh` as it was left, or else at `fresh` with the coin that the reader
    /// last used in its chapter.
    pub fn go_as_left(self, fresh: Link) {
        let record = self.memory().read();
        let left = record.states_of(fresh.scene()).next().map(|state| state.link.clone());
        self.go(left.map_or_else(
            || record.with_latest_coin(fresh.clone()),
            |left| with_settings(&fresh, left),
        ));
    }

    /// Opens a scene, which then offers a way back to the link now on screen.
    pub fn detour(self, target: Link) {
        self.way_back.set(Some(self.link.get_untracked()));
        self.go(target);
    }

    /// Where a detour began, in today's language, mode and theme.
    pub fn way_back(self) -> Option<Link> {
        self.way_back.get().map(without_settings)
    }
}
