use std::str::FromStr;

use super::AssignmentError;
use super::topics::read_named;
use crate::input::is_space;

/// A kind of exercise in the first edition. The list is closed: it is what `all` and the chapters
/// stand for in a link with no edition, and the number of a kind seeds its exercises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Write the correlation of two words.
    Correlation,
    /// Find the odds of one word against another.
    Odds,
    /// Find a word that beats a given one.
    Beat,
    /// Solve the state equations of a race.
    States,
    /// Check that HT cannot be beaten, as Pevzner asks his reader to.
    Unbeatable,
    /// Fill in Pevzner's table of all two-letter races.
    Table,
    /// Update on what a known host did.
    Host,
    /// Update on the host and the car together.
    Unknown,
    /// Weigh a split of the missing cards.
    Split,
    /// Weigh a finesse under restricted choice.
    Choice,
}

impl Kind {
    /// Every kind, in the order in which a set presents them.
    pub const ALL: [Self; 10] = [
        Self::Correlation,
        Self::Odds,
        Self::Beat,
        Self::States,
        Self::Unbeatable,
        Self::Table,
        Self::Host,
        Self::Unknown,
        Self::Split,
        Self::Choice,
    ];

    /// The name as a link writes it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Correlation => "correlation",
            Self::Odds => "odds",
            Self::Beat => "beat",
            Self::States => "states",
            Self::Unbeatable => "unbeatable",
            Self::Table => "table",
            Self::Host => "host",
            Self::Unknown => "unknown",
            Self::Split => "split",
            Self::Choice => "choice",
        }
    }

    /// The chapter that teaches it, as a link writes it.
    pub fn chapter(self) -> &'static str {
        match self {
            Self::Host | Self::Unknown => "monty",
            Self::Split | Self::Choice => "bridge",
            _ => "penney",
        }
    }

    /// Reads kinds joined by commas. A chapter's name stands for its kinds, and `all` for all.
    pub fn read_list(text: &str) -> Result<Vec<Self>, AssignmentError> {
        read_named(text, &Self::ALL, |kind| [kind.as_str(), kind.chapter()])
    }
}

/// How hard the exercises are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Short words, a fair coin, the plainest hosts, two missing cards.
    Easy,
    /// Longer words, a biased host, three missing cards.
    Medium,
    /// A biased coin, an uneven prior, three possible hosts, five missing cards.
    Hard,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name as a link writes it.
    pub fn as_str(self) -> &'static str {
        self.pick(["easy", "medium", "hard"])
    }

    /// This level's one of three things, listed from the easiest.
    pub(super) fn pick<T: Copy>(self, by_level: [T; 3]) -> T {
        by_level[self as usize]
    }
}

impl FromStr for Level {
    type Err = AssignmentError;

    fn from_str(text: &str) -> Result<Self, AssignmentError> {
        let text = text.trim_matches(is_space);
        let level = Self::ALL.into_iter().find(|level| level.as_str().eq_ignore_ascii_case(text));
        level.ok_or(AssignmentError::UnknownLevel)
    }
}
