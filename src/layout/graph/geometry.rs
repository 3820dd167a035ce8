//! Points and boxes, in design pixels.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// The point of the unit circle at an angle.
pub fn on_circle(angle: f64) -> Point {
    point(angle.cos(), angle.sin())
}

/// The same, but clockwise from the top of the screen.
pub fn clockwise(angle: f64) -> Point {
    on_circle(angle).left()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    pub centre: Point,
    pub radius: f64,
}

impl Point {
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length_squared(self) -> f64 {
        self.x * self.x + self.y * self.y
    }

    pub fn length(self) -> f64 {
        self.length_squared().sqrt()
    }

    /// The same direction, one long.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned a quarter to the left, as seen on screen.
    pub fn left(self) -> Self {
        point(self.y, -self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub centre: Point,
    /// Half the width and half the height.
    pub half: Point,
}

impl Area {
    /// The least one that holds the `places`.
    pub fn around(places: &[Point]) -> Self {
        let corner = |pick: fn(f64, f64) -> f64| {
            let outer = |a: Point, b: Point| point(pick(a.x, b.x), pick(a.y, b.y));
            places.iter().copied().reduce(outer).unwrap_or_default()
        };
        let [low, high] = [corner(f64::min), corner(f64::max)];
        Self { centre: (low + high) * 0.5, half: (high - low) * 0.5 }
    }

    /// The point inside that is nearest to `place`.
    pub fn nearest(self, place: Point) -> Point {
        let (low, high) = (self.centre - self.half, self.centre + self.half);
        point(place.x.max(low.x).min(high.x), place.y.max(low.y).min(high.y))
    }

    pub fn touches(self, other: Self) -> bool {
        Self { half: self.half + other.half, ..self }.contains(other.centre)
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { half: self.half + point(margin, margin), ..self }
    }

    pub fn contains(self, place: Point) -> bool {
        (place.x - self.centre.x).abs() <= self.half.x
            && (place.y - self.centre.y).abs() <= self.half.y
    }

    /// Whether a point is inside, when both ends are rounded off as on a word's pill.
    pub fn pill_contains(self, place: Point) -> bool {
        let off = place - self.centre;
        point((off.x.abs() - self.half.x + self.half.y).max(0.0), off.y).length_squared()
            <= self.half.y * self.half.y
    }

    /// How much of the plane two areas share.
    pub fn overlap(self, other: Self) -> f64 {
        let along = |centres: f64, own: f64, others: f64| {
            (own + others - centres.abs()).min(2.0 * own.min(others)).max(0.0)
        };
        let apart = self.centre - other.centre;
        along(apart.x, self.half.x, other.half.x) * along(apart.y, self.half.y, other.half.y)
    }
}
