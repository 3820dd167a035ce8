//! The key `story`, and each story's own keys.

use suckerbet::math::Probability;
use suckerbet::math::monty::{Heard, OwnStory, Story, StoryError};

use super::msg;
use crate::lesson::prelude::*;
use crate::text::messages::monty::problems;

pub const STORY: Key = Key::subject("story", "prisoners");
pub const BIAS: Key = Key::input("q", "1/2");
pub const HEARD: Key = Key::subject("heard", "asked");
pub const RATE: Key = Key::input("rate", "1/100");
pub const HIT: Key = Key::input("hit", "9/10");
pub const ALARM: Key = Key::input("alarm", "1/10");
pub const PRIOR: Key = Key::subject("prior", "1/2,3/10,1/5");
pub const GIVEN: Key = Key::subject("given", "1/5,1/2,9/10");
pub const NAMES: Key = Key::input("names", "");

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Prisoners,
    Children,
    Boxes,
    Test,
    Own,
}

pub const KINDS: [(&str, Kind); 5] = [
    ("prisoners", Kind::Prisoners),
    ("children", Kind::Children),
    ("boxes", Kind::Boxes),
    ("test", Kind::Test),
    ("own", Kind::Own),
];

impl Kind {
    pub fn name(self) -> Text {
        match self {
            Self::Prisoners => t!(msg::prisoners),
            Self::Children => t!(msg::children),
            Self::Boxes => t!(msg::boxes),
            Self::Test => t!(msg::test),
            Self::Own => t!(msg::own),
        }
    }
}

impl From<StoryError> for Text {
    fn from(error: StoryError) -> Self {
        match error {
            StoryError::Chance(error) => chance_problem(error),
            StoryError::HypothesisCount => {
                let (least, most) = OwnStory::HYPOTHESES.into_inner();
                t!(msg::hypothesis_count, least, most)
            }
            StoryError::WrongTotal(total) => t!(problems::wrong_total, total = &total),
            StoryError::GivenLength { given, hypotheses } => {
                t!(msg::given_length, given, hypotheses)
            }
            StoryError::UnknownHeard => t!(msg::unknown_heard),
            _ => t!(msg::impossible),
        }
    }
}

pub fn read_kind(link: &Reader) -> Result<Kind, Text> {
    link.one_of(STORY, &KINDS)
}

/// Another puzzle is met from its beginning, so that its question can still be guessed.
pub fn begin(kind: &str) -> Act {
    Act::new().start_again().set(STORY, kind)
}

/// The name of a field that holds one chance or a list of them.
pub fn label(key: Key) -> Text {
    match key {
        BIAS => t!(msg::q),
        RATE => t!(msg::rate),
        HIT => t!(msg::hit),
        ALARM => t!(msg::alarm),
        PRIOR => t!(msg::prior_field),
        _ => t!(msg::given_field),
    }
}

/// Semicolons part the items where there are any, which leaves the comma for decimals.
pub fn split_list(text: &str) -> Vec<&str> {
    text.split_terminator(if text.contains(';') { ';' } else { ',' }).collect()
}

pub fn read_story(link: &Reader) -> Result<Story, Text> {
    let in_field = |key, problem: Text| t!(msg::in_field, field = label(key), problem);
    let chance = |key| link.chance(key).map_err(|problem| in_field(key, problem));
    let chances = |key| {
        let read = |item: &str| {
            item.parse::<Probability>()
                .map_err(|_| in_field(key, t!(msg::bad_item, item = item.trim())))
        };
        split_list(link.text(key).trim()).into_iter().map(read).collect::<Result<Vec<_>, Text>>()
    };
    Ok(match read_kind(link)? {
        Kind::Prisoners => Story::Prisoners(chance(BIAS)?),
        Kind::Children => Story::Children(link.text(HEARD).parse::<Heard>()?),
        Kind::Boxes => Story::Boxes,
        Kind::Test => Story::Test { rate: chance(RATE)?, hit: chance(HIT)?, alarm: chance(ALARM)? },
        Kind::Own => {
            Story::Own(OwnStory::new(chances(PRIOR)?, chances(GIVEN)?).map_err(|error| {
                in_field(
                    if matches!(error, StoryError::GivenLength { .. }) { GIVEN } else { PRIOR },
                    error.into(),
                )
            })?)
        }
    })
}
