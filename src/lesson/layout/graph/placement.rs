//! Where the words stand.

use std::f64::consts::TAU;

use suckerbet::math::Rng;

use super::geometry::{Point, point};

/// Each word's place, from (0, 0) at the top left to (1, 1) at the bottom right.
pub type Places = Vec<Point>;

/// The four words on the ring, clockwise from the top. Of three letters they are HHT, THH, TTH and
/// HTT, which turn into each other as tosses go by. No place depends on the coin, so a change of
/// bias is seen as a change of arrows.
pub fn ring_words(letters: usize) -> [usize; 4] {
    if letters == 2 { [0, 2, 3, 1] } else { [1, 4, 6, 3] }
}

/// Four words on a true circle within `span`, and any other four at the corners.
pub fn ring(letters: usize, span: Point) -> Places {
    const CORNERS: [(usize, f64, f64); 4] =
        [(0, 1.0, -1.0), (5, 1.0, 1.0), (7, -1.0, 1.0), (2, -1.0, -1.0)];
    // In a narrow room the ring draws in, to leave the corners' arrows some length.
    let diameter = span.y.min(span.x * if letters == 2 { 1.0 } else { 0.9 });
    let place = |off: Point| point(0.5 + 0.5 * off.x / span.x, 0.5 + 0.5 * off.y / span.y);
    let mut places = vec![Point::default(); 1 << letters];
    let seats = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];
    for (word, seat) in ring_words(letters).into_iter().zip(seats) {
        places[word] = place(seat * diameter);
    }
    for (word, x, y) in CORNERS.into_iter().filter(|_| letters > 2) {
        places[word] = place(point(x * span.x.min(1.7 * diameter), y * span.y));
    }
    places
}

/// Three letters on an octagon, where no straight arrow can run through a word.
pub fn octagon() -> Places {
    const SEATS: [f64; 8] = [1.0, 0.0, 7.0, 6.0, 2.0, 3.0, 4.0, 5.0];
    let place = |seat: f64| {
        let (sine, cosine) = ((seat - 0.5) * TAU / 8.0).sin_cos();
        let reach = 2.0 * (TAU / 16.0).cos();
        point(0.5 + sine / reach, 0.5 - cosine / reach)
    };
    SEATS.map(place).into()
}

/// `others` round the edge in order, and the one word left in the middle, where its arrows never cross.
/// `columns` words fit along the top, and as many along the bottom.
pub fn star(others: &[usize], columns: usize) -> Places {
    let side = others.len().saturating_sub(2 * columns).div_ceil(2);
    let along =
        |count: usize| (0..count).map(move |seat| (seat as f64 + 1.0) / (count as f64 + 1.0));
    let across = || {
        (0..columns).map(|seat| {
            0.5 + 0.9 * (seat as f64 - (columns - 1) as f64 / 2.0) / columns.max(2) as f64
        })
    };
    let edge = (along(side).map(|y| point(0.0, 1.0 - y)))
        .chain(across().map(|x| point(x, 0.0)))
        .chain(along(side).map(|y| point(1.0, y)))
        .chain(across().map(|x| point(1.0 - x, 1.0)));
    let mut places = vec![point(0.5, 0.5); others.len() + 1];
    others.iter().zip(edge).for_each(|(&word, place)| places[word] = place);
    places
}

/// Many words on a grid, shuffled by annealing until arrows are short and seldom cross.
/// Each of the `links` is an arrow's two ends and how much its length matters.
pub fn grid(words: usize, links: &[(usize, usize, f64)], columns: usize, rows: usize) -> Places {
    const ROUNDS: usize = 24_000;
    // Crossings are slow to count, and matter only once the arrows are short.
    const CAREFUL_ROUNDS: usize = 3_000;
    let cell = |index: usize| point((index % columns) as f64, (index / columns) as f64);
    // The first `words` cells are taken; swapping with a later one moves a word to an empty cell.
    let mut cells: Vec<Point> = (0..columns * rows).map(cell).collect();
    let mut rng = Rng::new(0);
    for round in 0..ROUNDS {
        let a = rng.below(words);
        let b = rng.below(cells.len());
        let is_careful = round >= ROUNDS - CAREFUL_ROUNDS;
        let cost = |cells: &[Point]| -> f64 {
            let moved =
                links.iter().filter(|(from, to, _)| [a, b].contains(from) || [a, b].contains(to));
            let cost = |&(from, to, weight): &(usize, usize, f64)| {
                let crosses = |link: &&(usize, usize, f64)| {
                    cross([cells[from], cells[to]], [cells[link.0], cells[link.1]])
                };
                let crossings = if is_careful { links.iter().filter(crosses).count() } else { 0 };
                weight * (cells[from] - cells[to]).length_squared() + 6.0 * crossings as f64
            };
            moved.map(cost).sum()
        };
        let before = cost(&cells);
        cells.swap(a, b);
        let heat = 5.0 * (1.0 - round as f64 / ROUNDS as f64).powi(2);
        let luck = -((rng.below(1000) + 1) as f64 / 1000.0).ln();
        if cost(&cells) > before + heat * luck {
            cells.swap(a, b);
        }
    }
    stretched(&cells[..words])
}

/// To fill the room, since a row or column at the edge may have stayed empty.
fn stretched(cells: &[Point]) -> Places {
    let share = |cell: Point, along: fn(Point) -> f64| {
        let all = || cells.iter().copied().map(along);
        let low = all().fold(f64::INFINITY, f64::min);
        (along(cell) - low) / (all().fold(0.0, f64::max) - low).max(1.0)
    };
    cells.iter().map(|&cell| point(share(cell, |at| at.x), share(cell, |at| at.y))).collect()
}

fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let separates = |[start, end]: [Point; 2], [a, b]: [Point; 2]| {
        let normal = (end - start).left();
        normal.dot(a - start) * normal.dot(b - start) < 0.0
    };
    separates(one, other) && separates(other, one)
}
