//! The key `view`, which picks the figure of a scene's last step. No other step heeds it.

use crate::lesson::prelude::*;

pub const VIEW: Key = Key::view("view", "");
/// Set when the reader picks the view, so that a fresh start opens the story and not its answers.
/// Like homework, it outlasts that start, and a link shared from the start leaves it out.
pub const PICKED: Key = Key::work("picked", "off");

#[derive(Clone, Copy, PartialEq)]
pub struct Tabs<V: 'static> {
    /// The first is the default.
    names: &'static [(&'static str, V)],
    pub chosen: V,
    /// Whether the view came with the link. It then comes before the story too.
    pub has_preview: bool,
}

impl<V: Copy + PartialEq> Tabs<V> {
    pub fn read(link: &Reader, names: &'static [(&'static str, V)]) -> Self {
        let named =
            if link.text(VIEW).is_empty() { Ok(names[0].1) } else { link.one_of(VIEW, names) };
        let has_preview = link.is_set(VIEW) && !link.switch(PICKED);
        Self { names, chosen: link.or_else(VIEW, named, names[0].1), has_preview }
    }

    pub fn place(self) -> Option<usize> {
        self.names.iter().position(|&(_, view)| view == self.chosen)
    }

    /// Shows the view at this place among the names.
    pub fn choose(self, place: usize) -> Act {
        let show = Act::new().set(VIEW, self.names[place].0);
        match (self.has_preview, place) {
            (true, _) => show,
            (false, 0) => Act::new().clear(VIEW).clear(PICKED),
            (false, _) => show.switch(PICKED, true),
        }
    }
}
