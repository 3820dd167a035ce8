//! Results by a show of hands: how many pairs won 0, 1, 2, … of the same number of games.

use suckerbet::input::read_count;
use suckerbet::math::pooled::Pool;

use super::{MAX_PAIRS, add_pairs, count_or_none, msg};
use crate::text::{Text, t};

/// A field for each count of wins must fit beside the figure.
const MAX_GAMES: u64 = 20;

#[derive(Clone, PartialEq)]
pub struct Tally {
    /// Whose wins are called out. The rest of a pair's games go to the other side.
    pub side: usize,
    pub games: String,
    /// For each count of wins, how many pairs had it. All as typed.
    pub pairs: [String; MAX_GAMES as usize + 1],
}

impl Default for Tally {
    fn default() -> Self {
        Self { side: 0, games: "10".into(), pairs: Default::default() }
    }
}

impl Tally {
    pub fn games(&self) -> Result<u64, Text> {
        read_count(&self.games, 1..=MAX_GAMES).map_err(|_| t!(msg::tally_limit, limit = MAX_GAMES))
    }

    pub fn pool(&self) -> Result<Pool, Text> {
        let games = self.games()?;
        let mut pool = Pool::default();
        for (wins, typed) in (0..=games).zip(&self.pairs) {
            let pairs = count_or_none(typed, MAX_PAIRS)
                .map_err(|problem| t!(msg::tally_problem, wins, problem))?;
            add_pairs(&mut pool, [wins, games - wins], pairs)?;
        }
        match self.side {
            _ if pool.results().is_empty() => Err(t!(msg::tally_empty)),
            0 => Ok(pool),
            _ => Ok(pool.swapped()),
        }
    }
}
