//! The hustler of the first two scenes, and the neutral voice that stands in for him.

use crate::text::messages::penney::bout as msg;
use crate::ui::prelude::*;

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
            Self::Winking => include_str!("art/fox.svg"),
            Self::Sly => include_str!("art/fox-sly.svg"),
            Self::Startled => include_str!("art/fox-startled.svg"),
        }
    }
}

/// Who tells the story, and what the players are called.
#[derive(Clone, Copy)]
pub struct Voice {
    address: Address,
    two_people: Memo<bool>,
}

impl Voice {
    /// `words` is the key: with a second word in it, two people are playing.
    pub fn new(words: Param) -> Self {
        let two_people = Memo::new(move |_| words.items().len() > 1);
        Self { address: Address::of_page(), two_people }
    }

    pub fn are_two_people(self) -> bool {
        self.two_people.get()
    }

    fn has_room_for_fox(self) -> bool {
        !self.are_two_people() && self.address.mode() != Mode::Embed
    }

    pub fn has_fox(self) -> bool {
        self.has_room_for_fox() && self.address.setting("fox").as_deref() != Some("off")
    }

    pub fn is_presenting(self) -> bool {
        self.address.mode() == Mode::Present
    }

    pub fn name(self, player: usize) -> Text {
        match player {
            _ if self.are_two_people() => t!(msg::player, number = player + 1),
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

#[component]
pub fn FoxToggle(voice: Voice) -> impl IntoView {
    let set = move |on: bool| voice.address.set("fox", (!on).then(|| "off".into()));
    view! {
        <Show when=move || voice.has_room_for_fox()>
            <Toggle label=t!(msg::with_fox) on=move || voice.has_fox() set />
        </Show>
    }
}
