//! How large the words and their odds are drawn.

use super::{Plan, Point, Size, point};

/// Below this width, the figure is on a phone.
const NARROW: f64 = 520.0;
/// From this width on, words of four letters have room for larger type.
const WIDE: f64 = 760.0;
const LEAST_FONT: f64 = 13.0;

pub struct Style {
    /// A coin's diameter; `None` where there is room only for letters.
    pub coin: Option<f64>,
    /// Half the size of a word.
    pub half: Point,
    /// Half the size of an arrow's label.
    pub label: Point,
    pub font: f64,
    words: usize,
}

impl Style {
    pub(super) fn new(plan: &Plan, size: Size) -> Self {
        let letters = plan.letters as f64;
        let fitting = (size.width / 14.0).min(size.height / 11.0).clamp(22.0, 40.0);
        let coin = match plan.letters {
            2 => Some(1.3 * fitting),
            3 if !plan.shows_all => Some(fitting),
            3 if size.width >= NARROW => Some(0.75 * fitting.max(28.0)),
            _ => None,
        };
        let of_coins = |coin: f64| point(coin * (letters * 0.54 + 0.2), coin * 0.72);
        let plain_font = if plan.letters == 4 && size.width >= WIDE { 16.0 } else { LEAST_FONT };
        let font = coin.map_or(plain_font, |coin| (0.55 * coin).clamp(LEAST_FONT, 19.0));
        let half = coin.map_or(point(letters * 0.4 + 0.54, 1.08) * font, of_coins);
        // Wide enough for 17 : 9, or for a percentage.
        let label = point(1.35 * font, 0.65 * font);
        Self { coin, half, label, font, words: 1 << plan.letters }
    }

    /// The columns and rows for many words, with a few cells to spare.
    pub(super) fn grid(&self, width: f64) -> (usize, usize) {
        let columns = ((width + 40.0) / (2.0 * self.half.x + 36.0)).clamp(3.0, 7.0) as usize;
        let columns = columns.min(self.words * 3 / 8);
        (columns, (self.words + self.words / 8).div_ceil(columns))
    }

    /// How many words stand along the top, around a picked one.
    pub(super) fn star_columns(&self, width: f64) -> usize {
        let fitting = 0.9 * (width - 2.0 * self.half.x) / (2.0 * self.half.x + 8.0);
        if width < NARROW { 1 } else { (fitting as usize).clamp(1, self.words / 4) }
    }
}
