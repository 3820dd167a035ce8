//! An axis of a chart: where a value lies on it, and which values get a tick.

use crate::text::{Text, percent_sign, rounded, times_ten_to};

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    low: f64,
    high: f64,
    scale: Scale,
    pub title: Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scale {
    Numbers,
    Counts,
    Shares,
    Logarithmic,
}

impl Axis {
    /// Any range is safe: one that is empty or not finite is widened.
    fn new(low: f64, high: f64, scale: Scale) -> Self {
        let low = if low.is_finite() { low } else { 0.0 };
        let high = if high.is_finite() && high > low { high } else { low + low.abs().max(1.0) };
        Self { low, high, scale, title: Text::default() }
    }

    pub fn numbers(low: f64, high: f64) -> Self {
        Self::new(low, high, Scale::Numbers)
    }

    /// Ticks at whole numbers only.
    pub fn counts(low: f64, high: f64) -> Self {
        Self::new(low, high, Scale::Counts)
    }

    /// Parts of 1, labelled as percentages.
    pub fn shares(low: f64, high: f64) -> Self {
        Self::new(low, high, Scale::Shares)
    }

    /// Ticks at the powers of ten. It starts from 1 or more.
    pub fn logarithmic(low: f64, high: f64) -> Self {
        Self::new(low.max(1.0), high, Scale::Logarithmic)
    }

    pub fn titled(self, title: Text) -> Self {
        Self { title, ..self }
    }

    /// Where a value lies, from 0 to 1. One outside the range stays at its edge.
    pub fn place(&self, value: f64) -> f64 {
        let stretch =
            |value: f64| if self.scale == Scale::Logarithmic { value.ln() } else { value };
        let place = (stretch(value) - stretch(self.low)) / (stretch(self.high) - stretch(self.low));
        if place.is_nan() { 0.0 } else { place.clamp(0.0, 1.0) }
    }

    /// Round values and their labels, no more than about `room` of them.
    pub fn ticks(&self, room: f64) -> Vec<(f64, Text)> {
        let room = room.clamp(2.0, 12.0);
        if self.scale == Scale::Logarithmic {
            let first = self.low.log10().ceil() as i32;
            let last = (self.high.log10() + 1e-9).floor() as i32;
            let stride = (f64::from(last - first + 1) / room).ceil().max(1.0) as usize;
            return (first..=last)
                .step_by(stride)
                .map(|power| 10f64.powi(power))
                .map(|v| (v, large(v)))
                .collect();
        }
        let least = if self.scale == Scale::Counts { 1.0 } else { 1e-12 };
        let rough = ((self.high - self.low) / room).max(least);
        let unit = 10f64.powf(rough.log10().floor());
        let factors = if self.scale == Scale::Shares { [1.0, 2.5, 5.0] } else { [1.0, 2.0, 5.0] };
        let step = unit
            * factors.into_iter().find(|factor| unit * factor >= rough - 1e-15).unwrap_or(10.0);
        let first = (self.low / step - 1e-9).ceil();
        let values = (0..14).map(|index| (first + f64::from(index)) * step);
        values
            .take_while(|&value| value <= self.high + step * 1e-9)
            .map(|v| (v, self.label(v)))
            .collect()
    }

    fn label(&self, value: f64) -> Text {
        if self.scale == Scale::Shares {
            percent_sign(&rounded(value * 100.0, 8))
        } else {
            large(value)
        }
    }
}

/// From a million on, with a power of ten.
fn large(value: f64) -> Text {
    if value.abs() < 1e6 {
        return rounded(value, 8);
    }
    let exponent = (value.abs().log10() + 1e-9).floor();
    times_ten_to(&rounded(value / 10f64.powf(exponent), 2), exponent as i64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn ticks_are_round_and_fit_their_room() {
        let cases = [
            (Axis::shares(0.0, 1.0), 5.0, "0% 25% 50% 75% 100%"),
            (Axis::shares(0.0, 0.07), 3.0, "0% 2.5% 5%"),
            (Axis::counts(0.0, 2.0), 10.0, "0 1 2"),
            (Axis::counts(-22.5, 24.5), 5.0, "−20 −10 0 10 20"),
            (Axis::numbers(0.0, 5e6), 3.0, "0 2×10⁶ 4×10⁶"),
            (Axis::logarithmic(0.0, 1e9), 4.0, "1 1000 10⁶ 10⁹"),
            (Axis::numbers(f64::NAN, f64::INFINITY), 0.0, "0 0.5 1"),
        ];
        for (axis, room, expected) in cases {
            let ticks = axis.ticks(room);
            let labels = ticks.iter().map(|(_, label)| label.plain_in(Language::default()));
            assert_eq!(Vec::from_iter(labels).join(" "), expected);
        }
    }

    #[test]
    fn a_value_outside_the_range_stays_at_its_edge() {
        let cases = [
            (Axis::numbers(2.0, 6.0), 3.0, 0.25),
            (Axis::numbers(2.0, 6.0), 9.0, 1.0),
            (Axis::numbers(2.0, 6.0), f64::NAN, 0.0),
            (Axis::logarithmic(1.0, 100.0), 10.0, 0.5),
            (Axis::logarithmic(1.0, 100.0), 0.0, 0.0),
        ];
        for (axis, value, place) in cases {
            assert!((axis.place(value) - place).abs() < 1e-12, "{value} on {axis:?}");
        }
    }
}
