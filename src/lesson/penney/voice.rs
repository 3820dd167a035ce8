//! The hustler of the first two scenes, and the neutral voice that stands in for him.

use crate::lesson::prelude::*;
use crate::text::messages::penney::bout as msg;

/// It belongs to the whole app, and so follows the reader.
pub const FOX: Key = Key::view("fox", "on");

pub const CHALLENGE: Key = Key::view("challenge", "off");

/// Which end of a friend's dare the reader is at.
#[derive(Clone, Copy, PartialEq)]
pub enum Dare {
    Received,
    /// They sent it, and the score has come back.
    Answered,
}

#[derive(Clone, Copy)]
pub enum Mood {
    Winking,
    Sly,
    Startled,
}

impl Mood {
    /// As SVG.
    pub fn face(self) -> &'static str {
        match self {
            Self::Winking => include_str!("../../ui/penney/art/fox.svg"),
            Self::Sly => include_str!("../../ui/penney/art/fox-sly.svg"),
            Self::Startled => include_str!("../../ui/penney/art/fox-startled.svg"),
        }
    }
}

/// Who tells the story, and what the players are called.
#[derive(Clone, Copy, PartialEq)]
pub struct Voice {
    mode: Mode,
    are_two_people: bool,
    is_fox_off: bool,
    pub dare: Option<Dare>,
}

impl Voice {
    /// `words` is the key: with a second word in it, two people are playing.
    pub fn read(link: &Reader, words: Key) -> Self {
        let dares = [("off", None), ("on", Some(Dare::Received)), ("back", Some(Dare::Answered))];
        let dare = link.or_else(CHALLENGE, link.one_of(CHALLENGE, &dares), None);
        Self { are_two_people: link.items(words).len() > 1, dare, ..Self::alone(link) }
    }

    /// For a scene in which nobody plays against the reader.
    pub fn alone(link: &Reader) -> Self {
        let is_fox_off = link.text(FOX).eq_ignore_ascii_case("off");
        Self { mode: link.mode(), are_two_people: false, is_fox_off, dare: None }
    }

    pub fn are_two_people(self) -> bool {
        self.are_two_people
    }

    pub fn has_room_for_fox(self) -> bool {
        !self.are_two_people() && self.mode != Mode::Embed
    }

    pub fn has_fox(self) -> bool {
        self.has_room_for_fox() && !self.is_fox_off
    }

    pub fn is_presenting(self) -> bool {
        self.mode == Mode::Present
    }

    pub fn name(self, player: usize) -> Text {
        match player {
            _ if self.are_two_people() => t!(msg::player, number = player + 1),
            0 if self.dare == Some(Dare::Answered) => t!(msg::friend),
            1 if self.dare == Some(Dare::Answered) => t!(msg::you),
            1 if self.dare == Some(Dare::Received) => t!(msg::friend),
            0 if self.is_presenting() => t!(msg::class),
            0 => t!(msg::you),
            _ if self.has_fox() => t!(msg::fox),
            _ => t!(msg::computer),
        }
    }

    /// The fox's `line`, or else the `plain` one.
    pub fn say(self, mood: Mood, line: Text, plain: Text) -> StepCard {
        if self.has_fox() { say(line).spoken_by(mood.face()) } else { say(plain) }
    }

    /// A line that suits either voice.
    pub fn state(self, mood: Mood, line: Text) -> StepCard {
        self.say(mood, line.clone(), line)
    }
}
