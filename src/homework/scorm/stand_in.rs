//! A course system for tests, with the habits of Moodle's SCORM 1.2 player.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::session::Runtime;

const STATUS: &str = "cmi.core.lesson_status";
const MAX_VALUE: usize = 4096;

type Values = RefCell<BTreeMap<String, String>>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Network {
    #[default]
    Up,
    /// The server answers 503, and the commit "false".
    Refusing,
    /// The commit goes to a beacon that never arrives, and answers "true".
    Down,
}

#[derive(Default)]
pub struct Moodle {
    pub network: Cell<Network>,
    /// A method or an element that always fails.
    pub refuses: &'static str,
    server: Values,
    player: Values,
    /// What the player believes the server to have.
    sent: Values,
    has_failed: Cell<bool>,
}

impl Moodle {
    pub fn refusing(refuses: &'static str) -> Self {
        let moodle = Self { refuses, ..Self::default() };
        moodle.open_player("normal");
        moodle
    }

    /// A new visit, which knows only what the server has. Completed work opens for review.
    pub fn open_player(&self, mode: &str) {
        let mut values = self.server.borrow().clone();
        let status = values.entry(STATUS.into()).or_insert_with(|| "not attempted".into());
        let mode = if status == "completed" { "review" } else { mode };
        values.insert("cmi.core.lesson_mode".into(), mode.into());
        values.insert("cmi.core.student_id".into(), "s1041".into());
        self.sent.replace(values.clone());
        self.player.replace(values);
    }

    /// The status and the score in the gradebook.
    pub fn grade(&self) -> [String; 2] {
        [STATUS, "cmi.core.score.raw"].map(|element| self.stored(element))
    }

    pub fn stored(&self, element: &str) -> String {
        self.server.borrow().get(element).cloned().unwrap_or_default()
    }

    /// Sends what changed, and counts it as sent whatever becomes of the request.
    fn commit(&self) -> bool {
        let before = self.sent.replace(self.player.borrow().clone());
        let mut changes = self.player.borrow().clone();
        changes.retain(|element, value| before.get(element) != Some(value));
        if self.network.get() == Network::Up {
            self.server.borrow_mut().extend(changes);
        }
        self.network.get() != Network::Refusing
    }

    fn set(&self, element: &str, value: &str) {
        self.player.borrow_mut().insert(element.into(), value.into());
    }
}

impl Runtime for Moodle {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let names = |name: &str| !name.is_empty() && name == self.refuses;
        let is_refused = names(method) || arguments.first().is_some_and(|it| names(it));
        let had_failed = self.has_failed.replace(is_refused);
        let get = |element: &str| self.player.borrow().get(element).cloned().unwrap_or_default();
        let is_done = match (method, arguments) {
            ("LMSGetLastError", _) => return Some(if had_failed { "101" } else { "0" }.into()),
            ("LMSGetValue", [element]) => return Some(get(element)),
            _ if is_refused => false,
            ("LMSSetValue", [_, value]) if value.len() > MAX_VALUE => false,
            ("LMSSetValue", [element, value]) => {
                self.set(element, value);
                true
            }
            ("LMSCommit", _) => self.commit(),
            ("LMSFinish", _) => {
                if get(STATUS) == "not attempted" {
                    self.set(STATUS, "completed");
                }
                self.commit()
            }
            _ => true,
        };
        Some(is_done.to_string())
    }
}
