//! Where the reader's [`Record`] is kept.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

use super::Mode;
use crate::homework::shelf;
use crate::lesson::record::Record;

const KEY: &str = "suckerbet";
const TRIAL_KEY: &str = "suckerbet-trial";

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

    /// Whether the storage would take a change now. Other tabs hear of the trial, so it must not
    /// be made in answer to their changes.
    pub fn is_writable(self) -> bool {
        let trial = |storage: Storage| {
            storage.set_item(TRIAL_KEY, KEY).and_then(|()| storage.remove_item(TRIAL_KEY)).is_ok()
        };
        self.storage().is_some_and(trial)
    }

    /// Whether the storage refused the last change, so that the page alone has it.
    pub fn has_refused(self) -> bool {
        UNSTORED.with_borrow(|all| all[self as usize].is_some())
    }

    /// The record and its key. A damaged or newer one is left where it is, and the next key begins
    /// with what can be read of it.
    fn open(self) -> (String, Record) {
        let storage = self.storage();
        let unstored = UNSTORED.with_borrow(|all| all[self as usize].clone());
        let mut salvaged = Record::default();
        let read = |key: String| {
            let Some(text) = stored_text(storage.as_ref(), &key) else {
                return Some((key, std::mem::take(&mut salvaged)));
            };
            let record = text.parse().ok();
            if record.is_none() {
                salvaged = Record::salvaged(&text);
                shelf::note_loss(&mut salvaged, true);
            }
            Some((key, record?))
        };
        let (key, stored) = keys().find_map(read).unwrap_or_default();
        (key, unstored.unwrap_or(stored))
    }

    /// Forgets the record on the device and in this tab. One that was set aside stays, since a
    /// newer release may need it.
    pub fn forget_all() {
        UNSTORED.take();
        for memory in [Self::Device, Self::Tab] {
            let (key, _) = memory.open();
            _ = memory.storage().map(|storage| storage.remove_item(&key));
            // With no record after it, the one set aside would be salvaged again.
            if key != KEY {
                memory.store(&key, Record::default());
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
