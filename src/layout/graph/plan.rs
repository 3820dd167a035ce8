//! Which arrows are shown, and which arrangement of the words suits them.

use std::f64::consts::FRAC_PI_2;

use suckerbet::math::penney::{Arrow, Dominance};

use super::annealing::{self, Tie};
use super::placement::{self, Places};
use super::{MARGIN, Point, Size, Style};

/// With longer words, all the arrows at once would be a tangle.
pub const MAX_LETTERS_FOR_ALL_ARROWS: usize = 3;

/// What there is to place. It holds no chances, so most moves of the bias leave it as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub letters: usize,
    /// Those on a cycle come first, and so get the best routes.
    pub edges: Vec<Edge>,
    pub has_labels: bool,
    pub(super) shows_all: bool,
    /// A word whose every rival is shown.
    pub(super) picked: Option<usize>,
    /// The rivals from weakest to strongest, where they stand round the picked word.
    rivals: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub arrow: Arrow,
    pub is_on_cycle: bool,
    /// While a word is picked, the arrows that do not touch it recede and lose their labels.
    pub recedes: bool,
}

impl Plan {
    /// The best replies, or every arrow if it `wants_all` and they can be read.
    pub fn new(
        dominance: &Dominance,
        wants_all: bool,
        picked_word: Option<usize>,
        picked_arrow: Option<Arrow>,
    ) -> Self {
        let letters = dominance.words()[0].letters();
        let is_small = letters <= MAX_LETTERS_FOR_ALL_ARROWS;
        let shows_all = wants_all && is_small;
        let edge = |arrow: Arrow| {
            let touches = picked_word.map(|word| arrow.from == word || arrow.to == word);
            let is_picked = touches == Some(true) || picked_arrow == Some(arrow);
            (shows_all || arrow.best || is_picked).then(|| Edge {
                arrow,
                is_on_cycle: dominance.is_on_cycle(arrow),
                recedes: touches == Some(false),
            })
        };
        let mut edges = Vec::from_iter(dominance.arrows().into_iter().filter_map(edge));
        edges.sort_by_key(|edge| (edge.recedes, !edge.is_on_cycle, !edge.arrow.best));
        let rivals = picked_word.filter(|_| !is_small).map_or_else(Vec::new, |middle| {
            let mut others =
                Vec::from_iter((0..dominance.words().len()).filter(|&word| word != middle));
            others.sort_by_key(|&word| dominance.chance(word, middle));
            others
        });
        Self { letters, edges, has_labels: true, shows_all, picked: picked_word, rivals }
    }

    pub fn is_large(&self) -> bool {
        self.letters > MAX_LETTERS_FOR_ALL_ARROWS
    }

    fn has_ring(&self) -> bool {
        self.letters == 2 || !self.is_large() && !self.shows_all
    }

    /// How far an arrow turns, if it runs along the ring.
    pub(super) fn turn_on_ring(&self, arrow: Arrow) -> Option<f64> {
        let ring = Some(placement::ring_words(self.letters)).filter(|_| self.has_ring())?;
        let seat = |word| ring.iter().position(|&seated| seated == word);
        match (ring.len() + seat(arrow.to)? - seat(arrow.from)?) % ring.len() {
            1 => Some(FRAC_PI_2),
            3 => Some(-FRAC_PI_2),
            _ => None,
        }
    }

    /// Whether the arrows go right round the ring, and leave its middle free.
    pub fn has_open_ring(&self) -> bool {
        let along = self.edges.iter().filter(|edge| self.turn_on_ring(edge.arrow).is_some());
        along.filter(|edge| edge.is_on_cycle).count() == 4
            && self.edges.len() == 1 << self.letters
            && self.picked.is_none()
    }

    /// The least height at which it can be read.
    pub fn min_height(&self, width: f64) -> f64 {
        let style = Style::new(self, Size { width, height: 0.0 });
        let words = 1 << self.letters;
        let rows = match (self.is_large(), self.picked) {
            (false, _) => return 220.0,
            (true, Some(_)) => {
                (words / 2 + 2 - style.star_columns(width)) as f64 * (2.0 * style.half.y + 8.0)
            }
            (true, None) => style.grid(width).1 as f64 * 66.0 - 38.0,
        };
        rows + 2.0 * MARGIN.y
    }

    pub(super) fn places(&self, style: &Style, size: Size, span: Point) -> Places {
        match (self.is_large(), self.picked) {
            _ if self.has_ring() => placement::ring(self.letters, span),
            (false, _) => placement::octagon(),
            (true, Some(_)) => placement::star(&self.rivals, style.star_columns(size.width)),
            (true, None) => {
                let best = self.edges.iter().filter(|edge| edge.arrow.best);
                let ties =
                    best.map(|&Edge { arrow: Arrow { from, to, .. }, is_on_cycle, .. }| Tie {
                        from,
                        to,
                        weight: if is_on_cycle { 3 } else { 1 },
                    });
                let (columns, rows) = style.grid(size.width);
                annealing::grid(1 << self.letters, &Vec::from_iter(ties), columns, rows)
            }
        }
    }
}
