//! What the scene says about a sample.

use suckerbet::math::simulation::{Surprise, Verdict};
use suckerbet::math::{Fraction, to_float};

use super::sample::{Progress, Sample};
use crate::lesson::prelude::*;
use crate::text::messages::penney::simulate as msg;

const MILLION: u64 = 1_000_000;
const BILLION: u64 = 1000 * MILLION;
const TRILLION: u64 = 1000 * BILLION;

/// A count, in millions or larger units if it is a whole number of them.
pub fn amount(count: u64) -> Text {
    match count {
        TRILLION.. if count.is_multiple_of(TRILLION) => {
            t!(msg::trillions, count = count / TRILLION)
        }
        BILLION.. if count.is_multiple_of(BILLION) => t!(msg::billions, count = count / BILLION),
        MILLION.. if count.is_multiple_of(MILLION) => t!(msg::millions, count = count / MILLION),
        _ => count.into(),
    }
}

/// So many games, with the noun.
pub fn games_to_play(count: u64) -> Text {
    if count.is_multiple_of(MILLION) {
        t!(msg::millions_of_games, games = amount(count))
    } else {
        t!(msg::some_games, games = count)
    }
}

/// A sample statistic to so many significant digits.
pub fn significant(value: f64, digits: u32) -> Text {
    decimal(&Fraction::from_float(value).unwrap_or_default(), digits)
}

pub fn verdict(sample: &Sample) -> Text {
    let Some(Verdict { word, gap, rarity, surprise }) =
        Verdict::new(sample.total(), &sample.chances)
    else {
        return t!(msg::honest);
    };
    if sample.chances.len() == 1 {
        let error = sample.total().mean_length() / to_float(&sample.theory.solution.length) - 1.0;
        return t!(msg::alone, error = percent_sign(&significant(error.abs() * 100.0, 2)));
    }
    // The chart of two words shows the favourite, whose gap is its rival's turned round.
    let shown = if sample.chances.len() == 2 { sample.favourite() } else { word };
    let gap = if shown == word { gap } else { -gap };
    let word = sample.word(shown);
    let points = significant(gap.abs() * 100.0, 2);
    let distance = match gap {
        0.0 => return t!(msg::exactly, word),
        ..0.0 => t!(msg::below, word, points),
        _ => t!(msg::above, word, points),
    };
    let odds = match rarity {
        0.995.. => t!(msg::nearly_always),
        0.02.. => t!(msg::often, runs = (rarity * 100.0).round() as u64),
        1e-5.. => t!(msg::seldom, runs = significant(1.0 / rarity, 1)),
        _ => t!(msg::hardly_ever),
    };
    let judgement = match surprise {
        Surprise::Ordinary if rarity < 0.05 => t!(msg::ordinary_among_many),
        Surprise::Ordinary => t!(msg::ordinary),
        Surprise::Unusual => t!(msg::unusual),
        Surprise::Startling => t!(msg::startling),
    };
    t!(msg::verdict, distance, odds, judgement)
}

/// The speed and the time left, as far as they are known.
pub fn pace(progress: &Progress, goal: u64, is_running: bool) -> Text {
    let Some(speed) = progress.speed else {
        return if is_running && progress.games() == 0 {
            t!(msg::first_game)
        } else {
            Text::default()
        };
    };
    if is_running {
        let games = goal.saturating_sub(progress.games());
        return t!(msg::left, time = duration(games as f64 / speed));
    }
    let rate = match speed {
        0.995e9.. => t!(msg::billions, count = significant(speed / 1e9, 2)),
        0.995e6.. => t!(msg::millions, count = significant(speed / 1e6, 2)),
        _ => significant(speed, 2),
    };
    t!(msg::pace, rate)
}

fn duration(seconds: f64) -> Text {
    match seconds {
        ..100.0 => t!(msg::seconds, count = seconds.ceil() as u64),
        ..6000.0 => t!(msg::minutes, count = significant(seconds / 60.0, 2)),
        _ => t!(msg::hours, count = significant(seconds / 3600.0, 2)),
    }
}
