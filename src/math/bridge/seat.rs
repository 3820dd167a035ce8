use serde::{Deserialize, Serialize};

/// A place at the table. Declarer plays North's and South's cards; West and East defend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    /// The dummy, whose cards lie face up.
    North,
    /// The defender who plays after North.
    East,
    /// Declarer.
    South,
    /// The defender who plays after South.
    West,
}

impl Seat {
    /// The seats, clockwise.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Who plays next, clockwise.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Whether this is West or East.
    pub fn defends(self) -> bool {
        matches!(self, Self::West | Self::East)
    }
}
