//! The steps, and which picture each one shows.

use crate::lesson::penney::chain::Figure;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Guess,
    Play,
    Many,
    States,
    /// The equation of this state.
    Write(usize),
    System,
    Solve(usize),
    Mean,
    Misses,
    Half,
    Spread,
    Invent,
    Caught,
    Five,
    Likely,
    Own,
}

impl Step {
    pub fn picture(self) -> Picture {
        match self {
            Self::Guess => Picture::Words,
            Self::Play | Self::Many => Picture::Trials,
            Self::States | Self::Write(_) | Self::System | Self::Solve(_) | Self::Mean => {
                Picture::Working
            }
            Self::Misses => Picture::Misses,
            Self::Half | Self::Spread => Picture::Spread,
            Self::Invent | Self::Caught => Picture::Invented,
            Self::Five | Self::Likely => Picture::Hundred,
            Self::Own => Picture::Results,
        }
    }

    pub fn is_about_streaks(self) -> bool {
        matches!(self.picture(), Picture::Invented | Picture::Hundred)
    }

    /// How far the working has come, at a step that shows it.
    pub fn figure(self) -> Option<Figure> {
        match self {
            Self::States => Some(Figure::Ends),
            Self::Write(state) => Some(Figure::Writing(state)),
            Self::System => Some(Figure::Written),
            Self::Solve(index) => Some(Figure::Rewriting(index)),
            Self::Mean => Some(Figure::Solved),
            _ => None,
        }
    }
}

/// The steps that share one picture, which stays in place while they last.
#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Words,
    Trials,
    Working,
    Misses,
    Spread,
    Invented,
    Hundred,
    Results,
}
