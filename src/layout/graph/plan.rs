//! Which arrows are shown, and which arrangement of the words suits them.

use std::f64::consts::TAU;

use suckerbet::math::penney::{Arrow, Dominance};

use super::geometry::{Area, Circle};
use super::placement::{self, Places};
use super::trees::Trees;
use super::{Size, Style, ring};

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
    trees: Trees,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrangement {
    Ring,
    /// For every arrow at once.
    Octagon,
    /// Round a picked word that has many rivals.
    Star,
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
            let is_background = (shows_all || arrow.best) && (is_small || picked_word.is_none());
            (is_background || is_picked).then(|| Edge {
                arrow,
                is_on_cycle: dominance.is_on_cycle(arrow),
                recedes: touches == Some(false),
            })
        };
        let mut edges = Vec::from_iter(dominance.arrows().into_iter().filter_map(edge));
        edges.sort_by_cached_key(|edge| (edge.recedes, !edge.is_on_cycle, !edge.arrow.best));
        let rivals = picked_word.filter(|_| !is_small).map_or_else(Vec::new, |middle| {
            let mut others =
                Vec::from_iter((0..dominance.words().len()).filter(|&word| word != middle));
            others
                .sort_by_cached_key(|&word| ((1e9 * dominance.share(word, middle)) as usize, word));
            others
        });
        let replies = (0..dominance.words().len()).map(|word| dominance.best_replies(word)[0]);
        let trees = Trees::new(replies.collect());
        Self { letters, edges, has_labels: true, shows_all, picked: picked_word, rivals, trees }
    }

    pub(super) fn arrangement(&self) -> Arrangement {
        match self.letters {
            _ if !self.rivals.is_empty() => Arrangement::Star,
            3 if self.shows_all => Arrangement::Octagon,
            _ => Arrangement::Ring,
        }
    }

    /// The words on the ring, clockwise; none in another arrangement.
    pub fn ring(&self) -> &[usize] {
        if self.arrangement() == Arrangement::Ring { &self.trees.ring } else { &[] }
    }

    /// How far an arrow turns, if it runs along the ring.
    pub(super) fn turn_on_ring(&self, Arrow { from, to, .. }: Arrow) -> Option<f64> {
        let ring = self.ring();
        (ring.contains(&from) && self.trees.replies[from] == to).then(|| TAU / ring.len() as f64)
    }

    /// Whether arrows go right round the ring.
    pub fn is_ring_closed(&self) -> bool {
        let along = self.edges.iter().filter(|edge| self.turn_on_ring(edge.arrow).is_some());
        !self.ring().is_empty() && along.count() == self.ring().len()
    }

    /// The least height at which it can be read.
    pub fn min_height(&self, width: f64) -> f64 {
        let words = 1 << self.letters;
        match (self.arrangement(), self.letters) {
            (Arrangement::Star, _) => {
                let style = Style::new(self, Size { width, height: 0.0 });
                let rows = words / 2 + 2 - style.star_columns(words, width);
                rows as f64 * (2.0 * style.half.y + 5.0) + 20.0
            }
            (_, ..=3) => 220.0,
            (_, 4) => (92_000.0 / width).max(240.0),
            _ => (225_000.0 / width).max(290.0),
        }
    }

    /// `bounds` holds the centres of the words.
    pub(super) fn places(
        &self,
        style: &Style,
        size: Size,
        bounds: Area,
    ) -> (Places, Option<Circle>) {
        match self.arrangement() {
            Arrangement::Ring => {
                let (places, circle) = ring::arrange(&self.trees, style, bounds);
                (places, Some(circle))
            }
            Arrangement::Octagon => (placement::octagon(bounds), None),
            Arrangement::Star => {
                let columns = style.star_columns(1 << self.letters, size.width);
                (placement::star(&self.rivals, columns, bounds), None)
            }
        }
    }
}
