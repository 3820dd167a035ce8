use std::fmt;
use std::str::FromStr;

use super::{Door, MontyError};

/// One thing that a player does in a [`Session`](super::Session).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Chooses a door: as the answer to an offer if there is one, or else as a new round's pick.
    Choose(Door),
    /// Has this many rounds played at once, each with door 1 as the pick.
    Bulk(u64),
    /// Has the doors closed again after a round.
    Clear,
}

/// All that a player has done. With a seed it restores the doors and the score.
///
/// It reads and prints as a list: a door's number, `x` and a count, or `new`.
///
/// ```
/// use suckerbet::math::monty::{Move, Moves};
///
/// let moves: Moves = "1,2,new".parse()?;
/// assert_eq!(moves.then(Move::Bulk(1000))?.to_string(), "1,2,x1000");
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub(super) Vec<Move>);

impl Moves {
    /// The most moves in a record, which keeps it within a link.
    pub const MAX_MOVES: usize = 600;

    /// The most rounds played in bulk, which keeps a replay quick.
    pub const MAX_BULK_GAMES: u64 = 100_000;

    /// The record with one more move.
    pub fn then(mut self, next: Move) -> Result<Self, MontyError> {
        // Closed doors matter only until the next move.
        self.0.pop_if(|last| *last == Move::Clear);
        self.0.push(next);
        let in_bulk = self.0.iter().fold(0, |total: u64, step| match step {
            Move::Bulk(games) => total.saturating_add(*games),
            _ => total,
        });
        if self.0.len() > Self::MAX_MOVES || in_bulk > Self::MAX_BULK_GAMES {
            return Err(MontyError::TooManyMoves);
        }
        Ok(self)
    }

    /// The moves, in order.
    pub fn as_slice(&self) -> &[Move] {
        &self.0
    }
}

impl FromStr for Moves {
    type Err = MontyError;

    fn from_str(text: &str) -> Result<Self, MontyError> {
        text.split(',').filter(|item| !item.is_empty()).try_fold(Self::default(), |moves, item| {
            let next = match item.strip_prefix('x') {
                Some(games) => games.parse().ok().map(Move::Bulk),
                None if item == "new" => Some(Move::Clear),
                None => item.parse().ok().and_then(Door::new).map(Move::Choose),
            };
            moves.then(next.ok_or(MontyError::UnreadableMoves)?)
        })
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items = self.0.iter().map(|step| match step {
            Move::Choose(door) => door.to_string(),
            Move::Bulk(games) => format!("x{games}"),
            Move::Clear => "new".to_owned(),
        });
        f.write_str(&items.collect::<Vec<_>>().join(","))
    }
}
