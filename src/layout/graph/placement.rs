//! Where the words stand when there is no ring to see: among all arrows, or round one word.

use std::f64::consts::TAU;

use super::geometry::{Area, Point, on_circle, point};

/// Each word's centre.
pub type Places = Vec<Point>;

/// Places from (0, 0) to (1, 1), stretched over `bounds`.
fn within(bounds: Area, places: Places) -> Places {
    let (corner, span) = (bounds.centre - bounds.half, bounds.half * 2.0);
    places.into_iter().map(|at| corner + point(at.x * span.x, at.y * span.y)).collect()
}

/// Three letters on an octagon, where no straight arrow can run through a word.
pub fn octagon(bounds: Area) -> Places {
    const SEATS: [f64; 8] = [1.0, 0.0, 7.0, 6.0, 2.0, 3.0, 4.0, 5.0];
    let place = |seat: f64| {
        let Point { x: cosine, y: sine } = on_circle((seat - 0.5) * TAU / 8.0);
        let reach = 2.0 * on_circle(TAU / 16.0).x;
        point(0.5 + sine / reach, 0.5 - cosine / reach)
    };
    within(bounds, SEATS.map(place).into())
}

/// `others` round the edge in order, and the one word left in the middle, where its arrows never cross.
/// `columns` words fit along the top, and as many along the bottom.
pub fn star(others: &[usize], columns: usize, bounds: Area) -> Places {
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
    within(bounds, places)
}
