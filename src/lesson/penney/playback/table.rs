//! What is played, and how far it has come.

use suckerbet::math::penney::{Position, Race, Session};
use suckerbet::math::{Fraction, fraction};

use crate::text::messages::penney::tape as msg;
use crate::text::{Text, decimal, t};

/// A session may be this many times as long as the longest game.
const LONGEST_GAMES: u64 = 100;

/// The point at which so many games have ended.
pub fn after(games: u64) -> Position {
    Position { games, tosses: 0 }
}

/// How many games of this mean length can be played in some seconds: 0 if one is too long.
pub fn most_games(mean_length: &Fraction) -> u64 {
    match Session::playable_games(mean_length) {
        0 => 0,
        _ => Session::playable_games(&(mean_length / fraction(LONGEST_GAMES, 1))),
    }
}

/// The same one always gives the same tosses.
#[derive(Clone, PartialEq)]
pub struct SeededRace {
    pub race: Race,
    /// The expected tosses of a game, which limit how many games are played.
    pub mean_length: Fraction,
    pub seed: u64,
}

/// The score on the way to a goal. A card is told from this, so it keeps pace with the figure.
#[derive(Clone, Default, PartialEq)]
pub struct Standing {
    /// Each word's wins, leaving out a game whose last coin is in the air.
    pub wins: Vec<u64>,
    pub position: Position,
    pub goal: Position,
    pub is_running: bool,
}

impl Standing {
    /// The wins of two words.
    pub fn pair(&self) -> [u64; 2] {
        self.wins[..].try_into().unwrap_or_default()
    }
}

impl SeededRace {
    /// 0 if even one game is too long to finish. Single tosses can still be made.
    pub fn most_games(&self) -> u64 {
        most_games(&self.mean_length)
    }

    /// What is `wanted`, less the games that would take too long.
    pub fn goal(&self, wanted: Position) -> Position {
        Position { games: wanted.games.min(self.most_games()), ..wanted }
    }

    /// Why `wanted` will not be reached, if so.
    pub fn refusal(&self, wanted: Position) -> Option<Text> {
        let (limit, length) = (self.most_games(), decimal(&self.mean_length, 3));
        (wanted.games > limit).then(|| match limit {
            0 => t!(msg::too_long, length),
            _ => t!(msg::too_many, length, limit),
        })
    }

    /// Plays all the way at once, which may take a second. The page plays by frames instead.
    pub fn played_to(&self, wanted: Position) -> Session {
        let mut session = Session::new(&self.race, self.seed);
        session.advance(self.goal(wanted), u64::MAX);
        session
    }

    /// The standing once the figure is at rest.
    pub fn standing_at(&self, wanted: Position) -> Standing {
        let session = self.played_to(wanted);
        let (wins, position) = (session.wins().to_vec(), session.position());
        Standing { wins, position, goal: self.goal(wanted), is_running: false }
    }
}
