use leptos::prelude::*;
use suckerbet::input::Link;

use super::Address;
use crate::ui::text::Text;

/// One stay in one scene: what the scene and the shell around it know of each other.
#[derive(Clone, Copy)]
pub struct Visit {
    address: Address,
    arrival: u32,
    /// The scene's own view of the link, which stops changing once the reader has moved on.
    link: Memo<Link>,
    progress_keys: StoredValue<Vec<&'static str>>,
    work_keys: StoredValue<Vec<&'static str>>,
    own_seed: StoredValue<bool>,
    notices: RwSignal<Vec<Signal<Option<Text>>>>,
}

impl Visit {
    pub fn provide(address: Address) -> Self {
        let arrival = address.arrivals().get_untracked();
        let link = Memo::new(move |last: Option<&Link>| match last {
            Some(last) if address.arrivals().get() != arrival => last.clone(),
            _ => address.link().get(),
        });
        let visit = Self {
            address,
            arrival,
            link,
            progress_keys: StoredValue::new(Vec::new()),
            work_keys: StoredValue::new(Vec::new()),
            own_seed: StoredValue::new(false),
            notices: RwSignal::new(Vec::new()),
        };
        provide_context(visit);
        visit
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn link(self) -> Memo<Link> {
        self.link
    }

    /// Does nothing once the reader has moved on, so a late timer cannot touch the next scene.
    pub(super) fn set(self, key: &str, value: Option<String>) {
        if self.address.arrivals().get_untracked() == self.arrival {
            self.address.set(key, value);
        }
    }

    pub(super) fn add_progress_key(self, key: &'static str) {
        self.progress_keys.write_value().push(key);
    }

    pub(super) fn add_work_key(self, key: &'static str) {
        self.work_keys.write_value().push(key);
    }

    pub(super) fn clear_progress(self) {
        self.progress_keys.get_value().into_iter().for_each(|key| self.set(key, None));
    }

    /// Whether the seed was drawn by this page, not chosen by the link's author.
    pub(super) fn own_seed(self) -> StoredValue<bool> {
        self.own_seed
    }

    /// The link with the same inputs, but nothing played or revealed yet.
    pub fn link_from_start(self) -> Link {
        let link = self.link.get().without("step");
        let link = if self.own_seed.get_value() { link.without("seed") } else { link };
        self.progress_keys
            .get_value()
            .into_iter()
            .chain(self.work_keys.get_value())
            .fold(link, Link::without)
    }

    pub fn add_notice(self, notice: Signal<Option<Text>>) {
        self.notices.write().push(notice);
    }

    /// What is wrong with the keys that have no field of their own.
    pub fn notices(self) -> Vec<Text> {
        self.notices.read().iter().filter_map(|notice| notice.try_get().flatten()).collect()
    }
}
