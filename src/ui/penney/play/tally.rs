use suckerbet::math::penney::Race;

use super::msg;
use crate::ui::prelude::*;

/// How the score grew: the two players' wins after each game, or each batch of games.
#[derive(Clone, Default, PartialEq)]
pub struct Tally(Vec<[u64; 2]>);

impl Tally {
    /// Adds up batches, each holding the wins of both players.
    pub fn of(batches: impl Iterator<Item = [u64; 2]>) -> Self {
        let add = |total: &mut [u64; 2], batch: [u64; 2]| {
            *total = [total[0] + batch[0], total[1] + batch[1]];
            Some(*total)
        };
        Self(batches.filter(|batch| *batch != [0, 0]).scan([0, 0], add).collect())
    }

    /// The batch that is one game.
    pub fn win_for(player: usize) -> [u64; 2] {
        [0, 1].map(|other| u64::from(other == player))
    }

    pub fn wins(&self) -> [u64; 2] {
        self.0.last().copied().unwrap_or_default()
    }

    pub fn games(&self) -> u64 {
        self.wins().iter().sum()
    }

    pub fn score(&self) -> Text {
        Text::join(
            [0, 1].map(|player| Text::from(self.wins()[player]).toned(Tone::Player(player))),
            "\u{202f}:\u{202f}",
        )
    }

    /// A player's share of the wins against the number of games, thinned to what a chart can show.
    pub fn shares(&self, player: usize) -> Vec<(f64, f64)> {
        let stride = self.0.len().div_ceil(400).max(1);
        let point = |wins: &[u64; 2]| {
            ((wins[0] + wins[1]) as f64, wins[player] as f64 / (wins[0] + wins[1]) as f64)
        };
        self.0.iter().rev().step_by(stride).rev().map(point).collect()
    }

    pub fn table(&self, race: &Race) -> Option<Table> {
        let mut columns = vec![t!(msg::games)];
        columns.extend(race.words().iter().map(|word| t!(msg::wins_of, word)));
        let row =
            |&[first, second]: &[u64; 2]| [first + second, first, second].map(Cell::Count).into();
        (!self.0.is_empty()).then(|| Table { columns, rows: self.0.iter().map(row).collect() })
    }
}
