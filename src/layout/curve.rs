//! The line that an arrow between two states follows.

pub type Point = (f64, f64);

const SAMPLES: u32 = 96;

/// Points along the Bézier curve with these ends and, between them, these controls.
pub fn curve(points: [Point; 4]) -> impl Iterator<Item = Point> {
    (0..=SAMPLES).map(move |step| {
        let t = f64::from(step) / f64::from(SAMPLES);
        let rest = 1.0 - t;
        let weights = [rest * rest * rest, 3.0 * rest * rest * t, 3.0 * rest * t * t, t * t * t];
        points.iter().zip(weights).fold((0.0, 0.0), |sum, (point, weight)| {
            (sum.0 + weight * point.0, sum.1 + weight * point.1)
        })
    })
}
