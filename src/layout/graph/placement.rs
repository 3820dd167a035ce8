//! Where the words stand.

use std::f64::consts::TAU;

use super::geometry::{Point, on_circle, point};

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
        let Point { x: cosine, y: sine } = on_circle((seat - 0.5) * TAU / 8.0);
        let reach = 2.0 * on_circle(TAU / 16.0).x;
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
