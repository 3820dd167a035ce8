//! A key of a scene's link: its name, its default, and what clears it.

use suckerbet::input::Link;

/// The step on screen.
pub const STEP: Key = Key::view("step", "");
/// The reader's answer at each step.
pub const SAID: Key = Key::progress("said", "");
/// A class's count for each choice at each step.
pub const HANDS: Key = Key::progress("hands", "");
/// `off` keeps those counts back until the answer.
pub const SHOW_HANDS: Key = Key::view("show-hands", "on");
/// What a live class's phones answered at each step, round by round.
pub const VOTES: Key = Key::progress("votes", "");
/// The part of a pool's games that a live class's phones played.
pub const PHONES: Key = Key::progress("phones", "");
/// For each answer that the inputs have moved on from, the stamp of the question as it was asked.
pub const ASKED: Key = Key::progress("asked", "");
/// A scene that lists this key is given a seed when its link has none.
pub const SEED: Key = Key::input("seed", "");

/// What a key holds, which decides when it is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Subject,
    Input,
    View,
    Progress,
    Evidence,
    PerStep,
    Work,
}

/// One key, or one item of a key that holds a list. It keeps text, good or bad, so that a field
/// and a link go through the same reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub name: &'static str,
    pub default: &'static str,
    pub role: Role,
    item: Option<usize>,
}

impl Key {
    const fn new(name: &'static str, default: &'static str, role: Role) -> Self {
        Self { name, default, role, item: None }
    }

    /// What the scene is about: its words, cards or host. A change starts the scene afresh, with
    /// an Undo. At the last step the reader stays, and sees the new result at once.
    pub const fn subject(name: &'static str, default: &'static str) -> Self {
        Self::new(name, default, Role::Subject)
    }

    /// An input that changes the results and clears nothing, as a slider does.
    pub const fn input(name: &'static str, default: &'static str) -> Self {
        Self::new(name, default, Role::Input)
    }

    /// How things are shown. No answer depends on it.
    pub const fn view(name: &'static str, default: &'static str) -> Self {
        Self::new(name, default, Role::View)
    }

    /// What has been played or entered. A fresh start clears it, and stepping never does.
    pub const fn progress(name: &'static str, default: &'static str) -> Self {
        Self::new(name, default, Role::Progress)
    }

    /// What happened outside the app, such as a real coin's tosses. A fresh start empties it, but a
    /// link shared from the start keeps it. Being empty differs from being absent.
    pub const fn evidence(name: &'static str) -> Self {
        Self::new(name, "-", Role::Evidence)
    }

    /// What was picked or opened within one step. Any other step clears it.
    pub const fn per_step(name: &'static str, default: &'static str) -> Self {
        Self::new(name, default, Role::PerStep)
    }

    /// Homework. Nothing clears it, though a link shared from the start leaves it out.
    pub const fn work(name: &'static str, default: &'static str) -> Self {
        Self::new(name, default, Role::Work)
    }

    /// The same key, for a step that itself asks for a new subject: setting it clears nothing.
    pub const fn within_step(self) -> Self {
        Self { role: Role::Input, ..self }
    }

    /// One item of the list that this key holds; empty if the list is shorter.
    pub const fn item(self, index: usize) -> Self {
        Self { item: Some(index), ..self }
    }

    pub const fn whole(self) -> Self {
        Self { item: None, ..self }
    }

    pub fn text(self, link: &Link) -> &str {
        self.text_in(link.get(self.name))
    }

    /// The text, given what the link holds.
    pub fn text_in(self, held: Option<&str>) -> &str {
        let whole = held.unwrap_or(self.default);
        self.item.map_or(whole, |index| whole.split(',').nth(index).unwrap_or_default())
    }

    /// The whole key, split at its commas.
    pub fn items(self, link: &Link) -> Vec<String> {
        self.whole().text(link).split(',').map(str::to_owned).collect()
    }

    /// What the link must hold for this key to read as `text`. `None` is the default.
    pub(super) fn holding(self, link: &Link, text: &str) -> Option<String> {
        let whole = match self.item {
            None => text.to_owned(),
            Some(index) => {
                let mut items = self.items(link);
                items.resize(items.len().max(index + 1), String::new());
                // A comma would split the item in two. Its wide twin still reads as a decimal comma.
                items[index] = text.replace(',', "，");
                items.join(",")
            }
        };
        match whole == self.whole().text(link) {
            true => link.get(self.name).map(str::to_owned),
            false => Some(whole).filter(|whole| whole != self.default),
        }
    }
}
