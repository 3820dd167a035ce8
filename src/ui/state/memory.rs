//! Where the reader's [`Record`] is kept.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

use super::Mode;
use crate::lesson::record::Record;

const KEY: &str = "suckerbet";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Device,
    /// For what is presented, so that a rehearsal never spoils the lecture.
    Tab,
    /// For an embedded figure, which leaves no trace.
    Page,
}

thread_local! {
    /// For each memory, the record that storage would not take. It lasts until the page closes.
    static UNSTORED: RefCell<[Option<Record>; 3]> = RefCell::default();
}

impl Memory {
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Page => Self::Device,
            Mode::Present => Self::Tab,
            Mode::Embed => Self::Page,
        }
    }

    /// `None` where storage is forbidden, as in a sandboxed frame.
    fn storage(self) -> Option<Storage> {
        match self {
            Self::Device => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
            Self::Page => None,
        }
    }

    pub fn read(self) -> Record {
        self.open().1
    }

    /// Reads afresh and writes at once, so that two tabs lose nothing of each other's.
    pub fn change(self, change: impl FnOnce(&mut Record)) {
        let (key, mut record) = self.open();
        change(&mut record);
        self.store(&key, record);
    }

    fn store(self, key: &str, record: Record) {
        let stored = self.storage().and_then(|it| it.set_item(key, &record.to_string()).ok());
        UNSTORED.with_borrow_mut(|all| all[self as usize] = stored.is_none().then_some(record));
    }

    /// The record and its key. A damaged or newer one is left where it is, and the next key serves.
    fn open(self) -> (String, Record) {
        let storage = self.storage();
        let unstored = UNSTORED.with_borrow(|all| all[self as usize].clone());
        let read = |key: String| match stored_text(storage.as_ref(), &key) {
            Some(text) => Some((key, text.parse().ok()?)),
            None => Some((key, Record::default())),
        };
        let (key, stored) = keys().find_map(read).unwrap_or_default();
        (key, unstored.unwrap_or(stored))
    }

    /// Forgets everything, on the device and in this tab, the records that were set aside too.
    pub fn forget_all() {
        UNSTORED.take();
        for storage in [Self::Device, Self::Tab].into_iter().filter_map(Self::storage) {
            for key in keys().take_while(|key| stored_text(Some(&storage), key).is_some()) {
                _ = storage.remove_item(&key);
            }
        }
    }
}

fn keys() -> impl Iterator<Item = String> {
    [KEY.to_owned()].into_iter().chain((2..u32::MAX).map(|number| format!("{KEY}-{number}")))
}

fn stored_text(storage: Option<&Storage>, key: &str) -> Option<String> {
    storage?.get_item(key).ok()?
}
