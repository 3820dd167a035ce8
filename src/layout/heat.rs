//! Numbers cut down to fit a cell of a heat map or the label of an arrow.

/// Below 1, so that a small lead already shows its colour.
const HEAT_CURVE: f64 = 0.75;
/// Finer steps would not be seen, and each change of colour costs the browser time.
const HEAT_STEP: u32 = 4;
/// For colours that are on the move.
pub const ROUGH_HEAT_STEP: u32 = 8;

/// How strongly a chance is coloured: from 0 for an even bet to 100 for a certain one.
pub fn heat(chance: f64) -> u32 {
    let lead = (2.0 * chance - 1.0).abs();
    ((100.0 * lead.powf(HEAT_CURVE)).ceil() as u32).next_multiple_of(HEAT_STEP)
}

/// A chance in whole percent. It never reads as 0, 50 or 100 unless it is even.
pub fn rough_percent(chance: f64) -> String {
    match (100.0 * chance).round() as u32 {
        _ if chance < 0.01 => "<1".into(),
        _ if chance > 0.99 => ">99".into(),
        50 if chance < 0.5 => "<50".into(),
        50 if chance > 0.5 => ">50".into(),
        percent => percent.to_string(),
    }
}

/// Wins for each loss, in at most three signs, with a decimal point.
pub fn rough_odds(ratio: f64) -> String {
    match ratio {
        ..0.05 => "<.1".into(),
        0.95..1.0 => "<1".into(),
        1.0 => "1".into(),
        1.0..1.05 => ">1".into(),
        9.95..99.5 => format!("{}", ratio.round() as u32),
        99.5.. => ">99".into(),
        _ => format!("{ratio:.1}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_bet_look_even_or_certain() {
        let chances = [(0.001, "<1"), (0.499, "<50"), (0.5, "50"), (0.667, "67"), (0.995, ">99")];
        for (chance, written) in chances {
            assert_eq!(rough_percent(chance), written);
        }
        let ratios = [(0.01, "<.1"), (0.99, "<1"), (1.0, "1"), (1.01, ">1"), (9.96, "10")];
        for (ratio, written) in ratios {
            assert_eq!(rough_odds(ratio), written);
        }
        assert_eq!([0.5, 0.501, 0.0, 1.0].map(heat), [0, 4, 100, 100]);
    }
}
