//! The graph of who beats whom: where its words, arrows and odds go.

mod geometry;
mod labels;
mod placement;
mod routing;
mod style;
#[cfg(test)]
mod tests;

use std::f64::consts::FRAC_PI_2;

use suckerbet::math::penney::{Arrow, Dominance};

use super::Size;
pub use geometry::{Area, Point, point};
use placement::Places;
use routing::Route;
pub use style::Style;

/// With longer words, all the arrows at once would be a tangle.
pub const MAX_LETTERS_FOR_ALL_ARROWS: usize = 3;
/// In a lower room, the odds of every arrow would hide each other.
const HEIGHT_FOR_ALL_LABELS: f64 = 380.0;
/// Kept free round the words. The top also holds a crown.
const MARGIN: Point = Point { x: 4.0, y: 16.0 };

/// What there is to place. It holds no chances, so most moves of the bias leave it as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub letters: usize,
    /// Those on a cycle come first, and so get the best routes.
    pub edges: Vec<Edge>,
    shows_all: bool,
    /// A word whose every rival is shown.
    picked: Option<usize>,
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
        let mut rivals = Vec::new();
        if let Some(middle) = picked_word.filter(|_| !is_small) {
            rivals.extend((0..dominance.words().len()).filter(|&word| word != middle));
            rivals.sort_by_key(|&word| dominance.chance(word, middle));
        }
        Self { letters, edges, shows_all, picked: picked_word, rivals }
    }

    pub fn is_large(&self) -> bool {
        self.letters > MAX_LETTERS_FOR_ALL_ARROWS
    }

    fn has_ring(&self) -> bool {
        self.letters == 2 || !self.is_large() && !self.shows_all
    }

    /// How far an arrow turns, if it runs along the ring.
    fn turn_on_ring(&self, arrow: Arrow) -> Option<f64> {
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

    fn places(&self, style: &Style, size: Size, span: Point) -> Places {
        match (self.is_large(), self.picked) {
            _ if self.has_ring() => placement::ring(self.letters, span),
            (false, _) => placement::octagon(),
            (true, Some(_)) => placement::star(&self.rivals, style.star_columns(size.width)),
            (true, None) => {
                let best = self.edges.iter().filter(|edge| edge.arrow.best);
                let weight = |edge: &Edge| if edge.is_on_cycle { 3.0 } else { 1.0 };
                let links = best.map(|edge| (edge.arrow.from, edge.arrow.to, weight(edge)));
                let (columns, rows) = style.grid(size.width);
                placement::grid(1 << self.letters, &Vec::from_iter(links), columns, rows)
            }
        }
    }
}

/// A [`Plan`], placed.
pub struct Layout {
    /// It may be lower than its room.
    pub size: Size,
    pub style: Style,
    pub words: Vec<Area>,
    /// One for each of the plan's edges.
    pub shafts: Vec<Shaft>,
    /// The SVG points of the area that the cycle of a small graph encloses.
    pub enclosure: String,
}

pub struct Shaft {
    /// SVG points.
    pub line: String,
    pub head: String,
    pub label: Option<Area>,
}

impl Layout {
    pub fn new(plan: &Plan, room: Size) -> Self {
        let tallest = if plan.is_large() { room.height } else { (1.02 * room.width).min(520.0) };
        let size = Size { height: room.height.min(tallest), ..room };
        let style = Style::new(plan, size);
        let corner = point(size.width, size.height);
        let frame = Area { centre: corner * 0.5, half: corner * 0.5 };
        let inset = style.half + MARGIN;
        let span = corner - inset * 2.0;
        let area = |at: Point| Area {
            centre: inset + point(at.x * span.x, at.y * span.y),
            half: style.half,
        };
        let words = Vec::from_iter(plan.places(&style, size, span).into_iter().map(area));

        let mut routes: Vec<Route> = Vec::new();
        for &Edge { arrow, recedes, .. } in &plan.edges {
            routes.push(match plan.turn_on_ring(arrow) {
                Some(turn) => routing::arc(words[arrow.from], words[arrow.to], turn),
                None if recedes => routing::route(arrow.from, arrow.to, &words, frame, &[]),
                None => routing::route(arrow.from, arrow.to, &words, frame, &routes),
            });
        }
        let labels = place_labels(plan, &style, &routes, &words, frame);
        let shaft = |(index, edge): (usize, &Edge)| {
            let scale = if edge.is_on_cycle && !edge.recedes { 1.0 } else { 0.75 };
            let [line, head] = routing::outline(&routes[index], scale * style.font);
            Shaft { line, head, label: labels.get(index).copied() }
        };
        let shafts = plan.edges.iter().enumerate().map(shaft).collect();
        Self { size, style, words, shafts, enclosure: enclosure(plan, &routes) }
    }
}

/// The labels of the first so many edges.
fn place_labels(
    plan: &Plan,
    style: &Style,
    routes: &[Route],
    words: &[Area],
    frame: Area,
) -> Vec<Area> {
    let is_tangled = plan.shows_all && plan.picked.is_none();
    let best_only = is_tangled && 2.0 * frame.half.y < HEIGHT_FOR_ALL_LABELS;
    let request = |edge: &Edge| {
        // A picked word's arrows crowd together near it, so their labels stand at the far ends.
        let stop =
            plan.picked.map_or(0.5, |word| if edge.arrow.from == word { 0.78 } else { 0.22 });
        // Inside the ring there are no other arrows to mistake a label for.
        let side = plan.turn_on_ring(edge.arrow).map_or(1.0, |turn| -turn.signum());
        labels::Request { half: style.label, stop, side }
    };
    let labelled =
        plan.edges.iter().filter(|edge| !edge.recedes && (edge.arrow.best || !best_only));
    let requests = Vec::from_iter(labelled.map(request));
    let beside = !is_tangled && plan.picked.is_none();
    labels::place(&routes[..requests.len()], &requests, words, frame, beside)
}

fn enclosure(plan: &Plan, routes: &[Route]) -> String {
    if !plan.has_open_ring() {
        return String::new();
    }
    let mut points = Vec::new();
    let mut word = placement::ring_words(plan.letters)[0];
    for _ in 0..4 {
        if let Some(index) = plan.edges.iter().position(|edge| edge.arrow.from == word) {
            points.extend(&routes[index]);
            word = plan.edges[index].arrow.to;
        }
    }
    routing::svg_points(&points)
}
