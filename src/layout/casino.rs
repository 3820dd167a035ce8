//! How many gamblers stand in a row of the casino's floor.

use super::Size;

/// A column at its smallest, as in the style sheet.
const COLUMN: f64 = 46.0;
const COIN_HEIGHT: f64 = 44.0;
const GAMBLER_HEIGHT: f64 = 62.0;
const MAX_ZOOM: f64 = 1.4;
/// The floor is only enlarged while this many columns still fit.
const WIDE_FLOOR: f64 = 6.0;

/// Room for every gambler who could still be betting, and for the next one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor {
    pub in_row: usize,
    pub rows: usize,
    pub height: f64,
    pub zoom: f64,
}

impl Floor {
    pub fn new(letters: usize, teams: usize, room: Size) -> Self {
        let needed = letters + 1;
        let row = COIN_HEIGHT + teams as f64 * GAMBLER_HEIGHT;
        let widest = room.width / COLUMN / WIDE_FLOOR.max(needed as f64);
        let zoom = widest.min(room.height / row).clamp(1.0, MAX_ZOOM);
        let in_row = ((room.width / COLUMN / zoom + 1e-6) as usize).max(2);
        let rows = needed.div_ceil(in_row);
        Self { in_row, rows, height: rows as f64 * row, zoom }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_who_is_still_betting_has_a_place() {
        for (letters, width, rows) in [(4, 336.0, 1), (6, 336.0, 1), (32, 336.0, 5), (12, 900.0, 1)]
        {
            let floor = Floor::new(letters, 2, Size { width, height: 300.0 });
            assert_eq!(floor.rows, rows);
            assert!(floor.in_row * floor.rows > letters);
            assert!(floor.in_row as f64 * COLUMN * floor.zoom <= width + 0.01);
        }
    }
}
