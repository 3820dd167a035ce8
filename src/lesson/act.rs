//! What a button does, as data: edits of the link, in order.

use super::key::Key;
use super::story::Step;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Act {
    pub(super) edits: Vec<Edit>,
    pub(super) is_undoable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    /// `None` is the key's default.
    Set(Key, Option<String>),
    Answer(String),
    ForgetAnswer(String),
    GoTo(String),
    Forward,
    Back,
    ShowEnd,
    StartAgain,
    NewSeed,
    Ask(Errand),
}

/// What no edit of the link can do, and so is left to the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Print,
    /// Ends the figure's animation.
    Hurry,
    /// Something that the scene's own view listens for under this name.
    Named(&'static str),
}

impl Act {
    /// Does nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    fn and(mut self, edit: Edit) -> Self {
        self.edits.push(edit);
        self
    }

    pub fn set(self, key: Key, value: impl ToString) -> Self {
        self.and(Edit::Set(key, Some(value.to_string())))
    }

    pub fn set_items(self, key: Key, items: impl IntoIterator<Item = impl ToString>) -> Self {
        let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
        self.set(key.whole(), items.join(","))
    }

    pub fn switch(self, key: Key, on: bool) -> Self {
        self.set(key, if on { "on" } else { "off" })
    }

    /// Back to the key's default.
    pub fn clear(self, key: Key) -> Self {
        self.and(Edit::Set(key, None))
    }

    /// Answers the present step, and moves on.
    pub fn answer(self, value: impl ToString) -> Self {
        self.and(Edit::Answer(value.to_string())).forward()
    }

    /// Opens a step's question again, as for a new case.
    pub fn forget_answer(self, step: impl Step) -> Self {
        self.and(Edit::ForgetAnswer(step.name()))
    }

    /// The step need not be in the list until the other edits are made.
    pub fn go_to(self, step: impl Step) -> Self {
        self.and(Edit::GoTo(step.name()))
    }

    pub fn forward(self) -> Self {
        self.and(Edit::Forward)
    }

    pub fn back(self) -> Self {
        self.and(Edit::Back)
    }

    /// "Just show me": the last step, here and in the scenes that follow.
    pub fn show_end(self) -> Self {
        self.and(Edit::ShowEnd)
    }

    /// The first step, with the same inputs and every question open again.
    pub fn start_again(self) -> Self {
        self.and(Edit::StartAgain).undoable()
    }

    /// New tosses, unless somebody chose the seed.
    pub fn new_seed(self) -> Self {
        self.and(Edit::NewSeed)
    }

    pub fn errand(self, errand: Errand) -> Self {
        self.and(Edit::Ask(errand))
    }

    /// This act, and after it another.
    pub fn then(mut self, next: Self) -> Self {
        self.edits.extend(next.edits);
        Self { is_undoable: self.is_undoable || next.is_undoable, ..self }
    }

    /// The page offers to take it back.
    pub fn undoable(self) -> Self {
        Self { is_undoable: true, ..self }
    }
}
