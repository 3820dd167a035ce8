//! Honest games: one to watch, and then many.

use num_traits::One;
use suckerbet::math::penney::{Finish, Split};

use super::{Names, chances, msg};
use crate::lesson::prelude::*;

/// Which game of the seed is watched.
pub const PLAYED: Key = Key::progress("played", "0");

const MAX_PLAYED: u64 = 100_000;

/// What a step plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Nothing,
    One,
    Many(u64),
}

/// One game, played out.
#[derive(Clone, Copy, PartialEq)]
pub struct Round {
    /// Its tosses or cards.
    pub beats: u64,
    pub finish: Finish,
}

/// The game that is watched.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Played {
    pub seed: u64,
    pub index: u64,
}

impl Played {
    pub fn read(link: &Reader) -> Self {
        Self { seed: link.seed(), index: link.tally(PLAYED, MAX_PLAYED) }
    }

    /// The step with one game: `opening`, and who has won once it is over.
    pub fn tell(self, opening: Text, finish: Option<Finish>, names: &Names) -> StepCard {
        let outcome = match finish {
            Some(Finish::Win(player)) => t!(msg::this_one_won, word = &names[player]),
            Some(_) => t!(msg::this_one_tied),
            None => Text::default(),
        };
        let another = Act::new().set(PLAYED, (self.index + 1) % MAX_PLAYED);
        say(Text::join([opening, outcome], " ")).aside(t!(msg::another), another)
    }
}

pub fn tell_many(games: u64, split: &Split) -> StepCard {
    let is_certain = chances(split).into_iter().any(One::is_one);
    let words = if is_certain { t!(msg::many_alike, games) } else { t!(msg::many, games) };
    say(words).onward(t!(msg::work_it_out))
}
