//! What counts as an answer. Nothing that a phone sends gets further than [`Ballot::read`].

use serde::{Deserialize, Serialize};
use suckerbet::input::{read_count, read_number};
use suckerbet::math::to_float;

use super::games::GAMES;
use crate::lesson::ask::{Ask, Estimate, Form};
use crate::text::Text;

/// The reading of every number that is too long, or too rare, to be shown.
pub const OTHER: &str = "other";
const MAX_TYPED: usize = 40;
const MAX_READING: usize = 16;
const RANGES: u64 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ballot {
    /// The choices' values. An answer reads as its choice's place.
    Choices(Vec<String>),
    /// A guess reads as its range's place.
    Ranges(Ranges),
    /// An answer reads as a fraction in lowest terms.
    Number,
    /// Two counts of wins, as `3:7`.
    Games,
}

impl Ballot {
    /// `None` for a move in a game, which is not for a class to vote on.
    pub fn of(ask: &Ask) -> Option<Self> {
        match &ask.form {
            Form::Number { .. } => Some(Self::Number),
            Form::Estimate(estimate) => Some(Self::Ranges(Ranges::of(estimate))),
            Form::Choices(_) | Form::OnFigure(_) => {
                let values = Vec::from_iter(ask.ballot().into_iter().map(|answer| answer.value));
                (!values.is_empty()).then_some(Self::Choices(values))
            }
        }
    }

    pub fn read(&self, given: &str) -> Option<String> {
        match self {
            Self::Choices(values) => Some(values.iter().position(|it| it == given)?.to_string()),
            _ if given.chars().count() > MAX_TYPED => None,
            Self::Ranges(ranges) => {
                Some(ranges.place_of(read_count(given, ranges.min..=ranges.max).ok()?).to_string())
            }
            Self::Number => {
                let number = read_number(given).ok()?.to_string();
                Some(if number.len() > MAX_READING { OTHER.into() } else { number })
            }
            Self::Games => {
                let (first, second) = given.split_once(':')?;
                let first = read_count(first, 0..=GAMES).ok()?;
                let second = read_count(second, 0..=GAMES - first).ok()?;
                (first + second > 0).then(|| format!("{first}:{second}"))
            }
        }
    }

    /// An answer that reads so. For a range, it is the middle.
    pub fn typical(&self, reading: &str) -> Option<String> {
        match self {
            Self::Choices(values) => values.get(reading.parse::<usize>().ok()?).cloned(),
            Self::Ranges(ranges) => Some(ranges.middle(reading.parse().ok()?).to_string()),
            Self::Number => (reading != OTHER).then(|| reading.into()),
            Self::Games => None,
        }
    }
}

/// A slider's whole numbers, cut into about ten equal ranges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranges {
    min: u64,
    max: u64,
}

impl Ranges {
    fn of(estimate: &Estimate) -> Self {
        Self { min: estimate.min, max: estimate.max }
    }

    fn width(self) -> u64 {
        (self.max - self.min).div_ceil(RANGES).max(1)
    }

    /// The top of the slider joins the range below it: 90–100, and not 100 alone.
    fn place_of(self, guess: u64) -> u64 {
        let top = if self.width() > 1 { self.max - 1 } else { self.max };
        (guess.clamp(self.min, top) - self.min) / self.width()
    }

    fn middle(self, place: u64) -> u64 {
        (self.min + place.min(RANGES) * self.width() + self.width() / 2).min(self.max)
    }

    fn label(self, place: u64) -> Text {
        let low = self.min + place * self.width();
        let high = if place == self.place_of(self.max) { self.max } else { low + self.width() - 1 };
        if low == high { low.into() } else { Text::join([low.into(), high.into()], "–") }
    }
}

/// Each choice or range, and whether it holds the truth. A typed number has none.
pub fn options(ask: &Ask) -> Vec<(Text, bool)> {
    let Form::Estimate(estimate) = &ask.form else {
        let choices = ask.ballot().into_iter();
        return choices.map(|answer| (answer.label, answer.is_right == Some(true))).collect();
    };
    let ranges = Ranges::of(estimate);
    let right = ranges.place_of(to_float(&estimate.truth).round() as u64);
    (0..=ranges.place_of(ranges.max)).map(|place| (ranges.label(place), place == right)).collect()
}
