//! The hash router.

use leptos::ev;
use leptos::prelude::*;
use suckerbet::input::{Link, LinkTooLong};

use super::history::History;

/// The keys that belong to the whole app, and so follow the reader from scene to scene.
const CARRIED: [&str; 5] = ["lang", "mode", "theme", "text", "plan"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Page,
    Present,
    Embed,
}

/// The link on screen.
#[derive(Clone, Copy)]
pub struct Address {
    link: RwSignal<Link>,
    /// Counts arrivals, by a link, Back or Forward. Each one opens its scene afresh.
    arrivals: RwSignal<u32>,
    too_long: RwSignal<bool>,
    /// The link that the reader left on a detour, until they are back in its scene.
    way_back: RwSignal<Option<Link>>,
    mode: Memo<Mode>,
    carried: Memo<Link>,
    history: History,
}

impl Address {
    /// Reads the browser's address, and follows it from then on.
    pub fn provide() -> Self {
        let link = RwSignal::new(Link::default());
        let mode = Memo::new(move |_| {
            match link.read().get("mode").map(str::to_ascii_lowercase).as_deref() {
                Some("present") => Mode::Present,
                Some("embed") => Mode::Embed,
                _ => Mode::Page,
            }
        });
        let carried = Memo::new(move |_| carry(&link.read(), Link::default()));
        let (arrivals, too_long, way_back) =
            (RwSignal::new(0), RwSignal::new(false), RwSignal::new(None));
        let address =
            Self { link, arrivals, too_long, way_back, mode, carried, history: History::new() };
        address.follow_browser();
        window_event_listener(ev::popstate, move |_| address.follow_browser());
        window_event_listener(ev::keydown, move |event| {
            if event.key() == "F5" {
                address.history.flush();
            }
        });
        provide_context(address);
        address
    }

    pub fn of_page() -> Self {
        expect_context()
    }

    fn follow_browser(self) {
        self.history.forget();
        let hash = window().location().hash().unwrap_or_default();
        match hash.parse() {
            Ok(link) => self.arrive(link),
            Err(LinkTooLong) => {
                // The refusal should still come in the reader's language and frame.
                let short_keys: Vec<_> =
                    hash.split(['?', '&']).filter(|pair| pair.len() < 16).take(99).collect();
                self.arrive(carry(
                    &format!("?{}", short_keys.join("&")).parse().unwrap_or_default(),
                    Link::default(),
                ));
                self.too_long.set(true);
            }
        }
    }

    fn arrive(self, link: Link) {
        self.arrivals.update(|count| *count += 1);
        self.too_long.set(false);
        self.way_back.update(|left| _ = left.take_if(|left| left.scene() == link.scene()));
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

    pub fn mode(self) -> Mode {
        self.mode.get()
    }

    /// A key that belongs to the whole app.
    pub fn setting(self, key: &str) -> Option<String> {
        self.carried.read().get(key).map(str::to_ascii_lowercase)
    }

    /// Changes one key in place, adding nothing to the history.
    pub fn set(self, key: &str, value: Option<String>) {
        if self.link.read_untracked().get(key) != value.as_deref() {
            self.link.update(|link| link.set(key, value));
            self.history.replace(self.link.read_untracked().to_string());
        }
    }

    /// The `href` of a link to another scene, in the same language, mode and theme.
    pub fn href(self, target: Link) -> String {
        carry(&self.carried.read(), target).to_string()
    }

    /// Opens a scene. An embedded one leaves the history of its host page alone, and so has no
    /// Back button: there every move is a detour.
    pub fn go(self, target: Link) {
        let target = carry(&self.carried.read_untracked(), target);
        if self.mode.get_untracked() == Mode::Embed {
            self.way_back.update(|left| _ = left.get_or_insert(self.link.get_untracked()));
            self.history.replace(target.to_string());
        } else {
            self.history.push(&target.to_string());
        }
        self.arrive(target);
    }

    /// Opens a scene, which then offers a way back to the link now on screen.
    pub fn detour(self, target: Link) {
        self.way_back.set(Some(self.link.get_untracked()));
        self.go(target);
    }

    /// Where a detour began, in today's language, mode and theme.
    pub fn way_back(self) -> Option<Link> {
        Some(CARRIED.into_iter().fold(self.way_back.get()?, Link::without))
    }
}

fn carry(from: &Link, to: Link) -> Link {
    CARRIED.iter().fold(to, |to, key| match from.get(key) {
        Some(value) if to.get(key).is_none() => to.with(key, value),
        _ => to,
    })
}
