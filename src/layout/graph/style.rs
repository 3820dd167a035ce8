//! How large the words and their odds are drawn: as large as the room allows.

use super::plan::Arrangement;
use super::{Plan, Point, Size, point};

/// Below this width, the figure is on a phone.
const NARROW: f64 = 520.0;
const LEAST_FONT: f64 = 13.0;
/// In a smaller coin the least type would not fit.
const LEAST_COIN: f64 = 19.0;

pub struct Style {
    /// A coin's diameter; `None` where there is room only for letters.
    pub coin: Option<f64>,
    /// Half the size of a word.
    pub half: Point,
    /// Half the size of an arrow's label.
    pub label: Point,
    pub font: f64,
}

impl Style {
    pub(super) fn new(plan: &Plan, Size { width, height }: Size) -> Self {
        // The side of the square that each word has to itself.
        let each = (width * height / f64::from(1 << plan.letters)).sqrt();
        let of_three = (width / 14.5).min(height / 9.5);
        let (coin, plain_font) = match (plan.arrangement(), plan.letters) {
            (Arrangement::Star, 4) if width >= NARROW => (0.0, 16.0),
            (Arrangement::Star, _) => (0.0, LEAST_FONT),
            (Arrangement::Octagon, _) => (0.75 * of_three, LEAST_FONT),
            (Arrangement::Ring, 2) => ((width / 8.5).min(height / 7.0), LEAST_FONT),
            (Arrangement::Ring, 3) => (of_three, LEAST_FONT),
            (Arrangement::Ring, _) => (each / 6.2, each / 7.0),
        };
        let coin = Some(coin).filter(|&coin| coin >= LEAST_COIN);
        let font = coin.map_or(plain_font, |coin| 0.55 * coin).clamp(LEAST_FONT, 26.0);
        let letters = plan.letters as f64;
        let half = match coin {
            Some(coin) => point(letters * 0.54 + 0.16, 0.7) * coin,
            None => point(letters * 0.38 + 0.5, 0.92) * font,
        };
        // Wide enough for 17 : 9, or for a percentage.
        Self { coin, half, label: point(1.3, 0.6) * font, font }
    }

    /// How many of so many `words` stand along the top, around a picked one.
    pub(super) fn star_columns(&self, words: usize, width: f64) -> usize {
        let fitting = 0.9 * (width - 2.0 * self.half.x) / (2.0 * self.half.x + 8.0);
        if width < NARROW { 1 } else { (fitting as usize).clamp(1, words / 4) }
    }
}
