//! Which arrangement, and how large a word, suits the graph and the screen.

use suckerbet::math::penney::Arrow;

use super::geometry::{Point, point};
use super::placement::{self, Places};
use super::{MAX_LETTERS_FOR_ALL_ARROWS, Sight};
use crate::ui::prelude::*;

/// Below this width, the figure is on a phone.
const NARROW: f64 = 520.0;

/// How the words of one length are drawn at one width.
pub struct Style {
    /// A coin's diameter; `None` where coins would be too small to read, and letters are used.
    pub coin: Option<f64>,
    /// Half the size of a word.
    pub half: Point,
    pub font: f64,
    columns: usize,
    rows: usize,
}

impl Style {
    pub fn new(sight: &Sight, width: f64) -> Self {
        let (letters, words) = (sight.graph.letters(), sight.graph.dominance.words().len());
        let coin = match (letters, width < NARROW) {
            (2, _) => Some(36.0),
            (3, false) => Some(if sight.shows_all { 28.0 } else { (width / 22.0).min(36.0) }),
            (3, true) if !sight.shows_all => Some(21.0),
            (4, false) => Some(20.0),
            _ => None,
        };
        let half = coin.map_or(point(letters as f64 * 5.2 + 6.0, 13.0), |coin| {
            point(coin * (letters as f64 * 0.54 + 0.2), coin * 0.72)
        });
        let columns = ((width + 40.0) / (2.0 * half.x + 52.0)).clamp(3.0, 7.0) as usize;
        let font = if letters <= MAX_LETTERS_FOR_ALL_ARROWS && width >= NARROW && !sight.shows_all {
            17.0
        } else {
            12.5
        };
        Self { coin, half, font, columns, rows: (words + words / 8).div_ceil(columns).max(3) }
    }

    /// How many words stand along the top, around a picked one.
    fn star_columns(&self, width: f64, words: usize) -> usize {
        if width < NARROW {
            1
        } else {
            ((0.9 * (width - 2.0 * self.half.x) / (2.0 * self.half.x + 8.0)) as usize)
                .clamp(1, words / 4)
        }
    }
}

pub fn is_large(sight: &Sight) -> bool {
    sight.graph.letters() > MAX_LETTERS_FOR_ALL_ARROWS
}

pub fn min_height(sight: &Sight, width: f64) -> f64 {
    let (style, words) = (Style::new(sight, width), sight.graph.dominance.words().len());
    let needed = match sight.picked_word() {
        Some(_) if is_large(sight) => {
            (words / 2 + 2 - style.star_columns(width, words)) as f64 * (2.0 * style.half.y + 8.0)
        }
        _ if is_large(sight) => style.rows as f64 * (2.0 * style.half.y + 42.0) - 42.0,
        _ if sight.shows_all => 390.0,
        _ => 0.0,
    };
    needed.max(300.0)
}

type Links = Vec<(usize, usize, f64)>;

/// The last grid that was annealed, with the arrows and the columns that it was made for.
type Annealed = StoredValue<Option<((Links, usize), Places)>>;

pub fn places(sight: &Sight, style: &Style, size: Size, annealed: Annealed) -> Places {
    let dominance = &sight.graph.dominance;
    let words = dominance.words().len();
    match (sight.graph.letters(), sight.picked_word()) {
        (2, _) => placement::square(),
        (3, _) if sight.shows_all => placement::ring(),
        (3, _) => placement::squares(if size.width < NARROW { 0.17 } else { 0.28 }),
        (_, Some(middle)) => {
            let mut others: Vec<usize> = (0..words).filter(|&word| word != middle).collect();
            others.sort_by_key(|&word| dominance.chance(word, middle));
            placement::star(&others, style.star_columns(size.width, words))
        }
        _ => {
            let link = |arrow: Arrow| {
                (arrow.from, arrow.to, if dominance.is_on_cycle(arrow) { 3.0 } else { 1.0 })
            };
            let input = (
                dominance
                    .arrows()
                    .into_iter()
                    .filter(|arrow| arrow.best)
                    .map(link)
                    .collect::<Links>(),
                style.columns,
            );
            let known = annealed
                .get_value()
                .filter(|(last, places)| *last == input && places.len() == words);
            let places = known.map_or_else(
                || placement::grid(words, &input.0, style.columns, style.rows),
                |(_, places)| places,
            );
            annealed.set_value(Some((input, places.clone())));
            places
        }
    }
}
